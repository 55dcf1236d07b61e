import type { Game } from "../games/game";
import { t } from "../state/language";
import { LaidCards } from "../table/Felt";
import type { Words } from "../wire";

export function said(words: Words): string {
  return t(words.en, words.de);
}

/** A move that is given as text, as cards. */
export function Move({ game, move }: { game: Game; move: string }) {
  const { cards, remark } = game.moveParts(move);
  return (
    <span class="move">
      <LaidCards game={game} laid={{ seat: 0, cards }} />
      {remark && <small>{remark}</small>}
    </span>
  );
}
