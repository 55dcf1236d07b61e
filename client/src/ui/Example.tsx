import type { ComponentChildren } from "preact";
import type { Game } from "../games/game";
import { t } from "../state/language";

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

/** Settles what published rules leave open. */
export function Ruling({ children }: { children: ComponentChildren }) {
  return (
    <p class="ruling">
      <b>{t("Ruling:", "Hier gilt:")}</b> {children}
    </p>
  );
}
