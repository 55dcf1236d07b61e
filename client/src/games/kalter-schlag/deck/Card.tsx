import { computed } from "@preact/signals";
import { lookUp, t } from "../../../messages";
import { preference } from "../../../net/preferences";
import { beads, circle, doubleHeaded, paint, placed, type Shape } from "../../../ui/art/drawing";
import { lettering } from "../../../ui/art/lettering";
import { route } from "../../../ui/router";
import { CardImage } from "../../parts/CardImage";
import { courtFigure, DRESS, GOLD, INK, LINEN } from "./courts";
import { INKS, type Pattern, suitSign } from "./suits";

export const fourColours = preference("four-colours", false);
export const chosenPattern = preference<Pattern>("suits", "french");
/** The lessons name the French suits, so they show those. */
export const pattern = computed(() =>
  route.value[0] === "learn" ? "french" : chosenPattern.value,
);

const PRINTED_POINTS: Record<string, number> = { A: 11, T: 10, K: 4, Q: 3, J: 2 };

// The pips lie as on a printed card. Each row is its distance from the centre, and its count.
const PIP_ROWS: Record<string, [y: number, count: 1 | 2][]> = {
  7: [
    [-52, 2],
    [-26, 1],
    [0, 2],
    [52, 2],
  ],
  8: [
    [-52, 2],
    [-26, 1],
    [0, 2],
    [26, 1],
    [52, 2],
  ],
  9: [
    [-55, 2],
    [-19, 2],
    [0, 1],
    [19, 2],
    [55, 2],
  ],
  T: [
    [-55, 2],
    [-37, 1],
    [-19, 2],
    [19, 2],
    [37, 1],
    [55, 2],
  ],
};
const PIP_COLUMN = 16.5;

/** The picture's frame leaves out the two corners that hold the index. */
const PANEL =
  "M-24-80h74q4 0 4 4v94q0 4-4 4H32q-4 0-4 4v50q0 4-4 4h-74q-4 0-4-4v-94q0-4 4-4h18q4 0 4-4v-50q0-4 4-4z";

const GILT = "#c99a35";
const ACE_ORNAMENT: Shape[] = [
  [GILT, "M0-42c-7 0-9-8-15-7-4 1-3 6 0 5M0-42c7 0 9-8 15-7 4 1 3 6 0 5", 1.1],
  [GOLD, "M0-61q7 9 0 18-7-9 0-18z"],
  [GILT, "M-39 0a39 39 0 0 1 78 0", 1.1],
  beads(GILT, "M-35.5 0a35.5 35.5 0 0 1 71 0", 1.4, 3.98),
];

function pips(rank: string, sign: string): string {
  const places = (PIP_ROWS[rank] ?? []).flatMap(([y, count]) =>
    (count === 1 ? [0] : [-PIP_COLUMN, PIP_COLUMN]).map(
      (x) => `translate(${x} ${y}) scale(${y > 0 ? -1.15 : 1.15})`,
    ),
  );
  return places.map((place) => placed(place, sign)).join("");
}

/** The jacks are the trumps, so they stand on gold. */
function court(rank: string, suit: string, sign: string): string {
  const belt: Shape[] = [
    [GOLD, "M-45-3h90v6h-90z"],
    beads(DRESS[suit]?.shade ?? INK, "M-41 0h83", 2, 4.55),
    [GOLD, circle(0, 0, 12)],
    [LINEN, circle(0, 0, 10)],
  ];
  return [
    paint([[rank === "J" ? "#fbe3a1" : "#edf0ec", PANEL]], GILT),
    doubleHeaded(paint(courtFigure(rank, suit, pattern.value === "german"), INK)),
    paint(belt, INK),
    placed("scale(.68)", sign),
  ].join("");
}

function picture(rank: string, suit: string, sign: string): string {
  if (rank === "A") return doubleHeaded(paint(ACE_ORNAMENT)) + placed("scale(2.5)", sign);
  return rank in PIP_ROWS ? pips(rank, sign) : court(rank, suit, sign);
}

function worth(rank: string): string {
  const points = PRINTED_POINTS[rank];
  if (!points) return "";
  const figure = lettering(String(points), "#6d5a2c", { x: -47.5, y: 77.8, size: 12 });
  return paint([[LINEN, circle(-47.5, 73.5, 9)]], GILT) + figure;
}

export function Card({ card }: { card: string }) {
  const [rank = "", suit = ""] = card;
  const inks = pattern.value === "german" ? "german" : fourColours.value ? "four" : "two";
  const letter =
    rank === "T" ? "10" : (lookUp(t.kalterSchlag.indexLetters[pattern.value], rank) ?? rank);

  function draw(): string {
    const ink = INKS[inks][suit] ?? INK;
    const sign = paint(suitSign(pattern.value, suit, ink), INK);
    const index =
      lettering(letter, ink, { x: -43.5, y: -55, size: 32, width: 27 }) +
      placed("translate(-44 -35.5) scale(.9)", sign);
    return picture(rank, suit, sign) + doubleHeaded(index) + worth(rank);
  }

  return <CardImage id={`${card} ${inks} ${letter}`} look={inks} draw={draw} />;
}
