import type { Consequences, ReasonTexts } from "../catalogue";
import { plural, seated } from "./grammar";

const plays = (count: number) => plural(count, { one: "# play", other: "# plays" });

// These must equal the server's words, since those are checked against real play.
const labels = {
  "wins-trick": () => "You win this trick",
  draws: () => "You win this trick and must draw cards",
  "out-now": () => "You are out after this trick",
  "other-stuck": ({ player }) => `${seated(player)} gets stuck in this trick and loses`,
  "anybody-stuck": () => "Another player gets stuck in this trick and loses",
  "other-reserve": ({ player }) => `${seated(player)} takes a reserve in this trick`,
  "other-wins": ({ player }) => `${seated(player)} wins this trick`,
  "reserves-left": () => "Reserves that you have left",
  "plays-needed": () => "Plays that you need to empty your hand",
  strongest: () => "Your best combination afterwards",
  keeps: ({ card }) => `You keep your ${card}`,
  "reserve-next": () => "You take a reserve in the next trick",
  "wins-next": () => "You win the next trick",
  "stuck-soon": () => "You get stuck within the next two tricks",
  "no-reserves": () => "You run out of reserves",
  "goes-out": () => "You get rid of all your cards",
  "last-holder": () => "You are the last one left with cards",
  penalty: () => "You lose the deal",
} satisfies ReasonTexts;

export const reasons: ReasonTexts<keyof typeof labels> = labels;

export const consequences: Consequences = {
  certain: () => "It is certain: with this move you cannot lose the deal.",
  close: ({ values: { chance, next }, withOther }) =>
    `There is no clear favourite: your risk of losing is ${chance}%, and ${next}% ${withOther}.`,
  "way-out": ({ values: { plays: way, count, longer }, withOther }) =>
    count
      ? `You then need ${plays(Number(count))} (${way}), and ${longer} ${withOther}.`
      : "That empties your hand.",
  "combinations-left": ({ values }) => `You then have ${values.plays} to answer with.`,
  "singles-left": ({ values }) =>
    values.count ? `Your single cards are then: ${values.plays}.` : "You then have no single card.",
  fits: ({ values }) =>
    values.count
      ? `There it makes ${values.plays}.`
      : "The other place would break up a combination.",
  keeps: ({ values }) => `That way you keep your ${values.card} for later.`,
  "plays-needed": ({ values: { best, other }, withOther }) =>
    best
      ? `You then need ${plays(Number(best))} to go out, and ${other} ${withOther}.`
      : "That empties your hand.",
  "reserves-left": () => "That way you keep a reserve for later.",
  strongest: ({ best }) => `That way you have the ${best} to answer with later.`,
  penalty: ({ best, other, withOther }) =>
    `Your risk of losing the deal is then ${best}, and ${other} ${withOther}.`,
};
