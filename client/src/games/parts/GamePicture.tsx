import type { ComponentChildren } from "preact";
import type { Game } from "../game";

interface Props {
  game: Game;
  /** This takes the place of the game's sentence. */
  about?: string;
  children: ComponentChildren;
}

/** Show a game's name and its sentence on its own cloth, beside a fan of its cards. */
export function GamePicture({ game, about, children }: Props) {
  return (
    <div class={`picture cloth ${game.name}`}>
      <hgroup>
        {children}
        <p>{about ?? game.texts().pitch}</p>
      </hgroup>
      <div class="spread">
        {game.picture.map((card) => (
          <game.Card card={card} />
        ))}
      </div>
    </div>
  );
}
