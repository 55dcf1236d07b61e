// The felt shows the players round the table, and the trick between them.
import type { ComponentChildren } from "preact";
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { Face } from "../../ui/art/Face";
import type { Game, Play, View } from "../game";
import type { TimedMoment } from "./moments";
import { Plate } from "./Plate";
import { linger } from "./pacer";
import { Spot } from "./Spot";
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
  /** These seats have gone out of the deal. */
  out: number[];
  moment?: TimedMoment;
  hidePoints?: boolean;
  isAway?(seat: number): boolean;
  /** Badges stand beside a face, and mark a stand-in or a reaction. */
  badges?(seat: number): ComponentChildren;
  /** These buttons lie beside the nearest player. */
  tools?: ComponentChildren;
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

export function Felt(props: FeltProps) {
  const { game, view, names, trick, moment, hidePoints, badges, tools } = props;
  const count = names.all.length;
  const seats = names.all.map((_, step) => ((view.seat ?? 0) + step) % count);
  const placeOf = (seat: number) => PLACES[count]?.[seats.indexOf(seat)] ?? "";
  const open = trick && !trick.won ? trick : undefined;
  const best = trick?.won?.seat ?? view.best?.seat;
  // The view is already that of the next trick while this one waits for its winner.
  const turn = open && !view.trick.length ? null : view.turn;
  const [nearest, ...others] = seats.map((seat) => (
    <Plate
      key={seat}
      game={game}
      view={view}
      seat={seat}
      name={names.all[seat]}
      place={placeOf(seat)}
      onTurn={seat === turn}
      out={props.out.includes(seat)}
      away={props.isAway?.(seat)}
      hidePoints={hidePoints}
      badges={badges?.(seat)}
    >
      {moment?.seat === seat && (
        <b
          key={moment.index}
          class={`shout ${moment.kind}`}
          data-text={moment.text}
          aria-hidden="true"
        />
      )}
    </Plate>
  ));
  return (
    <div class={`felt seats-${count} ${game.name}`} style={{ "--linger": `${linger()}ms` }}>
      <div class="near">
        {nearest}
        <div class="tools">{tools}</div>
      </div>
      <div class="far">{others}</div>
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
              >
                <Face name={names.all[seat]} seat={seat} />
              </span>
            ),
        )}
        {trick?.plays.map((play) => (
          <Spot
            key={`${view.deal} ${trick.id} ${play.seat}`}
            seat={play.seat}
            own={play.seat === view.seat}
            aside={play.aside}
            winner={linger() ? trick.won?.seat : undefined}
            look={`${placeOf(play.seat)}${play.seat === best ? " best" : ""}`}
          >
            <PlayedCards game={game} play={play} />
            {!play.aside && <Face name={names.all[play.seat]} seat={play.seat} />}
            {moment?.kind === "stop" && moment.seat === play.seat && moment.index >= trick.id && (
              <i class="shockwave" />
            )}
          </Spot>
        ))}
      </div>
    </div>
  );
}
