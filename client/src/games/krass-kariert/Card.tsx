import { t } from "../../messages";
import { doubleHeaded, imageUrl, paint, placed, type Shape } from "../../ui/art/drawing";
import { lettering } from "../../ui/art/lettering";
import { CARD_WIDTH, CardImage } from "../parts/CardImage";

const PAPER = "#fffdf7";

// Odd numbers are dark and even ones light, so that neighbours differ without their hue.
// Each entry is a card's ground and the ink of its number.
const COLOURS: Record<string, [ground: string, ink: string]> = {
  1: ["#2a4aa0", "#fff"],
  2: ["#ffd24d", "#553a00"],
  3: ["#bd2440", "#fff"],
  4: ["#9edafa", "#0d3b5e"],
  5: ["#187046", "#fff"],
  6: ["#ffb68a", "#642400"],
  7: ["#62379f", "#fff"],
  8: ["#c6e56c", "#2c4506"],
  9: ["#a9470f", "#fff"],
  10: ["#94e6d2", "#06463d"],
  11: ["#9b2277", "#fff"],
  12: ["#ffc4da", "#6d1238"],
  X: ["#211b30", "#ffd766"],
  S: [PAPER, "#c4221f"],
  D: [PAPER, "#17549c"],
};

const GROUND = "M-49-81h98q6 0 6 6v150q0 6-6 6h-98q-6 0-6-6v-150q0-6 6-6z";
// Stripes across and down make the checks, which are darkest where two cross.
const DOWN = [-44, -22, 0, 22, 44].map((x) => `M${x - 5.5}-81h11v162h-11z`).join("");
const ACROSS = [-66, -44, -22, 0, 22, 44, 66].map((y) => `M-55 ${y - 5.5}h110v11h-110z`).join("");
const DIAMOND = "M-4-47q4-4 8 0l43 43q4 4 0 8L4 47q-4 4-8 0L-47 4q-4-4 0-8z";
const OCTAGON = "M-4.1-10h8.2L10-4.1v8.2L4.1 10h-8.2L-10 4.1v-8.2z";
const NUMBERS = Array.from({ length: 12 }, (_, index) => index + 1);

const HAND: Shape[] = [
  ["#fff", "M-10 4v-20M-2.5 0v-22M5 0v-20M12.5 4v-17M-11 14l-9-13", 6.4],
  ["#fff", "M-13.2-2h28.9v11c0 9-5 15-14 15-7 0-11-3-15-8z"],
];

function colours(card: string): [string, string] {
  return COLOURS[card.startsWith("X") ? "X" : card] ?? ["#fff", "#000"];
}

/** The sign has a radius of 10. */
function stopSign(red: string): string {
  return paint([[red, OCTAGON]]) + placed("translate(.5) scale(.28)", paint(HAND));
}

function index(card: string): string {
  const [ground, ink] = colours(card);
  const text = card === "D" ? "+3" : card.replace(/^X(?=\d)/, "");
  const field = paint([[ground, "M-55-75q0-6 6-6h38.5v34q0 8-8 8H-55z"]]);
  if (card === "S") return field + placed("translate(-34 -60) scale(1.7)", stopSign(ink));
  // A line under the 6 and the 9 tells them apart when they are upside down.
  const line = text === "6" || text === "9" ? paint([[ink, "M-43-44.5h18v3h-18z"]]) : "";
  return field + lettering(text, ink, { x: -34, y: -48, size: 38, width: 37 }) + line;
}

function picture(card: string): string {
  const [ground, ink] = colours(card);
  if (card === "S") {
    return (
      placed("scale(4)", stopSign(ink)) + placed("scale(3.6)", paint([["#fff", OCTAGON, 0.5]]))
    );
  }
  if (card === "D") {
    const outline = "M-15-31h30q5 0 5 5v48q0 5-5 5h-30q-5 0-5-5v-48q0-5 5-5z";
    const drawn = paint([
      [ink, outline],
      ["#fff", outline, 2.5],
      ["#9edafa", "M0-15l10 13L0 11l-10-13z"],
    ]);
    return [-22, 0, 22].map((angle) => placed(`rotate(${angle} 0 48)`, drawn)).join("");
  }
  if (card.startsWith("X")) {
    const rays = NUMBERS.map((number) =>
      placed(
        `rotate(${number * 30})`,
        paint([[colours(String(number))[0], "M0-50l6 10-6 10-6-10z"]], "#fff"),
      ),
    );
    return rays.join("") + lettering("X", ink, { x: 0, y: 17, size: 48 });
  }
  const size = card.length > 1 ? 43 : 54;
  return [
    paint([[PAPER, DIAMOND]]),
    placed("scale(.9)", paint([[ground, DIAMOND, 1.5]])),
    lettering(card, ink === "#fff" ? ground : ink, { x: 0, y: size * 0.35, size }),
  ].join("");
}

/** The second version is for a card that is half covered, whose picture would be cut through. */
function drawCard(card: string): string {
  const [ground, ink] = colours(card);
  // The two cards on white paper get bolder checks, or they would look pale beside the others.
  const stripe = ink === "#fff" ? "#ffffff2b" : `${ink}${ground === PAPER ? "70" : "1f"}`;
  const checks = paint([
    [ground, GROUND],
    [stripe, DOWN],
    [stripe, ACROSS],
  ]);
  const ornament = placed("translate(-33 6) scale(.24)", paint([[ink, DIAMOND]]));
  return (
    placed(`translate(${-CARD_WIDTH / 2})`, checks + doubleHeaded(index(card)) + picture(card)) +
    placed(`translate(${CARD_WIDTH / 2})`, checks + index(card) + ornament)
  );
}

export function Card({ card }: { card: string }) {
  return (
    <CardImage id={`kariert ${card}`} look="kariert" versions={2} draw={() => drawCard(card)} />
  );
}

function drawTile(card: string): string {
  const [ground, ink] = colours(card);
  const outline = "M-11-18h22q3 0 3 3v30q0 3-3 3h-22q-3 0-3-3v-30q0-3 3-3z";
  const sign =
    card === "S"
      ? placed("scale(1.2)", stopSign(ink))
      : lettering(card === "D" ? "+3" : card, ink, { x: 0, y: 8, size: 23, width: 22 });
  return (
    paint([
      [ground, outline],
      [PAPER, outline, 2],
    ]) + sign
  );
}

/** A tile is a card small enough to lie beside a name. */
export function Tile({ card }: { card: string }) {
  return <img class="tile" src={imageUrl(`tile ${card}`, 30, 38, () => drawTile(card))} alt="" />;
}

export function cardName(card: string): string {
  const announced = card.match(/^X(\d+)/)?.[1];
  if (announced) return t.krassKariert.xAs(announced);
  return { S: t.krassKariert.stop, D: t.krassKariert.draw }[card] ?? card;
}
