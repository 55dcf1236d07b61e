// A plate is one player at the table: face, cards held, name, standing and what they have taken.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../messages";
import { Face } from "../../ui/art/Face";
import type { Game, View } from "../game";
import { Fact } from "../parts/Fact";

function Fan({ count }: { count: number }) {
  const backs = useMemo(
    () =>
      Array.from({ length: count }, (_, index) => <i class="back" style={{ "--index": index }} />),
    [count],
  );
  return (
    <Fact look="fan" label={t.table.cards(count)}>
      <span style={{ "--all": count }}>{backs}</span>
      {count > 0 && <b>{count}</b>}
    </Fact>
  );
}

interface Props {
  game: Game;
  view: View;
  seat: number;
  name?: string;
  place: string;
  onTurn: boolean;
  out: boolean;
  away?: boolean;
  hidePoints?: boolean;
  badges: ComponentChildren;
  children: ComponentChildren;
}

export function Plate(props: Props) {
  const { game, view, seat, name, place, onTurn, out, away, hidePoints, badges, children } = props;
  return (
    <section
      class={`plate ${place}${onTurn ? " on-turn" : ""}${away ? " absent" : ""}`}
      data-seat={seat}
      aria-label={name}
      aria-current={onTurn}
    >
      <div class="portrait">
        <span class="ring">
          <Face name={name} seat={seat} />
        </span>
        {seat !== view.seat && <Fan key={view.deal} count={view.hand_sizes[seat] ?? 0} />}
      </div>
      <div class="who">
        <bdi>{name}</bdi>
        <game.Standing view={view} seat={seat} />
      </div>
      <div class="facts">
        <game.SeatFacts view={view} seat={seat} hidePoints={hidePoints} />
      </div>
      <div class="tags">
        {game.SeatTags && <game.SeatTags view={view} seat={seat} />}
        {out && <span class="tag out">✓ {t.table.out}</span>}
        {away && <span class="tag away">{t.seating.awayTag}</span>}
        {badges}
      </div>
      {children}
    </section>
  );
}
