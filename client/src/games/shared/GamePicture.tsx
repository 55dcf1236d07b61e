import type { ComponentChildren } from "preact";
import type { Game } from "../game";

/** Show a game's name and its sentence on its own cloth, beside a fan of its cards. */
export function GamePicture({ game, children }: { game: Game; children: ComponentChildren }) {
  return (
    <div class={`picture cloth ${game.name}`}>
      <hgroup>
        {children}
        <p>{game.texts().pitch}</p>
      </hgroup>
      <div class="spread">
        {game.picture.map((card) => (
          <game.Card card={card} />
        ))}
      </div>
    </div>
  );
}
