import type { ComponentChildren } from "preact";
import { t } from "../../messages";
import type { Game } from "../game";

interface Props {
  Card: Game["Card"];
  name: Game["cardName"];
  cards: string;
  caption: string;
}

export function Example({ Card, name, cards, caption }: Props) {
  const each = cards.split(" ");
  return (
    <figure class="example">
      <div role="img" aria-label={each.map(name).join(", ")}>
        {each.map((card) => (
          <Card card={card} />
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

/** A ruling settles what the published rules leave open. */
export function Ruling({ children }: { children: ComponentChildren }) {
  return (
    <p class="ruling">
      <b>{t.common.ruling}</b> {children}
    </p>
  );
}
