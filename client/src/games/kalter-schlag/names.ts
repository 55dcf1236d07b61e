// Cards are spoken of as the chosen deck shows them.
import { t } from "../../messages";
import { pattern } from "./deck/Card";

/** Return the catalogue's key for a suit or a rank. Those of the German deck begin with "g". */
export function spoken(letter: string): string {
  return pattern.value === "german" && /^[CSHDJQ]$/.test(letter) ? `g${letter}` : letter;
}

export function cardName(card: string): string {
  const [rank = "", suit = ""] = card;
  return t.kalterSchlag.card(spoken(rank), spoken(suit));
}

/** Return the suit by which a card is spoken of, which for any jack is that of the jacks. */
export function suitOf(card: string): string {
  return spoken(card.startsWith("J") ? "J" : card.slice(1));
}
