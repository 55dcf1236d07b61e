import type { Game } from "../../games/game";
import { lookUp, t } from "../../messages";
import type { Reason, Verdict } from "../../wire";
import { PlayedCards } from "../table/board/Felt";

export function describeReasons(game: Game, reasons: Reason[]): string {
  const sentences = game.texts().reasons;
  return reasons
    .flatMap(
      ({ kind, values }) => lookUp(sentences, kind)?.(game.reasonValues?.(values) ?? values) ?? [],
    )
    .join(" ");
}

/** Draw a move that is given in the game's notation. */
export function Move({ game, move, hand }: { game: Game; move: string; hand: string[] }) {
  const { cards, remark } = game.moveParts(move, hand);
  return (
    <span class="move">
      <PlayedCards game={game} play={{ cards }} />
      {remark && <small>{remark}</small>}
    </span>
  );
}

/** Show a mistake, what it cost, and the better move. */
export function BetterMove(props: { game: Game; mistake: Verdict; hand: string[] }) {
  const { game, mistake, hand } = props;
  return (
    <div class="better-move">
      <Move game={game} move={mistake.move} hand={hand} />
      <p>
        <span>{game.describeRegret(mistake.regret)}</span> <b>{t.review.better}</b>
      </p>
      <Move game={game} move={mistake.best} hand={hand} />
    </div>
  );
}
