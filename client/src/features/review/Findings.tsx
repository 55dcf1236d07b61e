// The findings are what the review says of one seat's deal.
import type { Game } from "../../games/game";
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { Chart } from "../../ui/Chart";
import type { Replay, Review, Verdict } from "../../wire";
import { BetterMove, describeReasons } from "./Moves";
import { describeBaseline, practise } from "./practice";

const MAX_MISTAKES_LISTED = 3;

interface Props {
  game: Game;
  replay: Replay;
  review: Review;
  seat: number;
  penalty: number;
  names: Names;
  show(mistake: Verdict): void;
}

export function Findings({ game, replay, review, seat, penalty, names, show }: Props) {
  const { decisions } = review;
  const mistakes = decisions.filter((each) => each.mistake);
  const worst = mistakes
    .toSorted((one, other) => other.regret - one.regret)
    .slice(0, MAX_MISTAKES_LISTED);
  const baseline = { before: penalty, expert: review.experts_penalty };
  const playFrom = (step: number) => practise(game, replay, seat, step, baseline);
  const viewAt = (decision: Verdict) => replay.frames[decision.number - 1]?.view;

  function situation(decision: Verdict): string {
    const view = viewAt(decision);
    if (!view) return "";
    const before = replay.frames.slice(0, decision.number).flatMap((frame) => frame.events);
    const trick = before.filter((event) => event.type === "trick-won").length + 1;
    return `${t.review.trick(trick)} ${game.describeTrick(view, names, null)}`;
  }

  return (
    <>
      <h2 aria-live="polite">
        {t.review.mistakes(mistakes.length)} <small>{t.review.decisions(decisions.length)}</small>
      </h2>
      <ol class="mistakes">
        {worst.map((each) => (
          <li key={each.number}>
            <p class="small">{situation(each)}</p>
            <BetterMove game={game} mistake={each} hand={viewAt(each)?.hand ?? []} />
            {each.reasons.length > 0 && (
              <p>
                <b>{t.review.whyBetter}</b> {describeReasons(game, each.reasons)}
              </p>
            )}
            <div class="buttons">
              <button type="button" onClick={() => show(each)}>
                {t.review.show}
              </button>
              <button type="button" class="primary" onClick={() => playFrom(each.number - 1)}>
                {t.review.tryAgain}
              </button>
            </div>
          </li>
        ))}
      </ol>
      {decisions.length > 1 && (
        <Chart
          label={game.texts().coach.prospects}
          lines={[{ name: t.review.legend, values: decisions.map(game.chartValue) }]}
          marks={decisions.flatMap((each, index) => (each.mistake ? [index] : []))}
        />
      )}
      <p>{describeBaseline(game, baseline)}</p>
      <button type="button" onClick={() => playFrom(0)}>
        {t.review.playAgain}
      </button>
      <p class="small">{t.review.basis}</p>
    </>
  );
}
