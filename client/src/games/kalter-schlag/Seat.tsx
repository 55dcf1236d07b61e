// These are the parts of a player's plate that belong to Kalter Schlag.
import { t } from "../../messages";
import type { SchlagView } from "../../wire";
import { Fact } from "../parts/Fact";
import { CALLS } from "./pad/scoring";

interface Props {
  view: SchlagView;
  seat: number;
  hidePoints?: boolean;
}

export function Standing({ view, seat }: Props) {
  const total = view.standing[seat] ?? 0;
  return (
    <Fact look="standing" label={t.kalterSchlag.total(total)}>
      <small>{t.kalterSchlag.score}</small> {total}
    </Fact>
  );
}

export function SeatFacts({ view, seat, hidePoints }: Props) {
  const texts = t.kalterSchlag;
  const tricks = view.tricks_taken[seat] ?? 0;
  return (
    <>
      <span class="pile">
        {Array.from({ length: tricks }, (_, index) => (
          <i class="back" style={{ "--index": index }} />
        ))}
      </span>
      <span class="taken-so-far">
        <span>{texts.tricks(tricks)}</span>{" "}
        {tricks > 0 && !hidePoints && <b>{texts.result.base(view.points[seat] ?? 0)}</b>}
      </span>
    </>
  );
}

export function SeatTags({ view, seat }: Props) {
  const texts = t.kalterSchlag;
  const [scored = 0, needed = 0] = [view.deals_scored[seat], view.rules.scores_to_win];
  return (
    <>
      {view.dealer === seat && <span class="tag">{texts.dealer}</span>}
      {view.calls.includes(seat) && <span class="tag hot">{CALLS[view.calls.indexOf(seat)]}</span>}
      {needed > 0 && (
        <Fact look="tag" icon="pencil" label={texts.dealsScored(scored, needed)}>
          {scored}/{needed}
        </Fact>
      )}
    </>
  );
}
