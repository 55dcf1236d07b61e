import type { Names } from "../../messages/names";
import type { GameEvent } from "../../net/table";
import type { Game, View } from "../game";
import { Felt } from "./Felt";
import { seatsOut, tricksOf } from "./tricks";

interface Props {
  game: Game;
  view: View;
  names: Names;
  events: GameEvent[];
  /** A trick that is over is then left out, since it would be taken for the one to decide in. */
  isDecision: boolean;
}

/** Picture the table after these events. */
export function StillTable({ game, view, names, events, isDecision }: Props) {
  const trick = tricksOf(game, events).at(-1);
  const shown = isDecision && trick?.won ? undefined : trick;
  return (
    <div class={`table still ${game.name}`}>
      <Felt game={game} view={view} names={names} trick={shown} out={seatsOut(events)} />
    </div>
  );
}
