import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../messages";
import { isTemporary } from "../../net/api";
import { ConfirmDialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Loaded } from "../../ui/Loaded";
import { toast } from "../../ui/Toast";
import { type Pad, type SavePad, type ScoredPad, usePad } from "./pad";
import { Setup } from "./Setup";
import { Sheet } from "./Sheet";

interface Props {
  game: Game;
  current: ScoredPad | null;
  savePad: SavePad;
}

function SheetOrSetup({ game, current, savePad }: Props) {
  const [settingUp, setSettingUp] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Pad | null>(null);
  if (current && !settingUp) {
    return <Sheet game={game} {...current} savePad={savePad} newMatch={() => setSettingUp(true)} />;
  }
  const dealsAtStake = current && !current.score.losers.length ? current.pad.deals.length : 0;

  async function begin(pad: Pad) {
    const outcome = await savePad(pad, current?.pad);
    if (outcome === "conflict") toast(t.pad.changedElsewhere);
    if (outcome) setSettingUp(false);
  }

  return (
    <>
      <Setup game={game} last={current?.pad} begin={dealsAtStake ? setUnconfirmed : begin} />
      {current && (
        <button type="button" onClick={() => setSettingUp(false)}>
          {t.pad.keepOld}
        </button>
      )}
      {unconfirmed && (
        <ConfirmDialog
          question={t.pad.eraseQuestion}
          warning={t.pad.eraseWarning(dealsAtStake)}
          action={t.pad.erase}
          confirm={() => begin(unconfirmed)}
          close={() => setUnconfirmed(null)}
        />
      )}
    </>
  );
}

/** This is the way out when the server refuses the stored pad. */
function EraseButton({ erase }: { erase(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {t.pad.newMatch}
      </button>
      {asking && (
        <ConfirmDialog
          question={t.pad.eraseQuestion}
          action={t.pad.erase}
          confirm={erase}
          close={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function PadPage({ game }: { game: Game }) {
  const { resource, savePad, erase } = usePad(game);
  const refused = Boolean(resource.error) && !isTemporary(resource.error);
  return (
    <Frame narrow>
      <h1>{t.pad.title(game.title)}</h1>
      <Loaded resource={resource}>
        {(current) => <SheetOrSetup game={game} current={current} savePad={savePad} />}
      </Loaded>
      {refused && <EraseButton erase={erase} />}
    </Frame>
  );
}
