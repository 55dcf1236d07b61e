import { preference } from "../../app/storage/preferences";
import { lookUp, t } from "../../messages";
import { Lettering } from "../shared/Lettering";

export const fourColours = preference("four-colours", false);

// Each suit is drawn in a box of 20 by 20 around the origin.
const SUITS: Record<string, string> = {
  C: "M0-10a4.7 4.7 0 0 0-3.7 7.5 4.7 4.7 0 1 0 2.6 6.6L-3.5 10h7L1.1 4.1a4.7 4.7 0 1 0 2.6-6.6A4.7 4.7 0 0 0 0-10z",
  S: "M0-10C-3-5-9.5-2.5-9.5 2.5c0 4.5 6 5.5 8.4 1.8L-3.5 10h7L1.1 4.3C3.5 8 9.5 7 9.5 2.5 9.5-2.5 3-5 0-10z",
  H: "M0 10C-3 5-10 1-10-4.2c0-6 8-7 10-1 2-6 10-5 10 1C10 1 3 5 0 10z",
  D: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5z",
};
const HEADWEAR: Record<string, string> = {
  K: "M-12 0l-3-14 8 6 7-11 7 11 8-6-3 14z",
  Q: "M-11 0l-3-9q5 3 7-4 3 3 7-3 4 6 7 3 2 7 7 4l-3 9z",
  J: "M-14 0q0-11 12-11 3-7 16-8-2 7-7 10 6 3 6 9z",
};
const PRINTED_POINTS: Record<string, number> = { A: 11, T: 10, K: 4, Q: 3, J: 2 };

function Suit({ suit, at }: { suit: string; at: string }) {
  return <path d={SUITS[suit]} transform={at} />;
}

function cornerIndex(rank: string): string {
  return rank === "T" ? "10" : (lookUp(t.kalterSchlag.indexLetters, rank) ?? rank);
}

export function Card({ card }: { card: string }) {
  const [rank = "", suit = ""] = card;
  const headwear = HEADWEAR[rank];
  const colours = fourColours.value ? "four" : "two";
  return (
    <svg class={`card suit-${suit} ${colours}`} viewBox="0 0 60 86" aria-hidden="true">
      <rect class={rank === "J" ? "paper trump" : "paper"} width="60" height="86" rx="6" />
      <Lettering text={cornerIndex(rank)} at={[15, 7]} size={1.1} />
      <Suit suit={suit} at="translate(15 35) scale(.8)" />
      {headwear && <path class="headwear" d={headwear} transform="translate(39 51)" />}
      <Suit
        suit={suit}
        at={headwear ? "translate(39 66) scale(1.25)" : "translate(39 62) scale(1.6)"}
      />
      <Lettering text={String(PRINTED_POINTS[rank] ?? "")} at={[10, 73]} size={0.52} look="worth" />
    </svg>
  );
}

export function cardName(card: string): string {
  const [rank = "", suit = ""] = card;
  return t.kalterSchlag.card(rank, suit);
}

/** Return the suit by which a card is spoken of, which for any jack is "J". */
export function suitOf(card: string): string {
  return card.startsWith("J") ? "J" : card.slice(1);
}
