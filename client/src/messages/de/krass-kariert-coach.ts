import type { Catalogue, ReasonTexts } from "../catalogue";
import { seated } from "./grammar";

type Texts = Catalogue["krassKariert"];

/** Name the combination as the object of a sentence. */
function combination({ combination: kind, number }: Record<string, unknown>): string {
  if (kind === "pair") return `ein ${number}er-Paar`;
  if (kind === "triple") return `einen ${number}er-Drilling`;
  return `eine ${kind === "straight-of-two" ? "Zweier" : "Dreier"}straße bis ${number}`;
}

export const reasons: ReasonTexts<keyof Texts["reasons"]> = {
  keeps: (values) => `So behältst du ${combination(values)} für später.`,
  "cannot-play": () => "Du kannst nichts spielen.",
  fits: (values) => `An dieser Stelle ergibt die Karte ${combination(values)}.`,
  "last-cards": () => "Damit bist du alle Handkarten los.",
  joins: (values) => `Die Nachbarn rücken zusammen und ergeben ${combination(values)}.`,
  "loose-card": ({ number }) => `Die ${number} passt zu keinem ihrer Nachbarn.`,
  stop: () => "Damit gewinnst du den Stich sofort.",
  draw: () => "Damit musst du nicht überbieten und sparst dir eine Reserve.",
  presses: ({ player }) =>
    `${seated(player)} hat keine Reserve mehr. Wer so an die Reihe kommt, muss spielen oder verliert die Runde.`,
  cheapest: () => "Billiger kannst du hier nicht überbieten.",
};
