// Bots have the names of birds, and their faces. People are other animals, one for each seat.
import { circle, imageUrl, oval, paint, type Shape, wash } from "./drawing";

const DARK = "#2a2226";
const CREAM = "#fff6e6";

function ground(colour: string): Shape {
  return [colour, "M-32-32h64v64h-64z"];
}

function eyes(apart: number, y: number, ring?: string): Shape[] {
  const pair = (radius: number, dx = 0, dy = 0) =>
    circle(dx - apart, y + dy, radius) + circle(dx + apart, y + dy, radius);
  return [...(ring ? [wash(ring, pair(4.4))] : []), [DARK, pair(3)], ["#fff", pair(1, 1, -1)]];
}

const BIRD = "M-27 33C-27 18-22 12-21 0c1-14 9-22 21-22s20 8 21 22c1 12 6 18 6 33z";
const CAP = "M-20.7-3C-19-15-11-22 0-22S19-15 20.7-3C12-11 5-8 0-1-5-8-12-11-20.7-3z";
const BREAST = "M-18 33c0-12 8-18 18-18s18 6 18 18z";
const CHEEKS = oval(-11, 4, 9, 8.5) + oval(11, 4, 9, 8.5);
const TUFT = "M-3-21q-3-6 1-8 0 4 2 5 1-4 6-4-3 3-2 7z";

function beak(upper: string, lower: string): Shape[] {
  return [
    [lower, "M-4.5 5L0 13l4.5-8z"],
    [upper, "M-6 4.5Q0-4 6 4.5L0 9z"],
  ];
}

const BIRDS: Record<string, Shape[]> = {
  Zeisig: [
    ground("#7fb7a4"),
    ["#c9cf3f", BIRD],
    ["#f8e566", CHEEKS + BREAST],
    ["#33352a", CAP + TUFT],
    ...eyes(10, 0),
    ...beak("#8d7c6a", "#5f5246"),
  ],
  Amsel: [
    ground("#f3c877"),
    ["#312d38", BIRD + TUFT],
    ["#474252", BREAST],
    ...eyes(10, -3, "#ffc933"),
    ...beak("#ffac1f", "#dd7d0c"),
  ],
  Fink: [
    ground("#bfe0c2"),
    ["#cf6f47", BIRD],
    ["#eda27b", CHEEKS + BREAST],
    ["#5f7fa3", CAP + TUFT],
    ...eyes(10, 0),
    ...beak("#66707f", "#434b58"),
  ],
  Meise: [
    ground("#f4b3a6"),
    ["#24407a", BIRD],
    ["#fbd640", "M-27 33q0-9 3-17 12 6 22 3l-1 14zM27 33q0-9-3-17-12 6-22 3l1 14z"],
    ["#fff", oval(0, -1, 19.5, 15)],
    ["#3f8fdc", `M-18-11C-14-18-8-22 0-22s14 4 18 11Q0-15-18-11z${TUFT}`],
    ["#24407a", "M-20-3l14 2M20-3L6-1", 2],
    ...eyes(9.5, -2),
    ...beak("#4a4a58", "#2c2c38"),
  ],
  Spatz: [
    ground("#a9d3ee"),
    ["#b99a76", BIRD],
    [CREAM, CHEEKS],
    ["#e2d3bb", BREAST],
    ["#7f4626", CAP + TUFT],
    ["#3b3030", "M-4 8h8l4 13q-8 6-16 0z"],
    ...eyes(10, 0),
    ...beak("#e0b25e", "#b3842f"),
  ],
};

const SHOULDERS = "M-24 33q2-16 24-16t24 16z";

function snout(y: number, nose = DARK): Shape[] {
  return [
    [DARK, `M0 ${y + 2}v3m-4.5 0q2.5 3 4.5 0 2 3 4.5 0`, 1.1],
    [nose, `M-3.6 ${y - 1.5}q3.6-2 7.2 0-.5 4-3.6 4.5-3.1-.5-3.6-4.5z`],
  ];
}

const FOX: Shape[] = [
  ground("#9fd3cf"),
  ["#2d5d8c", SHOULDERS],
  ["#d9622b", "M-20-4q-4-14-1-23 10 3 16 12zM20-4q4-14 1-23-10 3-16 12z"],
  ["#59291c", "M-17-10q-2-7-1-12 5 2 8 7zM17-10q2-7 1-12-5 2-8 7z"],
  ["#ee7d35", "M0-18c13 0 20 9 24 23C17 15 8 20 0 21-8 20-17 15-24 5c4-14 11-23 24-23z"],
  [CREAM, "M-24 5C-14-1-5 3 0 11 5 3 14-1 24 5 17 15 8 20 0 21-8 20-17 15-24 5z"],
  ...eyes(9, -2),
  ...snout(11),
];
const BEAR: Shape[] = [
  ground("#f6d68a"),
  ["#b23a3a", SHOULDERS],
  ["#7d4f30", circle(-16, -16, 8) + circle(16, -16, 8)],
  ["#d3a279", circle(-16, -16, 4) + circle(16, -16, 4)],
  ["#94613b", oval(0, 1, 22, 20)],
  ["#ecc9a2", oval(0, 9, 10.5, 9)],
  ...eyes(9.5, -3),
  ...snout(6),
];
const HARE: Shape[] = [
  ground("#c3b5e6"),
  ["#2e7d5b", SHOULDERS],
  ["#e9dfd2", oval(-9, -18, 6, 15) + oval(9, -18, 6, 15)],
  ["#f0a9a9", oval(-9, -18, 2.8, 10) + oval(9, -18, 2.8, 10)],
  ["#f7efe4", oval(0, 6, 19, 17)],
  ["#f8c6bf", oval(-12, 10, 3.6, 2.4) + oval(12, 10, 3.6, 2.4)],
  ...eyes(8, 3),
  ...snout(10, "#d9727c"),
];
const BADGER: Shape[] = [
  ground("#b7dc94"),
  ["#d98a23", SHOULDERS],
  ["#44414b", circle(-17, -14, 6) + circle(17, -14, 6)],
  [CREAM, "M0-19c15 0 23 11 23 21C23 12 10 21 0 21S-23 12-23 2c0-10 8-21 23-21z"],
  ["#44414b", "M-5-18.5Q-4 0-6 12-15 8-17-2q0-8 3-12.5zM5-18.5Q4 0 6 12 15 8 17-2q0-8-3-12.5z"],
  ...eyes(10, -1, CREAM),
  ...snout(11),
];
const CAT: Shape[] = [
  ground("#f5b9c6"),
  ["#5b3f94", SHOULDERS],
  ["#7e8796", "M-21-2q-2-14 1-23 9 3 14 10zM21-2q2-14-1-23-9 3-14 10z"],
  ["#f3c3c3", "M-18-10q0-6 1-10 4 2 7 6zM18-10q0-6-1-10-4 2-7 6z"],
  ["#98a1b0", oval(0, 2, 22, 19)],
  ["#667081", "M0-16v7M-6-15l1 5M6-15l-1 5", 2],
  [CREAM, oval(0, 11, 9, 7)],
  [CREAM, "M-11 9l-13-2M-11 12l-12 3M11 9l13-2M11 12l12 3", 0.8],
  ...eyes(9.5, -1, "#d8e66b"),
  ...snout(8, "#d9727c"),
];
const FROG: Shape[] = [
  ground("#f7dfa0"),
  ["#b8402f", SHOULDERS],
  ["#5da443", oval(0, 4, 24, 17)],
  ["#5da443", circle(-12, -12, 9) + circle(12, -12, 9)],
  ...eyes(12, -12, CREAM),
  ["#24471c", "M-14 7Q0 18 14 7M-3 1v.5M3 1v.5", 1.6],
];
const PIG: Shape[] = [
  ground("#a9dcd6"),
  ["#2c5c8f", SHOULDERS],
  ["#de8490", "M-20-5q-6-9-4-17 10 0 16 7zM20-5q6-9 4-17-10 0-16 7z"],
  ["#f4b0b4", oval(0, 2, 22, 20)],
  ["#de8490", oval(0, 9, 9, 7)],
  ["#7c3440", oval(-3.2, 9, 1.5, 2.4) + oval(3.2, 9, 1.5, 2.4)],
  ...eyes(10, -3, CREAM),
];
const PANDA: Shape[] = [
  ground("#c8bdf0"),
  ["#2f7d55", SHOULDERS],
  ["#2f2d35", circle(-16, -15, 7.5) + circle(16, -15, 7.5)],
  [CREAM, oval(0, 2, 22, 20)],
  ["#2f2d35", oval(-9.5, 0, 6, 7) + oval(9.5, 0, 6, 7)],
  ...eyes(9.5, -1, CREAM),
  ...snout(10),
];
const ANIMALS = [FOX, BEAR, HARE, BADGER, CAT, FROG, PIG, PANDA];

export function faceUrl(name: string, seat: number): string {
  const bird = Object.hasOwn(BIRDS, name);
  const shapes = (bird ? BIRDS[name] : ANIMALS[seat % ANIMALS.length]) ?? [];
  return imageUrl(`face ${bird ? name : seat}`, 64, 64, () => paint(shapes));
}

export function Face({ name = "", seat }: { name?: string; seat: number }) {
  return <img class="face" src={faceUrl(name, seat)} alt="" />;
}
