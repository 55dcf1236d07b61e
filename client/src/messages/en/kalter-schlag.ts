import type { HouseRuleTexts, Subject } from "../catalogue";
import { capital, deals, list, named, plural } from "./grammar";
import { consequences, reasons } from "./kalter-schlag-coach";
import { principles } from "./kalter-schlag-principles";

const SUITS: Record<string, string> = {
  C: "clubs",
  S: "spades",
  H: "hearts",
  D: "diamonds",
  J: "jacks",
  // These are the suits of the German deck.
  gC: "acorns",
  gS: "leaves",
  gH: "hearts",
  gD: "bells",
  gJ: "Unters",
};
const RANKS: Record<string, string> = {
  T: "10",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
  gJ: "Unter",
  gQ: "Ober",
};
const points = (count: number) => plural(count, { one: "# point", other: "# points" });

export const kalterSchlag = {
  pitch:
    "Tricks for four, from Hamburg. Take as few points as you can, and double when you feel safe.",
  standing: "Penalty points",
  houseRules: {
    limit: {
      label: "Play to",
      about: "Whoever reaches this many points loses. As published, it is 2000.",
      summary: (limit) => `To ${limit}`,
      explanation: (limit) => `Whoever reaches ${limit} points loses.`,
      ending: (limit) => `${limit} points are reached: the match is over.`,
    } as HouseRuleTexts,
    scores_to_win: {
      label: "Penalties to win",
      about: "Take the penalty this often without losing, and you win. Hamburg plays with 5.",
      summary: (count) =>
        plural(count, { one: "Win with # penalty", other: "Win with # penalties" }),
      explanation: (count) =>
        `Whoever has taken the penalty in ${deals(count)} without losing wins, and all the others lose. If all four get there together, all lose.`,
      ending: (count) =>
        `Taking the penalty in ${deals(count)} without losing ends the match. Whoever did so wins, unless all four did.`,
    } as HouseRuleTexts,
    deals: {
      label: "Maximum deals",
      about: "After that many, the highest total loses.",
      summary: deals,
      explanation: (count) => `After ${deals(count)} at the latest, the highest total loses.`,
      ending: (count) => `The match ends after ${deals(count)}, and the highest total loses.`,
    } as HouseRuleTexts,
  },

  // These letters are printed in the cards' corners.
  indexLetters: {
    french: { J: "J", Q: "Q", K: "K", A: "A" },
    german: { J: "U", Q: "O", K: "K", A: "A" },
  },
  card: (rank: string, suit: string) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`,
  deck: "Deck",
  decks: { french: "French suits", german: "German suits" },
  autoplay: "Play for me",
  autoplays: { never: "Nothing", last: "The last card", forced: "Any forced card" },
  sortHand: "Sort my hand",
  highToLow: "High to low",
  lowToHigh: "Low to high",
  fourColours: "Four suit colours",

  dealer: "Dealer",
  limit: (limit: number) => `To ${limit}`,
  total: (count: number) => `${count} penalty points`,
  score: "Score",
  tricks: (count: number) =>
    count ? plural(count, { one: "# trick", other: "# tricks" }) : "no trick",
  dealsScored: (count: number, needed: number) => `${count} of ${needed} penalties needed to win`,
  anyCard: "Any card may be led.",
  follow: (suit: string) => `Follow ${SUITS[suit]}.`,
  led: (suit: string) => capital(`${SUITS[suit]} led.`),
  highest: (card: string, name: string) => `Highest: ${card} (${name}).`,
  choose: "Choose a card",
  play: (card: string, call: string | null) =>
    call ? `Play ${card} with ${call}` : `Play ${card}`,
  mustFollow: (suit: string) => `You must follow ${SUITS[suit]}`,
  jackIsNoSuit: (suit: string) => `That is a trump, not one of the ${SUITS[suit]}: follow suit`,
  played: (who: Subject, card: string, call: string | null) =>
    `${named(who)} played ${card}${call ? `: ${call}!` : "."}`,
  tookTrick: (who: Subject, count: number | null) =>
    `${named(who)} took the trick${count === null ? "" : `: ${points(count)}`}.`,

  result: {
    tookAll: (who: Subject) => `${named(who)} took every trick`,
    scored: (who: Subject, count: number) => `${named(who)} got ${count} penalty points`,
    allTricks: "All eight tricks!",
    crushing: "A crushing blow!",
    mostPointsScore: "Only whoever took the most card points gets a penalty.",
    othersScore: "Whoever takes every trick makes all the others pay.",
    // The next four are the steps of "44 points × 2 for Kontra = 88, rounded to 90".
    base: points,
    forCalls: (factors: string, calls: string[]) => `${factors} for ${list(calls)}`,
    forNoTrick: (who: Subject) => `× 2 as ${who.you ? "you" : named(who)} took no trick`,
    rounded: (exact: string, penalty: number) => `${exact}, rounded to ${penalty}`,
    cardPoints: "Card points",
    penalty: "Penalty",
    total: "Total",
  },

  coach: {
    memory: "The other players hold these cards, apart from the faded ones.",
    unseen: (suit: string, cards: string[]) => capital(`${SUITS[suit]}: ${list(cards) || "–"}`),
    cannotFollow: (who: Subject) => `Cannot follow: ${named(who)}`,
    withoutCall: "without a call",
    withCall: "and double",
    withMove: (card: string, doubles: boolean) => `with the ${card}${doubles ? " and a call" : ""}`,
    chance: (percent: number) => `${percent}% chance of the penalty`,
    jacksAreASuit: "The jacks are a suit of their own.",
    advice: (card: string, instead: string, call?: boolean) =>
      `Play the ${card}${instead && ` rather than the ${instead}`}${call ? ", and double" : call === false ? ", and do not double" : ""}`,
    regret: (count: number) => `Costs you about ${points(count)}`,
    worth: (count: number) => points(count),
    aboutWorth: "What it saves you in a deal, beside the other players",
    outcome: points,
  },
  reasons,
  consequences,
  principles,

  rules: {
    goal: "Four players, eight cards each. Points are bad: whoever takes the most in a deal adds them to their total. Whoever reaches 2000, or another number that you have agreed on, loses the match.",
    rankingHeading: "The cards, from high to low",
    germanDeck:
      "In the German deck, the Unter is the jack and the Ober is the queen. Acorns are clubs, leaves are spades, and bells are diamonds.",
    captions: {
      french: {
        jacks: "The jacks are the only trumps, and a suit of their own. Each is worth 2 points.",
        ranking: "The 10 comes second. Ace 11 points, ten 10, king 4, queen 3: 120 in all.",
        suit: "The king takes this: only spades count, as spades were led.",
        trump: "Any jack beats any other card.",
      },
      german: {
        jacks: "The Unters are the only trumps, and a suit of their own. Each is worth 2 points.",
        ranking: "The 10 comes second. Ace 11 points, ten 10, king 4, Ober 3: 120 in all.",
        suit: "The king takes this: only leaves count, as leaves were led.",
        trump: "Any Unter beats any other card.",
      },
    },
    trickHeading: "A trick",
    trick:
      "The dealer's left neighbour leads. Follow suit if you can; otherwise play anything. You never have to play higher. Whoever takes the trick leads the next.",
    callsHeading: "Doubling",
    calls:
      "Sure that somebody else will take the most? Double the score with your card to the first trick.",
    callsRuling:
      "Everyone can call once. The calls are Kontra, Re, Bock and Hirsch, in that order.",
    scoreHeading: "The score",
    score:
      "The highest total of card points is doubled for each call and for each player without a trick, then rounded to the nearest ten. But take all eight tricks, and everyone else scores 120, doubled only for calls.",
    scoreRuling:
      "A player without a trick doubles the scorer's points. 45 rounds up to 50. If several tie for the most points, each gets the full penalty. If several reach 2000 together, all of them lose.",
  },
};
