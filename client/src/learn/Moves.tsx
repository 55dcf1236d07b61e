import type { Game } from "../games/game";
import { t } from "../state/language";
import { LaidCards } from "../table/Felt";
import type { Verdict, Words } from "../wire";

export function said(words: Words): string {
  return t(words.en, words.de);
}

/** A move that is given as text, as cards. */
export function Move({ game, move, hand }: { game: Game; move: string; hand: string[] }) {
  const { cards, remark } = game.moveParts(move, hand);
  return (
    <span class="move">
      <LaidCards game={game} laid={{ seat: 0, cards }} />
      {remark && <small>{remark}</small>}
    </span>
  );
}

/** A mistake, what it cost, and the better move. */
export function Instead({ game, mistake, hand }: { game: Game; mistake: Verdict; hand: string[] }) {
  return (
    <div class="instead">
      <Move game={game} move={mistake.move} hand={hand} />
      <span>
        {game.regret(mistake.regret)}
        <br />
        <b>{t("Better:", "Besser:")}</b>
      </span>
      <Move game={game} move={mistake.best} hand={hand} />
    </div>
  );
}
