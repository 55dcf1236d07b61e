import type { Catalogue, ReasonTexts } from "../catalogue";
import { SUITS, seated } from "./grammar";

type Texts = Catalogue["kalterSchlag"];

const name = (suit: unknown) => SUITS[String(suit)];

export const reasons: ReasonTexts<keyof Texts["reasons"]> = {
  "low-hand": ({ count }) =>
    `Mit diesem Blatt kannst du verdoppeln: ${count} deiner Karten sind Luschen.`,
  "empties-suit": ({ suit }) => `Danach bist du in ${name(suit)} frei und kannst abwerfen.`,
  "safe-lead": ({ suit }) =>
    `Was die anderen in ${name(suit)} haben, ist höher: Diesen Stich bekommt einer von ihnen.`,
  "low-lead": ({ suit, higher, count }) =>
    `Die anderen haben noch ${count} Karten in ${name(suit)}, und ${higher} davon sind höher.`,
  "top-card": ({ suit }) =>
    `Das ist jetzt die höchste Karte in ${name(suit)}: Mit ihr kommst du in dieser Farbe nicht mehr drunter.`,
  "avoids-void": ({ player, suit }) =>
    `${seated(player)} ist in ${name(suit)} frei und könnte darauf jede Karte legen.`,
  "stops-all-tricks": ({ player }) =>
    `${seated(player)} hat bisher alle Stiche. Mit diesem verhinderst du den Durchmarsch.`,
  "cheap-trick": ({ points }) =>
    `Nimm den Stich, solange er billig ist: Er kostet dich ${points} der 120 Augen.`,
  "cannot-duck": () => "Egal, was du spielst: Du kommst nicht drunter.",
  "sheds-points": ({ points }) =>
    `So wirst du ${points} Augen los, und den Stich bekommt ein anderer.`,
  "highest-duck": () => "Mit einer höheren Karte kannst du hier nicht drunterbleiben.",
  ducks: () => "Damit bekommst du diesen Stich nicht.",
};
