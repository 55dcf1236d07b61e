import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../messages";
import { Names } from "../../messages/names";
import { Icon, IconButton } from "../../ui/Icon";
import { toast } from "../../ui/Toast";
import { ScoreSheet } from "../table/board/ScoreSheet";
import { exportMatch } from "./csv";
import { EntryDialog } from "./EntryDialog";
import { MAX_DEALS, type Match, type Matches, playersOf } from "./matches";
import { SetupDialog } from "./Setup";
import { Standings } from "./Standings";
import type { Pad, Score } from "./score";

interface Props {
  game: Game;
  match: Match;
  score: Score;
  update: Matches["update"];
  newMatch(): void;
  /** These buttons stand beside the sheet's own. */
  more: ComponentChildren;
  children: ComponentChildren;
}

function LastDeal({ game, match, score }: Pick<Props, "game" | "match" | "score">) {
  const last = score.deals.at(-1);
  const entry = last && match.deals[last.number - 1];
  if (!last || !entry) return <p class="lead">{t.pad.noDeals}</p>;
  const steps = game.pad.arithmetic?.(entry) ?? [];
  return (
    <>
      <h2>
        <small>{t.common.dealNumber(last.number)}</small>{" "}
        {game.pad.summary(entry, playersOf(match, last.playing).names)}
      </h2>
      {steps.length > 1 && (
        <p class="arithmetic">
          {steps.map((step) => (
            <span key={step}>{step} </span>
          ))}
        </p>
      )}
    </>
  );
}

export function Sheet({ game, match, score, update, newMatch, more, children }: Props) {
  const [editing, setEditing] = useState<{ index?: number } | null>(null);
  const [changing, setChanging] = useState<Match | null>(null);
  const { deals, ending } = score;

  function enter() {
    // The new standing is then in view as soon as the deal is saved.
    scrollTo(0, 0);
    if (deals.length < MAX_DEALS) setEditing({});
    else toast(t.pad.tooManyDeals(MAX_DEALS));
  }

  function change(seen: Match, pad: Pad) {
    if (!update(seen, pad)) toast(t.pad.changedElsewhere);
    setChanging(null);
  }

  return (
    <div class="pad">
      <div class="pad-top">
        <Standings game={game} match={match} score={score} />
        <div class="next-step">
          <button type="button" class="primary" onClick={ending ? newMatch : enter}>
            {!ending && <Icon name="pencil" />}
            {ending ? t.pad.newMatch : t.pad.enter(deals.length + 1)}
          </button>
        </div>
      </div>
      <div class="pad-rest">
        <section class="panel pad-deals" style={{ "--people": match.players.length }}>
          <div class="last-deal" aria-live="polite" aria-atomic="true">
            <LastDeal game={game} match={match} score={score} />
          </div>
          {deals.length > 0 && (
            <IconButton
              icon="pencil"
              label={t.pad.correctLast}
              onClick={() => setEditing({ index: deals.length - 1 })}
            />
          )}
          {match.deals.length > deals.length && <p class="note">{t.pad.laterEntries}</p>}
          {deals.length > 0 && (
            <div class="pad-sheet">
              <ScoreSheet
                game={game}
                names={new Names(match.players, null)}
                opening={score.opening}
                deals={deals}
                edit={(index) => setEditing({ index })}
              />
              <p class="about">{t.pad.howToCorrect}</p>
            </div>
          )}
        </section>
        <div class="buttons">
          <button type="button" onClick={() => setChanging(match)}>
            {t.pad.change}
          </button>
          {deals.length > 0 && (
            <button type="button" onClick={() => exportMatch(game, match, score)}>
              {t.pad.export}
            </button>
          )}
          {more}
        </div>
        {children}
      </div>
      {editing && (
        <EntryDialog {...{ game, match, update, ...editing }} close={() => setEditing(null)} />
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
    </div>
  );
}
