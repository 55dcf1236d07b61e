import { plural } from "./grammar";

export default {
  title: (game: string) => `Review: ${game}`,
  empty: "There is no finished deal to review.",
  fileGone: "That file has not been opened in this browser. You can open it from the menu.",
  dealOption: (deal: number, outcome: string) => `Deal ${deal}: ${outcome}`,
  previousDeal: "Previous deal",
  nextDeal: "Next deal",
  yourTurn: "It is your turn at the table.",
  toTable: "To the table",
  working: "The expert is going through this deal …",
  withheld: "You can replay and share these cards once nobody can play them any more.",
  preparing: "The review is being prepared. After a new installation that can take a minute.",

  allDecisions: "All decisions",
  mistakes: (count: number) =>
    count ? plural(count, { one: "# mistake", other: "# mistakes" }) : "No clear mistake",
  decisions: (count: number) => plural(count, { one: "in # decision", other: "in # decisions" }),
  grades: { best: "The best move", fine: "Good enough", mistake: "A mistake" },
  aboutGrades: {
    best: "A hint would have named this very move.",
    fine: "A hint would have named another move, but this one is no clear mistake.",
  },
  finding: "This decision",
  mistakeOf: (number: number, count: number) => `${number} of ${count}`,
  previousMistake: "Previous mistake",
  nextMistake: "Next mistake",
  played: "Played",
  better: "Better",
  hinted: "The hint",
  tryAgain: "Try again",

  summary: "This deal",
  thisTime: (outcome: string) => `The result this time: ${outcome}.`,
  playAgain: "Play the same cards again",
  basis:
    "Each decision is judged by what could be known then, so bad luck is no mistake. Nor is a difference too small to measure.",

  share: "Share this deal",
  link: "Link to this deal",
  aboutSharing:
    "The link shows this deal with all cards, but with nobody's name. It leads nobody to your table or your seat.",

  replay: "Replay",
  move: "Move",
  previous: "One move back",
  next: "One move on",
  allOpen: "All hands open",
};
