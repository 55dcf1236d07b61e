import type { Names } from "../../messages/names";
import { Face } from "../../ui/art/Face";
import type { Game } from "../game";

interface Props {
  game: Game;
  names: Names;
  hands: string[][];
  /** If this is set, it says whose hands are shown. */
  shows?(seat: number): boolean;
  turn?: number | null;
}

export function OpenHands({ game, names, hands, shows, turn }: Props) {
  return (
    <ul class="open-hands">
      {hands.map(
        (hand, seat) =>
          (shows?.(seat) ?? true) && (
            <li class={seat === turn ? "on-turn" : undefined}>
              <span>
                <Face name={names.all[seat]} seat={seat} />
                <span class="name">{names.of(seat)}</span>
              </span>
              <div role="img" aria-label={hand.map(game.cardName).join(", ") || "–"}>
                {hand.map((card) => (
                  <span>
                    <game.Card card={card} />
                  </span>
                ))}
              </div>
            </li>
          ),
      )}
    </ul>
  );
}
