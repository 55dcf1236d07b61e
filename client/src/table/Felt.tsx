// The players round the table, and the trick between them.
import type { ComponentChildren } from "preact";
import type { Game, Laid, View } from "../games/game";
import { counted, type Names, t } from "../state/language";
import { Fact } from "./Fact";
import { linger } from "./pacer";
import type { Trick } from "./tricks";

// Clockwise from the bottom.
const PLACES: Record<number, string[]> = {
  3: ["south", "north-west", "north-east"],
  4: ["south", "west", "north", "east"],
  5: ["south", "west", "north-west", "north-east", "east"],
};

export interface FeltProps {
  game: Game;
  view: View;
  names: Names;
  trick?: Trick;
  /** Beside a name: a bot, away, a reaction. */
  badges?(seat: number): ComponentChildren;
}

export function LaidCards({ game, laid }: { game: Game; laid: Laid }) {
  return (
    <span
      class={laid.aside ? "laid aside" : "laid"}
      role="img"
      aria-label={[laid.note, ...laid.cards.map(game.cardName)].filter(Boolean).join(", ")}
    >
      {laid.cards.map((card) => (
        <game.Card card={card} />
      ))}
      {laid.note && <b>{laid.note}</b>}
    </span>
  );
}

export function Felt({ game, view, names, trick, badges }: FeltProps) {
  const count = names.all.length;
  const seats = names.all.map((_, step) => ((view.seat ?? 0) + step) % count);
  const placeOf = (seat: number) => PLACES[count]?.[seats.indexOf(seat)];
  const open = trick && !trick.won ? trick : undefined;
  const best = trick?.won?.seat ?? view.best?.seat;
  // The view is already that of the next trick while this one waits for its winner.
  const turn = open && !view.trick.length ? null : view.turn;
  return (
    <div class={`felt seats-${count} ${game.name}`}>
      {seats.map((seat) => (
        <section
          key={seat}
          class={`plate ${placeOf(seat)}${seat === turn ? " on-turn" : ""}`}
          aria-label={names.all[seat]}
          aria-current={seat === turn}
        >
          <div class="who">
            {badges?.(seat)}
            <bdi>{names.all[seat]}</bdi>
            <game.Standing view={view} seat={seat} />
          </div>
          <div class="facts">
            <Fact
              icon="cards"
              label={counted(view.hand_sizes[seat] ?? 0, ["card", "cards"], ["Karte", "Karten"])}
            >
              {view.hand_sizes[seat]}
            </Fact>
            <game.SeatFacts view={view} seat={seat} />
          </div>
        </section>
      ))}
      <div class="middle">
        {seats.map(
          (seat) =>
            turn !== null &&
            game.stillToPlay(view, seat) && (
              <span
                key={seat}
                class={`spot ${placeOf(seat)} awaited${seat === turn ? " on-turn" : ""}`}
                role="img"
                aria-label={`${names.of(seat)}: ${t("still to play", "noch dran")}`}
              />
            ),
        )}
        {trick?.laid.map((laid) => (
          <span
            key={`${view.deal} ${trick.id} ${laid.seat}`}
            class={[
              `spot ${placeOf(laid.seat)}`,
              laid.seat === best ? "best" : "",
              trick.won && linger() ? `taken to-${placeOf(trick.won.seat)}` : "",
            ].join(" ")}
            style={{ "--linger": `${linger()}ms` }}
          >
            <LaidCards game={game} laid={laid} />
          </span>
        ))}
      </div>
    </div>
  );
}
