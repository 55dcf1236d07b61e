import { PlayedCards } from "../board/Felt";
import type { Game } from "../game";

/** Draw a move that is given in the game's notation. */
export function Move({ game, move, hand }: { game: Game; move: string; hand: string[] }) {
  const { cards, remark, beside = [] } = game.moveParts(move, hand);
  const [left, right] = beside.map((card) => card && <game.Card card={card} />);
  return (
    <span class="move">
      <span>
        {left}
        <PlayedCards game={game} play={{ cards }} />
        {right}
      </span>
      {remark && <small>{remark}</small>}
    </span>
  );
}

export interface Pair {
  game: Game;
  hand: string[];
  /** Each of the two moves comes with the word that stands above it. */
  moves: Record<"best" | "other", { move: string; title: string }>;
}

export const SIDES = ["other", "best"] as const;

/** Show two moves side by side, the better one on the right. */
export function MovePair({ game, hand, moves }: Pair) {
  return (
    <div class={`move-pair cloth ${game.name}`}>
      {SIDES.map((side) => (
        <figure class={side}>
          <figcaption>{moves[side].title}</figcaption>
          <Move game={game} move={moves[side].move} hand={hand} />
        </figure>
      ))}
    </div>
  );
}
