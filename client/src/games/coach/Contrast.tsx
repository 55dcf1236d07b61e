import type { Reason } from "../../wire";
import { MovePair, type Pair, SIDES } from "./Move";
import { figureOf, labelOf } from "./reasons";

/** Show two moves, and beneath each how it fares in all that tells them apart. */
export function Contrast({ reasons, ...pair }: Pair & { reasons: Reason[] }) {
  const { game, moves } = pair;
  return (
    <div class="contrast">
      <MovePair {...pair} />
      <ul>
        {reasons.map((reason) => (
          <li key={reason.kind}>
            <p>{labelOf(game, reason)}</p>
            {SIDES.map((side) => {
              const { unit, favours, [side]: value } = reason.values;
              const share = unit === "chance" || unit === "percent" ? `${value}%` : "0%";
              return (
                <b class={side === favours ? "good" : "bad"} style={{ "--share": share }}>
                  <span class="spoken">{moves[side].title}: </span>
                  {figureOf(game, reason, side)}
                </b>
              );
            })}
          </li>
        ))}
      </ul>
    </div>
  );
}
