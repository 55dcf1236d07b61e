// A court card shows one half figure twice. The origin is the card's centre, at the figure's waist.
// The hat tells the rank at a glance; colours, hair and what is held tell the suit.
import { beads, circle, oval, type Shape, wash } from "../../../ui/art/drawing";

export const INK = "#2b2029";
export const GOLD = "#f0b93a";
const DARK_GOLD = "#b97d17";
const SKIN = "#fbdcbf";
export const LINEN = "#fffdf6";
const STEEL = "#d5dee6";
const GREEN = "#3c8a4d";

interface Dress {
  coat: string;
  shade: string;
  trim: string;
}

export const DRESS: Record<string, Dress> = {
  C: { coat: "#2a4a8f", shade: "#1b3267", trim: "#c9332f" },
  S: { coat: "#24764f", shade: "#16523a", trim: "#6a3b8f" },
  H: { coat: "#cd2f35", shade: "#951c29", trim: "#2a4a8f" },
  D: { coat: "#e07a22", shade: "#ad4f14", trim: "#1d7480" },
};

const [WHITE_HAIR, FAIR, AUBURN, BROWN, BLACK] = [
  "#eceae6",
  "#f3c95c",
  "#b9552a",
  "#7d4c2b",
  "#453845",
];
const HAIR: Record<string, string> = {
  KC: BROWN,
  KS: "#b9bcc4",
  KH: WHITE_HAIR,
  KD: AUBURN,
  QC: BLACK,
  QS: AUBURN,
  QH: FAIR,
  QD: BROWN,
  JC: FAIR,
  JS: BLACK,
  JH: BROWN,
  JD: FAIR,
};

const SHOULDERS = "M-44 0C-44-13-37-22-23-25l16-5H7l16 5C37-22 44-13 44 0z";
const NECK: Shape = [SKIN, "M-5-37v8q5 7 10 0v-8z"];

const FACE: Shape[] = [
  [SKIN, "M-11.5-54c0-11 23-11 23 0v9c0 7.5-5 13.5-10.3 13.5C-5.5-31.5-11.5-37-11.5-45z"],
  wash("#f0b994", "M-11.1-54v9c0 6.5 4.5 11.5 9.8 12.8C-6-35.5-8.6-40-8.6-46v-8z"),
  wash("#f5a896", oval(-4.8, -41.2, 2.6, 1.8) + oval(8, -41.2, 1.9, 1.7)),
  wash("#fff", "M-6.6-46.4q2.9-3 5.6 0-2.8 2-5.6 0zM4-46.4q2.6-3 5.2 0-2.6 2-5.2 0z"),
  wash(INK, circle(-3.1, -46.7, 1.3) + circle(7.1, -46.7, 1.3)),
  [INK, "M-6.9-46.4q3-3.2 6-.2M3.9-46.6q2.7-3 5.5.1", 0.8],
  [INK, "M-7.2-50q3-2 6.2-.5M9.5-50.2q-3.3-1.9-6.4 0-.9 2.7 1.3 8.6-1 1.4-3.4.8", 0.6],
];
const LIPS: Shape = wash("#c9353c", "M-1.8-37.4q2.2-1.6 3.5-.6 1.3-1 3.3.4-3.2 4-6.8.2z");
const SMILE: Shape = ["#a3403a", "M-2-37.4q3.6 2.3 7-.2", 0.95];
const HAND: Shape[] = [
  [SKIN, "M32.5-15q0-3 3-3h5q2.5 0 2.5 3v4.5q0 3-3 3h-4.5q-3 0-3-3z"],
  [INK, "M37-15.3h5.8M37-12.7h6M37-10.2h5.7", 0.5],
];

function held(shapes: Shape[], cuff: string): Shape[] {
  return [...shapes, [cuff, "M30.5-8.5h13.5l1 8.5H28.5z"], ...HAND];
}

const SWORD: Shape[] = [
  [STEEL, "M35-23v-43l3-8 3 8v43z"],
  ["#8796a5", "M38-68v44", 0.7],
  [GOLD, "M29.5-24.5q8.5 3 17 0 2.5 2.5 0 4.5-8.5 2.5-17 0-2.5-2 0-4.5z"],
];

function sceptre({ trim }: Dress): Shape[] {
  return [
    [GOLD, "M36.3-8v-46h3.4v46z"],
    [GOLD, "M38-75c3.5 4 3.5 7 1.5 10 4-4 8.5 1 4 4h-11c-4.5-3 0-8 4-4-2-3-2-6 1.5-10z"],
    [trim, circle(38, -56.5, 4.6)],
    [GOLD, oval(38, -50.5, 4, 1.6) + oval(38, -34, 3.2, 1.6)],
    ["#fff", "M35.6-57.2q.4-1.8 2-2", 0.8],
  ];
}

const STEM: Shape[] = [
  ["#27633a", "M38-16q-2-16 1-32", 1.6],
  [GREEN, "M37.5-27q1-9 10-10-1 9-10 10zM37.5-33q-8-1-8-9 7 1 8 9z"],
];

function rose({ coat, shade }: Dress): Shape[] {
  return [
    ...STEM,
    [coat, "M39-61c4-4 9 0 7 4 5 2 3 9-2 8-1 5-9 5-10 0-5 1-7-6-2-8-2-4 3-8 7-4z"],
    [shade, circle(39, -53.5, 4)],
    [GOLD, circle(39, -53.5, 1.9)],
  ];
}

const TULIP: Shape[] = [
  ...STEM,
  [GOLD, "M39-65q7 7 0 18-7-11 0-18z"],
  ["#d63a45", "M39-46c-8 0-8-8-8-16 6 2 8 8 8 16zM39-46c8 0 8-8 8-16-6 2-8 8-8 16z"],
];

function fan({ trim }: Dress): Shape[] {
  return [
    [LINEN, "M38-17L24-42q13-12 26-1z"],
    [trim, "M24-42q13-12 26-1l-3 6.5q-10-8-19.5.8z"],
    [INK, "M38-17l-7.5-29.3M38-17l-.7-31M38-17l6.2-29.5", 0.5],
    beads(GOLD, "M27.5-40.5q10-8 20-.5", 2, 6.5),
  ];
}

const STAFF: Shape = ["#8a5a2f", "M36.5-8v-54h3v54z"];

function halberd({ trim }: Dress): Shape[] {
  return [
    STAFF,
    [STEEL, "M38-77l3 10-1.5 3v2q4 0 7.5-5 5 9 0 18-3.5-5-7.5-5v3h-3v-4l-7-3 7-3v-3L35-67z"],
    [trim, "M35.5-51h5l2.5 9q-5 2-10 0z"],
  ];
}

function pennant({ coat }: Dress): Shape[] {
  return [
    [coat, "M39-62q6 3 12 1l-5 7 5 8q-6 2-12-1z"],
    STAFF,
    [STEEL, "M38-77q6 10 0 15-6-5 0-15z"],
    [GOLD, oval(38, -62, 3.2, 1.5)],
  ];
}

function king(dress: Dress, hair: string, suit: string): Shape[] {
  const { coat, shade, trim } = dress;
  const forked = suit === "C" || suit === "D";
  const tip = forked ? "q-2 5-7 8l-4-4-4 4q-6-3-8-8" : "Q10-22 1.5-17-8-22-10.5-29";
  return [
    [coat, SHOULDERS],
    wash(shade, "M-43.6 0c0-7 2-13 6-17Q-33-8-33 0zM43.6 0c0-7-2-13-6-17Q33-8 33 0z"),
    beads(GOLD, "M-35-19q6 8 6 19M35-19q-6 8-6 19", 1.8, 3.6),
    [trim, "M-14-28h28V0h-28z"],
    [DARK_GOLD, "M-12-21q12 17 24 0", 3.6],
    beads(GOLD, "M-12-21q12 17 24 0", 2.8, 3.2),
    [
      LINEN,
      "M-7-31l-18 4q-5 2-5 5 9 6 9 22h11q-3-16 3-31zM7-31l18 4q5 2 5 5-9 6-9 22H10q3-16-3-31z",
    ],
    wash(
      INK,
      [
        [-22, -24],
        [-14, -21],
        [-18, -14],
        [-15, -7],
      ]
        .map(([x = 0, y]) => `M${x} ${y}l1.1 3.4h-2.2zM${-x} ${y}l1.1 3.4h-2.2z`)
        .join(""),
    ),
    [hair, "M-12-57c-5 5-4 11-5 15-4 4-2 11 4 10h26c6 1 8-6 4-10-1-4 0-10-5-15z"],
    [INK, "M-14-49q1 5-1 8-2 4 2 5M14-49q-1 5 1 8 2 4-2 5", 0.5],
    ...FACE,
    [hair, `M-11.5-45q2 6 7 7h12q3.5-2 4-7 3 8 1 16${tip}q-3-8-1-16z`],
    [INK, "M-7-34q0 5 2 8M-2-32q0 4 1 7M4.5-32q0 4-1 7M9-34q0 5-1.5 8", 0.45],
    wash("#b5403e", oval(1.7, -36, 2.6, 1.4)),
    [hair, "M1.8-39.8c-4-1.8-5 3-10 2 2 4.5 8 3 10 .3 2 2.7 7 4 9-.3-4 1-5-3.8-9-2z"],
    [trim, "M-12-60c-2-15 26-15 24 0z"],
    [GOLD, "M-13-57l-5-14q6 7 9.5-1Q-4-62 0-74q4 12 8.5 2 3.5 8 9.5 1l-5 14z"],
    [
      LINEN,
      circle(-18, -72, 1.8) +
        circle(-8.5, -73, 1.6) +
        circle(0, -75, 1.9) +
        circle(8.5, -73, 1.6) +
        circle(18, -72, 1.8),
    ],
    [DARK_GOLD, "M-13.8-59.5q13.8-3.5 27.6 0l-.8 5q-13-3.3-26 0z"],
    beads(LINEN, "M-10.5-57.5q10.5-2.4 21.5 0", 2.2, 4.2),
    [coat, "M0-68l2.2 3L0-62l-2.2-3z"],
    ...held(suit === "S" || suit === "H" ? SWORD : sceptre(dress), GOLD),
  ];
}

function queen(dress: Dress, hair: string, suit: string): Shape[] {
  const { coat, shade, trim } = dress;
  const flowers: Record<string, Shape[]> = { H: rose(dress), S: TULIP, D: rose(DRESS.C ?? dress) };
  return [
    [LINEN, "M-13-24C-24-28-29-36-27-46q4 3 6-2 5 4 9 0h24q4 4 9 0 2 5 6 2C29-36 24-28 13-24z"],
    beads(trim, "M-24.5-41q1 9 9 13M24.5-41q-1 9-9 13", 1.4, 3),
    [
      hair,
      "M0-66c-12 0-17 9-16 19 .5 6-4 9-3 15 .5 5 4 8 9 8h20c5 0 8.5-3 9-8 1-6-3.5-9-3-15 1-10-4-19-16-19z",
    ],
    ["#0005", "M-13.5-45q0 6-2 10-1 5 3 8M13.5-45q0 6 2 10 1 5-3 8", 0.6],
    [SKIN, "M-4.5-36v5q-1 4-16 7l5 13h31l5-13q-15-3-16-7v-5z"],
    [coat, "M-42 0c-3-14 5-26 20-25q6 11 22 11t22-11C37-26 45-14 42 0z"],
    wash(shade, "M-22 0q-4-12-2-22 5 8 11 9l3 13zM22 0q4-12 2-22-5 8-11 9l-3 13z"),
    [LINEN, "M-37-4q-1-11 5-16M-30-3q-2-9 2-17M37-4q1-11-5-16M30-3q2-9-2-17", 1.4],
    [trim, "M-12-15h24L8 0H-8z"],
    [GOLD, "M-23-25l3-1q6 9 20 9t20-9l3 1q-6 12.5-23 12.5T-23-25z"],
    beads(INK, "M-7-28q7 9 14.5 0", 2.9, 2.5),
    beads("#fff", "M-7-28q7 9 14.5 0", 2, 2.5),
    [trim, "M0-23l2 2.5L0-18l-2-2.5z"],
    ...FACE,
    [INK, "M-6.9-46.4l-1.2-1M9.4-46.5l1-1", 0.7],
    LIPS,
    [hair, "M2-62C-8-65-15-57-12.5-43-10-51-2-51 2-57c3 5 8 5 10 13 3-12-2-20-10-18z"],
    [GOLD, circle(-12, -39.5, 1.6) + circle(12, -39.5, 1.4)],
    [GOLD, "M-11-60l-3-8q5 3 7-3 4 4 7-3 3 7 7 3 2 6 7 3l-3 8q-11-4-22 0z"],
    [coat, oval(0, -66, 1.9, 2.4)],
    [
      LINEN,
      circle(-14, -69, 1.4) +
        circle(-7, -72, 1.4) +
        circle(0, -75, 1.6) +
        circle(7, -72, 1.4) +
        circle(14, -69, 1.4),
    ],
    ...held(flowers[suit] ?? fan(dress), LINEN),
  ];
}

/** The German pattern has an officer, the Ober, in place of the queen. */
function ober(dress: Dress, hair: string): Shape[] {
  const { coat, shade, trim } = dress;
  return [
    [coat, SHOULDERS],
    [STEEL, "M-19-26l12-4H7l12 4q4 14-1 26h-36q-5-12-1-26z"],
    wash("#a9b7c4", "M0-29h7l11.6 3.4Q22.5-12 17.6 0H0z"),
    [trim, "M-22-25l8-3L19-4l-1 4H8z"],
    beads(GOLD, "M-16-25L14-2", 1.8, 4),
    [GOLD, "M-20-26q-14 1-19 11 10-4 19-3zM20-26q14 1 19 11-10-4-19-3z"],
    beads(shade, "M-36-10v10M-28-12V0M28-12V0", 2, 4),
    [hair, "M-12-56c-4 5-4 14-2 20h27c3-6 3-15-1-20z"],
    NECK,
    [LINEN, "M-6-33l7 5 6-5 8 6-7 7-7-7-8 7-8-7z"],
    ...FACE,
    SMILE,
    [
      hair,
      "M1.8-40c-4-1.5-6 2-10-1.5 1 5.5 8 5 10 3 2 2 8 2.5 9.5-3-3.5 3.5-5.5 0-9.5 1.5zM-.8-34.5h5L2-27.5z",
    ],
    [LINEN, "M6-62c2-12 13-17 21-12-5 0-4 3-7 3 2 1 3 3 3 5-7-3-10 0-13 6z"],
    ["#3a3340", "M-11-58l2-16q9-3 18 0l2 16z"],
    [trim, "M-10.4-64q10.4-2 20.8 0l.6 6h-22z"],
    [GOLD, "M-2-65h5v6h-5z"],
    ["#3a3340", "M-22-58q6 2 22-1.5Q15-56 22-60q-2 8-22 6-18 3-22-4z"],
    ...held(SWORD, trim),
  ];
}

function jack(dress: Dress, hair: string, suit: string): Shape[] {
  const { coat, shade, trim } = dress;
  return [
    [trim, SHOULDERS],
    [GOLD, "M-38-3q0-11 5-16M-31-2q-1-12 4-20M38-3q0-11-5-16M31-2q1-12-4-20", 2.4],
    [coat, "M-23-25l16-5H7l16 5q-4 12-2 25h-42q2-13-2-25z"],
    wash(shade, "M0-29h7l15.4 4.3Q18.6-12 20.6 0H0z"),
    [GOLD, "M-22-24q4 12 2 24M22-24Q18-12 20 0", 1.8],
    [GOLD, "M-9-19h18M-9-14.5h18", 1.2],
    beads(LINEN, "M-9-19h18.5M-9-14.5h18.5", 2.4, 9),
    [hair, "M-12-58c-5 5-4 12-4.5 17-2 4 1 8 6 6h21c5 2 8-2 6-6-.5-5 .5-12-4.5-17z"],
    NECK,
    [
      LINEN,
      "M-6-32q6 5 12 0 9-1 10 3 1 4-4 3.5 0 4.5-5 3Q5-19 1-21.5-3-19-6-22.5q-5 1.5-5.5-3Q-17-25-16-29q1-4 10-3z",
    ],
    [INK, "M-11.5-25.5L-7-29M-6-22.5l3-5M1-21.5V-28M7-22.5l-3-5M12-25.5L7.5-29", 0.45],
    ...FACE,
    SMILE,
    [hair, "M-12.5-57h25v9q-2-2-2.5-5.5-4 1.5-7-.5-4 3-11 1.5-.5 5-4.5 8z"],
    [LINEN, "M3-64C5-76 19-80 28-71q-4-.5-5 1 4 2 4 7-3-3-6-2 2 2 1 6-6-9-15-3z"],
    [DARK_GOLD, "M6-64q7-11 17-7", 0.6],
    [coat, "M-13-55c-11 0-12-9-3-13 8-5 24-5 30 1 4 4 2 8-1 10z"],
    [shade, "M-17-59q1-5 5-8M-8-61q1-5 4-8M1-62q1-4 3-7", 1.3],
    [trim, "M-13.5-58q13-5 27-2.5l-.5 4.5q-13-2.5-26 2.5z"],
    [GOLD, circle(8, -60.5, 3)],
    ...held(suit === "C" || suit === "H" ? halberd(dress) : pennant(dress), LINEN),
  ];
}

export function courtFigure(rank: string, suit: string, withOber: boolean): Shape[] {
  const draw = rank === "K" ? king : rank === "J" ? jack : withOber ? ober : queen;
  return draw(DRESS[suit] as Dress, HAIR[rank + suit] as string, suit);
}
