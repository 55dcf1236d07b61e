import { useState } from "preact/hooks";
import { go, route } from "../../app/router";
import { opensOffline } from "../../app/serviceWorker";
import type { Game } from "../../games/game";
import { GamePicture } from "../../games/shared/GamePicture";
import { t } from "../../messages";
import { useDelayedUpgrade } from "../../net/info";
import { storageBlocked } from "../../net/storage";
import { ConfirmDialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { useKeyedState } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/Toast";
import { MatchList, padPath } from "./MatchList";
import { MAX_MATCHES, type Match, scoreOf, useMatches } from "./matches";
import { SetupDialog, SetupPanel } from "./Setup";
import { Sheet } from "./Sheet";
import type { Pad } from "./score";

/** `wanted` is the number of a match. Without one, the page opens the latest. */
export function PadPage({ game, wanted }: { game: Game; wanted?: string }) {
  const matches = useMatches(game);
  const [latest] = matches.all;
  // The page stays with its match when another tab begins a new one.
  const [shown, show] = useKeyedState(route.value, wanted ? Number(wanted) : latest?.number);
  const match = matches.all.find(({ number }) => number === shown) ?? latest;
  const score = match && scoreOf(game, match);
  const [dialog, setDialog] = useState<"new" | "delete" | null>(null);
  const [changing, setChanging] = useState<Match | null>(null);
  const close = () => setDialog(null);
  useDelayedUpgrade(storageBlocked.value && Boolean(match));

  function newMatch() {
    if (matches.all.length < MAX_MATCHES) setDialog("new");
    else toast(t.pad.tooManyMatches(MAX_MATCHES));
  }

  function begin(pad: Pad) {
    show(matches.begin(pad));
    close();
    go(padPath(game));
  }

  function remove(number: number) {
    matches.remove(number);
    go(padPath(game));
  }

  function change(seen: Match, pad: Pad) {
    if (!matches.update(seen, pad)) toast(t.pad.changedElsewhere);
    setChanging(null);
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
  const others = <MatchList game={game} all={matches.all} shown={match} />;
  const offline = !storageBlocked.value && (
    <p class="offline-state">
      <Icon name={opensOffline.value ? "tick" : "help"} />
      {opensOffline.value ? t.pad.opensOffline : t.pad.keepOpen}
    </p>
  );

  return (
    <Frame narrow={!score}>
      {match && score ? (
        <Sheet
          key={match.number}
          {...{ game, match, score, more }}
          update={matches.update}
          onward={
            <button type="button" class="primary" onClick={newMatch}>
              {t.pad.newMatch}
            </button>
          }
          settings={
            <button type="button" onClick={() => setChanging(match)}>
              {t.pad.change}
            </button>
          }
        >
          {others}
          {offline}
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
          {offline}
        </>
      )}
      {dialog === "new" && (
        <SetupDialog game={game} from={score && match} submit={begin} close={close} />
      )}
      {changing && (
        <SetupDialog
          changing
          game={game}
          from={changing}
          submit={(pad) => change(changing, pad)}
          close={() => setChanging(null)}
        />
      )}
      {dialog === "delete" && match && (
        <ConfirmDialog
          question={t.pad.deleteMatchQuestion}
          warning={t.pad.deleteMatchWarning}
          action={t.pad.deleteMatch}
          confirm={() => remove(match.number)}
          close={close}
        />
      )}
    </Frame>
  );
}
