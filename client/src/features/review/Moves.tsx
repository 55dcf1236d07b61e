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

/** Show a mistake, what it cost, and the better move. */
export function BetterMove(props: { game: Game; mistake: Verdict; hand: string[] }) {
  const { game, mistake, hand } = props;
  return (
    <div class={`better-move cloth ${game.name}`}>
      <figure>
        <figcaption>{t.review.played}</figcaption>
        <Move game={game} move={mistake.move} hand={hand} />
      </figure>
      <p>{game.describeRegret(mistake.regret)}</p>
      <figure>
        <figcaption>{t.review.better}</figcaption>
        <Move game={game} move={mistake.best} hand={hand} />
      </figure>
    </div>
  );
}
