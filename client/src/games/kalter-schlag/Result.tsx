import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { CountUp } from "../../ui/CountUp";
import type { SchlagDealEnded } from "../../wire";
import type { ResultProps } from "../game";
import { BySeat, penalised } from "../shared/BySeat";

export function resultHeading(event: SchlagDealEnded, names: Names): string {
  const texts = t.kalterSchlag.result;
  if (event.took_all !== null) return texts.tookAll(names.subject(event.took_all));
  return texts.scored(names.subject(penalised(event)), Math.max(...event.penalties));
}

/** Return the steps of a sum such as "44 points × 2 for Kontra = 88, rounded to 90". */
export function arithmetic(event: SchlagDealEnded, names: Names): string[] {
  const texts = t.kalterSchlag.result;
  const product = event.base * event.multiplier;
  const penalty = Math.max(...event.penalties);
  const steps = [texts.base(event.base)];
  if (event.calls.length) {
    steps.push(texts.forCalls(event.calls.map(() => "× 2").join(" "), event.calls));
  }
  for (const seat of event.trickless) steps.push(texts.forNoTrick(names.subject(seat)));
  if (steps.length > 1) steps.push(`= ${product}`);
  if (product !== penalty) steps.push(texts.rounded(steps.pop() as string, penalty));
  return steps;
}

export function Result({ event, names, pad }: ResultProps<SchlagDealEnded>) {
  const texts = t.kalterSchlag.result;
  return (
    <>
      <p>{event.took_all === null ? texts.mostPointsScore : texts.othersScore}</p>
      <p class="arithmetic">
        {arithmetic(event, names).map((step) => (
          <span key={step}>{step} </span>
        ))}
      </p>
      <BySeat
        names={names}
        marked={penalised(event)}
        columns={{
          [texts.cardPoints]: event.points,
          [texts.penalty]: event.penalties.map((points) => (points ? `+${points}` : "–")),
          [texts.total]: event.standing.map((total, seat) => (
            <CountUp from={pad ? total : total - (event.penalties[seat] ?? 0)} to={total} />
          )),
          ...(pad?.rules.scores_to_win
            ? { [texts.dealsScored]: pad.score.deals_scored ?? [] }
            : {}),
        }}
      />
    </>
  );
}
