// The felt shows the players round the table, and the trick between them.
import type { ComponentChildren } from "preact";
import type { Game, Play, View } from "../../../games/game";
import { Fact } from "../../../games/shared/Fact";
import { t } from "../../../messages";
import type { Names } from "../../../messages/names";
import { linger } from "./pacer";
import type { Trick } from "./tricks";

// The places are listed clockwise from the bottom.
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
  /** Badges stand beside a name, and mark a bot, an absent player or a reaction. */
  badges?(seat: number): ComponentChildren;
}

export function PlayedCards({ game, play }: { game: Game; play: Omit<Play, "seat"> }) {
  return (
    <span
      class={play.aside ? "play aside" : "play"}
      role="img"
      aria-label={[play.note, ...play.cards.map(game.cardName)].filter(Boolean).join(", ")}
    >
      {play.cards.map((card) => (
        <game.Card card={card} />
      ))}
      {play.note && <b>{play.note}</b>}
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
            <Fact icon="cards" label={t.table.cards(view.hand_sizes[seat] ?? 0)}>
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
                aria-label={t.table.stillToPlay(names.of(seat))}
              />
            ),
        )}
        {trick?.plays.map((play) => (
          <span
            key={`${view.deal} ${trick.id} ${play.seat}`}
            class={[
              `spot ${placeOf(play.seat)}`,
              play.seat === best ? "best" : "",
              trick.won && linger() ? `taken to-${placeOf(trick.won.seat)}` : "",
            ].join(" ")}
            style={{ "--linger": `${linger()}ms` }}
          >
            <PlayedCards game={game} play={play} />
          </span>
        ))}
      </div>
    </div>
  );
}
