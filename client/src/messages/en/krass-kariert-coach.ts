import type { ReasonTexts } from "../catalogue";
import { seated } from "./grammar";

function combination({ combination: kind, number }: Record<string, unknown>): string {
  if (kind === "pair" || kind === "triple") return `${kind} of ${number}s`;
  return `straight of ${kind === "straight-of-two" ? "two" : "three"} up to ${number}`;
}

// These must equal the server's sentences word for word, since those are checked for truth.
const sentences = {
  keeps: (values) => `It keeps a ${combination(values)} for later.`,
  "cannot-play": () => "Nothing in your hand can be played.",
  fits: (values) => `In that place, the card makes a ${combination(values)}.`,
  "last-cards": () => "It empties your hand.",
  joins: (values) => `Closing the gap joins a ${combination(values)}.`,
  "loose-card": ({ number }) => `The ${number} makes nothing with its neighbours.`,
  stop: () => "It wins the trick at once.",
  draw: () => "It need not beat anything, and costs you no reserve.",
  presses: ({ player }) =>
    `${seated(player)} has no reserve left. If the trick reaches them, they must play or lose the deal.`,
  cheapest: () => "It is your weakest play that beats those in the trick.",
} satisfies ReasonTexts;

export const reasons: ReasonTexts<keyof typeof sentences> = sentences;
