// Each suit sign is drawn in a box of about 20 by 20 around the origin.
import { circle, oval, type Shape, wash } from "../../../ui/art/drawing";

export type Pattern = "french" | "german";

const HEART =
  "M0 10C-2.5 5.5-9.8 1-9.8-4.4c0-6.4 8.2-7.2 9.8-.8 1.6-6.4 9.8-5.6 9.8.8C9.8 1 2.5 5.5 0 10z";

const FRENCH: Record<string, string> = {
  C: "M0-10.2a4.7 4.7 0 0 0-3.3 8A4.7 4.7 0 1 0-.8 3.8C-1 7-2 9-4 10.2h8C2 9 1 7 .8 3.8a4.7 4.7 0 1 0 2.5-6A4.7 4.7 0 0 0 0-10.2z",
  S: "M0-10.5C-2.5-5.5-9.2-2.5-9.2 2.5c0 4.8 6.2 5.7 8.4 1.5C-1 7-2 9-4 10.2h8C2 9 1 7 .8 4 3 8.2 9.2 7.3 9.2 2.5 9.2-2.5 2.5-5.5 0-10.5z",
  H: HEART,
  D: "M0-11Q3.5-4.8 8.4 0 3.5 4.8 0 11-3.5 4.8-8.4 0-3.5-4.8 0-11z",
};

const ACORN: Shape[] = [
  ["#3d2a17", "M0 7q0 2.5 1.6 3.8M0-9.5v-1.5", 1.5],
  ["#e9a826", "M-5.4 1C-6.2-6-3.5-10 0-10s6.2 4 5.4 11z"],
  wash("#b8501e", "M0-9.6C3.3-9.6 5.8-5.8 5 1H0z"),
  ["#4f6b2a", "M-7.2.8Q0-2.4 7.2.8C7.2 5.6 4 8 0 8S-7.2 5.6-7.2.8z"],
  [
    "#d9e29a",
    "M-5 2.2q1.25 1.8 2.5 0 1.25 1.8 2.5 0 1.25 1.8 2.5 0 1.25 1.8 2.5 0M-3.6 4.8q1.2 1.6 2.4 0 1.2 1.6 2.4 0 1.2 1.6 2.4 0",
    0.6,
  ],
];

const LEAF: Shape[] = [
  [
    "#1c6b38",
    "M0-11C-2-6-9.2-3.5-9.2 2.4-9.2 7.5-3 8.8 0 5c3 3.8 9.2 2.5 9.2-2.6C9.2-3.5 2-6 0-11z",
  ],
  wash("#62b043", "M0-10C-2.4-5.5-8.8-3.2-8.8 2.4-8.8 7-3 8.3 0 4.5z"),
  [
    "#123d22",
    "M0 3.5L-5.6 1M0 0l-4.4-2.4M0-3.3l-2.2-1.7M0 3.5L5.6 1M0 0l4.4-2.4M0-3.3L2.2-5",
    0.55,
  ],
  ["#123d22", "M0-7V7q0 2.5-1.8 3.6", 1.1],
];

const RED_HEART: Shape[] = [
  ["#b5172a", HEART],
  wash("#ea3b3b", "M0 9.2C-2.8 4.8-9.4.8-9.4-4.4c0-5.8 7.7-6.7 9.4-.4z"),
  ["#ffc9bd", "M-7.2-4.6q.2-2.4 2.4-2.5", 0.9],
];

const BELL: Shape[] = [
  ["#3d2a17", oval(0, -9, 1.9, 1.7), 1.1],
  ["#c9302c", circle(0, 8.8, 1.9)],
  ["#f6c338", circle(0, 0.4, 8.4)],
  ["#2f7d45", "M-8.2 2.2h16.4A8.4 8.4 0 0 1-8.2 2.2z"],
  ["#c9302c", "M-8.7-1.4Q0 .6 8.7-1.4v3.4Q0 4.4-8.7 2z"],
  ["#fff6d8", "M-5.2-3.6q1-2 3.2-2.5", 1],
  ["#f6c338", "M0 5v2.2M-3.4 4.8l.8 1.6M3.4 4.8l-.8 1.6", 0.8],
];

const GERMAN: Record<string, Shape[]> = { C: ACORN, S: LEAF, H: RED_HEART, D: BELL };

const [BLACK, RED, GREEN] = ["#1c1a22", "#c81e2b", "#17692f"];

/** A suit's ink colours its index, and its sign too in the French pattern. */
export const INKS = {
  two: { C: BLACK, S: BLACK, H: RED, D: RED },
  four: { C: BLACK, S: GREEN, H: RED, D: "#1753b8" },
  german: { C: "#4a2f14", S: GREEN, H: RED, D: "#a35a00" },
} as Record<"two" | "four" | "german", Record<string, string>>;

export function suitSign(pattern: Pattern, suit: string, ink: string): Shape[] {
  return pattern === "german" ? (GERMAN[suit] ?? []) : [wash(ink, FRENCH[suit] ?? "")];
}
