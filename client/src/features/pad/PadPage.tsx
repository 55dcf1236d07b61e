import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { GamePicture } from "../../games/parts/GamePicture";
import { t } from "../../messages";
import { useDelayedUpgrade } from "../../net/info";
import { beginPad, changePad, deletePad, sheetOf, shownPads } from "../../net/pads/store";
import { storageBlocked } from "../../net/storage";
import { ConfirmDialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { padPath } from "../../ui/paths";
import { go, route } from "../../ui/router";
import type { Sheet as WrittenSheet } from "../../wire";
import { MatchList } from "./MatchList";
import { matchOf, scoreOf } from "./matches";
import { SetupDialog, SetupPanel } from "./Setup";
import { Sheet } from "./Sheet";
import { OfflineState, SyncState } from "./Sync";

/** `wanted` is the id of a pad. Without one, the page opens the latest. */
export function PadPage({ game, wanted }: { game: Game; wanted?: string }) {
  const own = shownPads().filter((pad) => !pad.table && sheetOf(pad).game === game.name);
  const all = own.map(matchOf);
  // The page stays with its match when another tab or device begins a new one.
  const shown = useMemo(() => ({ id: wanted }), [route.value]);
  const match = all.find(({ pad }) => pad.id === shown.id) ?? all[0];
  if (!wanted) shown.id = match?.pad.id;
  const score = match && scoreOf(game, match);
  const [dialog, setDialog] = useState<"new" | "delete" | null>(null);
  const [changing, setChanging] = useState<WrittenSheet | null>(null);
  const close = () => setDialog(null);
  useDelayedUpgrade(storageBlocked.value && Boolean(match));
  const newMatch = () => setDialog("new");

  function begin(sheet: WrittenSheet) {
    beginPad(sheet);
    close();
    go(padPath(game.name));
  }

  function remove(id: string) {
    deletePad(id);
    go(padPath(game.name));
  }

  const more = (
    <>
      {!score?.ending && (
        <button type="button" onClick={newMatch}>
          {t.pad.newMatch}
        </button>
      )}
      <button type="button" class="danger" onClick={() => setDialog("delete")}>
        {t.pad.deleteMatch}
      </button>
    </>
  );
  const others = <MatchList game={game} all={all} shown={match} />;

  return (
    <Frame narrow={!score}>
      {match && score ? (
        <Sheet
          key={match.pad.id}
          {...{ game, match, score, more }}
          onward={
            <button type="button" class="primary" onClick={newMatch}>
              {t.pad.newMatch}
            </button>
          }
          settings={
            <button type="button" onClick={() => setChanging(sheetOf(match.pad))}>
              {t.pad.change}
            </button>
          }
        >
          {others}
          <SyncState pad={match.pad} />
          <OfflineState />
        </Sheet>
      ) : (
        <>
          <section class="panel pad-start">
            <GamePicture game={game} about={t.pad.pitch}>
              <h1>{t.pad.title(game.title)}</h1>
            </GamePicture>
            {match ? (
              <>
                <p class="note warning">{t.pad.damaged}</p>
                <div class="buttons">{more}</div>
              </>
            ) : (
              <SetupPanel game={game} submit={begin} />
            )}
          </section>
          {others}
          <OfflineState />
        </>
      )}
      {dialog === "new" && (
        <SetupDialog
          game={game}
          from={match && score && sheetOf(match.pad)}
          submit={begin}
          close={close}
        />
      )}
      {changing && match && (
        <SetupDialog
          changing
          game={game}
          from={changing}
          submit={(sheet) => {
            changePad(match.pad.id, changing, sheet);
            setChanging(null);
          }}
          close={() => setChanging(null)}
        />
      )}
      {dialog === "delete" && match && (
        <ConfirmDialog
          question={t.pad.deleteMatchQuestion}
          warning={t.pad.deleteMatchWarning}
          action={t.pad.deleteMatch}
          confirm={() => remove(match.pad.id)}
          close={close}
        />
      )}
    </Frame>
  );
}
