import type { ReasonTexts } from "../catalogue";
import { seated } from "./grammar";

const SUITS: Record<string, string> = {
  C: "club",
  S: "spade",
  H: "heart",
  D: "diamond",
  J: "jack",
  gC: "acorn",
  gS: "leaf card",
  gH: "heart",
  gD: "bell",
  gJ: "Unter",
};
const one = (suit: unknown) => SUITS[String(suit)];

// These must equal the server's sentences word for word, since those are checked for truth.
const sentences = {
  "low-hand": ({ count }) => `Double with this hand: ${count} of your cards are 7s, 8s or 9s.`,
  "empties-suit": ({ suit }) =>
    `It is your last ${one(suit)}: if ${one(suit)}s are led later, you may play any card.`,
  "safe-lead": ({ suit }) =>
    `Every ${one(suit)} that the others hold is higher, so one of them must take this trick.`,
  "low-lead": ({ suit, higher, count }) =>
    `${higher} of the ${count} ${one(suit)}s that the others hold are higher.`,
  "top-card": ({ suit }) =>
    `It is the highest ${one(suit)} left, so you can never play it under another.`,
  "avoids-void": ({ player, suit }) =>
    `${seated(player)} has no ${one(suit)}s, and could play any card if you led one.`,
  "stops-all-tricks": ({ player }) =>
    `${seated(player)} has every trick so far. Taking one keeps them from getting all eight.`,
  "cheap-trick": ({ points }) =>
    `It takes the trick while that is cheap, with ${points} of the 120 points in it.`,
  "cannot-duck": () => "Every card that you may play beats those in the trick.",
  "sheds-points": ({ points }) => `It puts ${points} points on a trick that somebody else takes.`,
  "highest-duck": () =>
    "Of the cards that you may play without beating those in the trick, none ranks higher.",
  ducks: () => "It cannot take this trick.",
} satisfies ReasonTexts;

export const reasons: ReasonTexts<keyof typeof sentences> = sentences;
