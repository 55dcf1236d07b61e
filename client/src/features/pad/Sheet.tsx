import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ScoreSheet } from "../../games/board/ScoreSheet";
import type { Game } from "../../games/game";
import { t } from "../../messages";
import { Names } from "../../messages/names";
import { Icon, IconButton } from "../../ui/Icon";
import { toast } from "../../ui/Toast";
import { useWakeLock } from "../../ui/wakeLock";
import { exportMatch } from "./csv";
import { EntryDialog } from "./EntryDialog";
import { MAX_DEALS, type Match, playersOf } from "./matches";
import { Standings } from "./Standings";
import { Problems } from "./Sync";
import type { Score } from "./score";

interface Props {
  game: Game;
  match: Match;
  score: Score;
  /** This button is the next step when no deal is to be entered. */
  onward: ComponentChildren;
  /** These buttons stand before and after the sheet's own. */
  settings?: ComponentChildren;
  more?: ComponentChildren;
  /** This takes the place of the heading, and a `notice` stands above the standings. */
  title?: string;
  notice?: ComponentChildren;
  children?: ComponentChildren;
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

export function Sheet(props: Props) {
  const { game, match, score, onward, settings, more, title, notice, children } = props;
  const [editing, setEditing] = useState<{ index?: number } | null>(null);
  const { deals, ending } = score;
  const { can_write: canWrite = true } = match.pad;
  useWakeLock();

  function enter() {
    // The new standing is then in view as soon as the deal is saved.
    scrollTo(0, 0);
    if (deals.length < MAX_DEALS) setEditing({});
    else toast(t.pad.tooManyDeals(MAX_DEALS));
  }

  return (
    <div class="pad">
      <div class="pad-top">
        <Problems game={game} match={match} />
        {notice}
        <Standings game={game} match={match} score={score} title={title} />
        <div class="next-step">
          {canWrite && !ending ? (
            <button type="button" class="primary" onClick={enter}>
              <Icon name="pencil" />
              {t.pad.enter(deals.length + 1)}
            </button>
          ) : (
            onward
          )}
        </div>
      </div>
      <div class="pad-rest">
        <section class="panel pad-deals" style={{ "--people": match.players.length }}>
          <div class="last-deal" aria-live="polite" aria-atomic="true">
            <LastDeal game={game} match={match} score={score} />
          </div>
          {canWrite && deals.length > 0 && (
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
                edit={canWrite ? (index) => setEditing({ index }) : undefined}
              />
              {canWrite && <p class="about">{t.pad.howToCorrect}</p>}
            </div>
          )}
        </section>
        <div class="buttons">
          {settings}
          {deals.length > 0 && (
            <button type="button" onClick={() => exportMatch(game, match, score)}>
              {t.pad.export}
            </button>
          )}
          {more}
        </div>
        {children}
      </div>
      {editing && <EntryDialog {...{ game, match, ...editing }} close={() => setEditing(null)} />}
    </div>
  );
}
