import type { Consequences, ReasonTexts } from "../catalogue";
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

// These must equal the server's words, since those are checked against real play.
const labels = {
  "takes-trick": () => "You take this trick",
  "trick-points": () => "Card points that you take in this trick, on average",
  sheds: () => "Card points that you get rid of now, on average",
  void: ({ player }) => `${seated(player)} cannot follow suit, and the trick is yours`,
  "goes-higher": ({ player, card }) => `${seated(player)} takes this trick with the ${card}`,
  "empties-suit": ({ suit }) => `You have no ${SUITS[suit ?? ""]} left`,
  "lowest-left": ({ suit }) => `Your lowest ${SUITS[suit ?? ""]} left`,
  "kept-card": () => "The card that you keep instead takes a later trick",
  "later-suit": ({ suit }) => `Later you take a trick in which a ${SUITS[suit ?? ""]} is led`,
  "later-points": () => "Card points that you take later, on average",
  "last-trick": () => "You take the last trick",
  "no-more-tricks": () => "You take no later trick",
  "takes-all": () => "You take all eight tricks",
  "other-takes-all": () => "Somebody else takes all eight tricks",
  trickless: () => "Somebody takes no trick at all, which doubles the penalty",
  penalty: () => "You get the penalty",
  "own-penalty": () => "Your penalty, on average",
  "others-penalty": () => "Each other player's penalty, on average",
  "call-pays": ({ chance }) =>
    `Doubling pays: you get the penalty ${chance}% of the time, and otherwise your call doubles somebody else's.`,
  "call-backfires": ({ chance }) =>
    `Better not double: ${chance}% of the time, the doubled penalty is your own.`,
} satisfies ReasonTexts;

export const reasons: ReasonTexts<keyof typeof labels> = labels;

export const consequences: Consequences = {
  close: ({ values: { chance, next }, withOther }) =>
    `There is no clear favourite: your chance of the penalty is ${chance}%, and ${next}% ${withOther}.`,
  "own-penalty": ({ best, other, withOther }) =>
    `Your penalty then averages ${best} points, and ${other} ${withOther}.`,
  "trick-points": ({ best, other, withOther }) =>
    `In this trick you then take about ${best} card points, and about ${other} ${withOther}.`,
  "later-points": ({ best, other, withOther }) =>
    `In later tricks you then take about ${best} card points, and about ${other} ${withOther}.`,
  "empties-suit": ({ values }) =>
    `You then have no ${SUITS[values.suit ?? ""]} left, and can throw when one is led.`,
  "lowest-left": ({ best }) => `You keep the ${best}, to stay under a later trick.`,
  "others-penalty": ({ withOther }) => `On average that costs the others more than ${withOther}.`,
};
