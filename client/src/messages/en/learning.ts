import { plural } from "./grammar";

export const hint = {
  title: "Hint",
  marked: "The best move is marked in your hand.",
  compare: "Compare the moves",
  close: "Put the hint away",
  memoryAid: "Memory aid",
  onlyOnTurn: "A hint comes on your turn.",
  thinking: "Thinking …",
  preparing: "The hint is being prepared. After a new installation that can take a minute.",
  tooClose: "Too close to tell from the top move.",
  basis:
    "Estimates from what you can see, against strong players. The top move is chosen for the whole match.",
};

export const review = {
  link: "Review",
  title: (game: string) => `Review: ${game}`,
  empty: "There is no finished deal to review.",
  fileGone: "This browser no longer keeps that file. Please open it again.",
  dealOption: (deal: number, outcome: string) => `Deal ${deal}: ${outcome}`,
  yourTurn: "It is your turn at the table.",
  toTable: "To the table",
  back: "Back to the review",
  working: "The expert is going through this deal …",
  preparing: "The review is being prepared. After a new installation that can take a minute.",
  mistakes: (count: number) =>
    count ? plural(count, { one: "# mistake", other: "# mistakes" }) : "No clear mistake",
  decisions: (count: number) => plural(count, { one: "in # decision", other: "in # decisions" }),
  legend: "after each decision",
  trick: (number: number) => `Trick ${number}.`,
  played: "Played",
  better: "Better",
  whyBetter: "Why it is better:",
  previousDeal: "Previous deal",
  nextDeal: "Next deal",
  show: "Show",
  tryAgain: "Try again",
  playAgain: "Play the same cards again",
  baseline: (real: string, expert: string) =>
    `In the original deal: ${real}. The expert with these cards, among strong bots: ${expert}.`,
  basis:
    "Each decision is judged by what could be known then, against strong players. A difference too small to measure is not a mistake.",
  replay: "Replay",
  move: "Move",
  previous: "One move back",
  next: "One move on",
  allOpen: "All hands open",
};
