import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { CountUp } from "../../ui/CountUp";
import type { SchlagDealEnded } from "../../wire";
import type { ResultProps } from "../game";
import { BySeat, penalised } from "../parts/BySeat";

export function resultHeading(event: SchlagDealEnded, names: Names): string {
  const texts = t.kalterSchlag.result;
  if (event.took_all !== null) return texts.tookAll(names.subject(event.took_all));
  return texts.scored(names.subject(penalised(event)), Math.max(...event.penalties));
}

interface Sum extends Pick<SchlagDealEnded, "base" | "calls" | "multiplier"> {
  penalty: number;
}

/** Return the steps of a sum such as "44 points × 2 for Kontra = 88, rounded to 90". */
export function steps({ base, calls, multiplier, penalty }: Sum, forNoTrick: string[]): string[] {
  const texts = t.kalterSchlag.result;
  const product = base * multiplier;
  const all = [texts.base(base)];
  if (calls.length) all.push(texts.forCalls(calls.map(() => "× 2").join(" "), calls));
  all.push(...forNoTrick);
  if (all.length > 1) all.push(`= ${product}`);
  if (product !== penalty) all.push(texts.rounded(all.pop() as string, penalty));
  return all;
}

export function arithmetic(event: SchlagDealEnded, names: Names): string[] {
  const { forNoTrick } = t.kalterSchlag.result;
  const doublings = event.trickless.map((seat) => forNoTrick(names.subject(seat)));
  return steps({ ...event, penalty: Math.max(...event.penalties) }, doublings);
}

export function Result({ event, names }: ResultProps<SchlagDealEnded>) {
  const texts = t.kalterSchlag.result;
  const sum = arithmetic(event, names);
  return (
    <>
      <BySeat
        names={names}
        marked={penalised(event)}
        columns={{
          [texts.cardPoints]: event.points,
          [texts.penalty]: event.penalties.map((points) => (points ? `+${points}` : "–")),
          [texts.total]: event.standing.map((total, seat) => (
            <CountUp from={total - (event.penalties[seat] ?? 0)} to={total} />
          )),
        }}
      />
      {sum.length > 1 && (
        <p class="arithmetic">
          {sum.map((step) => (
            <span key={step}>{step} </span>
          ))}
        </p>
      )}
      <p class="small">{event.took_all === null ? texts.mostPointsScore : texts.othersScore}</p>
    </>
  );
}
