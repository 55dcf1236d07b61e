import type { KariertCombination as Combination } from "../../wire";
import type { HouseRuleTexts, Subject } from "../catalogue";
import { capital, cards, deals, list, named, plural } from "./grammar";
import { consequences, reasons } from "./krass-kariert-coach";
import { principles } from "./krass-kariert-principles";

const KINDS: Record<string, string> = {
  single: "single",
  "straight-of-two": "straight of two",
  pair: "pair",
  "straight-of-three": "straight of three",
  triple: "triple",
  stop: "Stop",
  draw: "Draw",
};
const chips = (count: number) => plural(count, { one: "# chip", other: "# chips" });

function combination({ kind, number }: Combination): string {
  if (number === null) return KINDS[kind] ?? kind;
  if (kind === "single") return `single ${number}`;
  if (kind === "pair" || kind === "triple") return `${kind} of ${number}s`;
  return `straight ${number - (kind === "straight-of-two" ? 1 : 2)}–${number}`;
}

export const krassKariert = {
  pitch: "For three to five. Get rid of your cards, but never re-sort your hand.",
  standing: "Chips left",
  houseRules: {
    chips: {
      label: "Chips each",
      about: "A lost deal costs one. As published, there are 3.",
      summary: chips,
      explanation: (count) =>
        `Everyone starts with ${chips(count)}. Whoever must pay and has none left loses.`,
      ending: () => "No chip was left to pay with: the match is over.",
    } as HouseRuleTexts,
    deals: {
      label: "Maximum deals",
      about: "After that many, the fewest chips lose.",
      summary: deals,
      explanation: (count) => `After ${deals(count)} at the latest, the fewest chips lose.`,
      ending: (count) => `The match ends after ${deals(count)}, and the fewest chips lose.`,
    } as HouseRuleTexts,
  },

  stop: "Stop",
  draw: "Draw",
  xAs: (number: string) => `X as ${number}`,
  xPair: "Pair",
  xStraight: "Straight",
  kind: (kind: string) => capital(KINDS[kind] ?? kind),

  chips,
  noChips: "no chips",
  out: "Out!",
  reserve: "Reserve",
  reserves: (names: string[]) => (names.length ? `Reserves: ${list(names)}` : "No reserve"),
  draws: (count: number) => plural(count, { one: "# Draw", other: "# Draws" }),
  toPlace: (count: number) => `${cards(count)} to place.`,
  anythingGoes: "Anything may be played.",
  toBeat: (best: Combination, name: string) => `To beat: ${combination(best)} (${name}).`,
  choose: "Choose cards",
  mustTakeReserve: "Nothing beats it: take a reserve",
  play: (own: Combination) => `Play ${combination(own)}`,
  mustBeAlone: "Stop and Draw are played alone",
  noCombination: "Not a pair, triple or straight",
  equal: "Equal is not enough",
  tooLow: (own: Combination, best: Combination) =>
    `A ${combination(own)} does not beat a ${combination(best)}`,
  weakerKind: (own: string, best: string) => `A ${KINDS[own]} does not beat a ${KINDS[best]}`,
  take: "Take",
  takeReserve: (card: string) => `Take reserve ${card}`,
  furtherLeft: "Further left",
  furtherRight: "Further right",
  howToPlace: "Tap or drag to place it. ▼ marks a combination.",
  place: "Put it here",
  joins: (made: Combination) => `makes ${combination(made)}`,
  splits: (broken: Combination) => `splits ${combination(broken)}`,
  joinsNothing: "no combination",
  played: (who: Subject, play: Combination, withX: boolean) =>
    `${named(who)} played ${combination(play)}${withX ? " with X" : ""}.`,
  tookReserve: (who: Subject, card: string) => `${named(who)} took the reserve ${card}.`,
  wonTrick: (who: Subject, toDraw: number) =>
    `${named(who)} won the trick${toDraw ? ` and must draw ${toDraw}` : ""}.`,
  drew: (who: Subject, card: string | null) =>
    `${named(who)} drew a card${card ? `: ${card}` : ""}.`,
  wentOut: (who: Subject) => `${named(who)} went out.`,

  result: {
    lostDeal: (who: Subject) => `${named(who)} lost the deal`,
    stuck: (who: Subject) => `${named(who)} could neither play nor take a reserve.`,
    lastHolder: "Nobody else had cards left.",
    allEmpty: "All hands were empty after the same trick, and only its winner is safe.",
    paidLastChip: (who: Subject) =>
      `${named(who)} paid the last chip. One more lost deal loses the match.`,
    thisDeal: "This deal",
    lost: "lost",
    safe: "safe",
  },

  coach: {
    memory: "Played so far. There are four of each number, and two of each special card.",
    farLeft: "far left",
    farRight: "far right",
    between: (left: string, right: string) => `between ${left} and ${right}`,
    reserveAt: (gap: string) => `Reserve: ${gap}`,
    chanceToLose: (percent: number) => `${percent}% chance of losing the deal`,
    withCards: (cards: string) => `with the ${cards}`,
    withReserve: (card: string) => `with the reserve ${card}`,
    nthPlace: (gap: string, place: number) => `${gap} (place ${place})`,
    playAdvice: (cards: string, instead: string) =>
      `Play the ${cards}${instead && ` rather than the ${instead}`}`,
    reserveAdvice: (card: string, gap: string) => `Take the reserve ${card}, and put it ${gap}`,
    placeAdvice: (card: string, gap: string) => `Put the ${card} ${gap}`,
    regret: (risk: number, best: number) => `Risk of losing: ${risk}% instead of ${best}%`,
    worth: (points: number) => `${points.toFixed(1)} percentage points`,
    aboutWorth: "How much it lowers your risk of losing a deal",
  },
  reasons,
  consequences,
  principles,

  rules: {
    goal: "Get rid of your cards, but never sort them. You can play one to three cards only if they lie side by side.",
    gapExample: "Play the 3, and you have a pair.",
    rankingHeading: "From weak to strong",
    ranking:
      "Within a kind, higher numbers win; equal is not enough. A straight may lie in any order, but 12 does not join 1.",
    trickHeading: "A trick",
    trick:
      "The leader plays anything. Then everyone has one turn: beat the best play, or take one of your two reserves and put it anywhere in your hand. The best play leads next.",
    trickRuling:
      "Reserves lie face up. The leader must play, and so must anyone who can and has no reserve. If the winner is out, the lead goes to whoever made the next best play and still has cards, or else to the first player on the winner's right who has cards.",
    specialHeading: "Special cards",
    x: "X is any number you like.",
    stop: "Stop wins the trick at once.",
    draw: "Draw need not beat anything. The trick's winner takes three cards for it.",
    specialRuling:
      "Two X may go together. Cards are drawn and placed one at a time, even after a Stop or your last card. If a trick holds only Draws, the first one wins it.",
    losingHeading: "Losing",
    losing:
      "You lose a deal, and a chip, if you can neither play nor take a reserve, or if only you still hold cards. If all hands empty in one trick, all who played in it lose except its winner. The loser leads next. Lose a deal with no chip left, and you lose the match.",
    losingRuling:
      "Cards are counted only when a trick is complete, and having to draw counts as holding cards.",
    credit:
      "Krass Kariert is a game by Katja Stremmel, published by Amigo. This table is unofficial.",
  },
};
