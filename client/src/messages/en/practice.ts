import { plural } from "./grammar";

const percent = (share: number) => `${Math.round(share * 100)}%`;

export default {
  progress: "Your progress",
  games: "Games",
  nothingYet:
    "Play a few deals. The expert looks at each of your decisions afterwards, and here you see what they cost.",
  reviewing: "The expert is still looking at some of your deals …",
  perDeal: (deals: number) =>
    plural(deals, {
      one: "is what your decisions cost in your one deal so far.",
      other: "is what your decisions cost in a deal, over your last # deals.",
    }),
  aided: (deals: number) =>
    plural(deals, {
      one: "One deal with a hint or a move taken back is not counted.",
      other: "# deals with a hint or a move taken back are not counted.",
    }),
  tooFew: "It takes more deals to tell how you compare with the bots.",
  between: (low: string, high: string) => `In the long run that is likely ${low} to ${high}.`,
  aheadOf: (level: string) => `You are clearly ahead of the level “${level}”.`,
  behind: (level: string) => `The level “${level}” is clearly ahead of you.`,
  aboutChart: (deals: number) =>
    `The higher a dot, the less you gave away. It stands for ${plural(deals, { one: "one deal", other: "about # deals" })}.`,
  aboutBars: "Its bar shows how uncertain that is.",
  howMeasured: "How is this measured?",
  method:
    "Each of your moves is compared with the one that the hint would give, in many ways the unseen cards could lie. So luck plays no part. One blunder counts only up to a limit, except in the list of themes. A group's duplicate deals are left out. The bots were measured at a table of four. A bar holds the true value about 19 times in 20.",
  practice: "Practice",
  aboutPuzzles: "Solve puzzles from real play. Your own mistakes will come back here too.",
  costliest: (theme: string, share: number) =>
    `“${theme}” costs you most: ${percent(share)} of what your recent mistakes cost.`,
  practise: "Solve puzzles",
  practiseDue: (count: number) =>
    plural(count, {
      one: "Practise # puzzle that is due",
      other: "Practise # puzzles that are due",
    }),
  mistakes: (count: number, share: number) =>
    `${plural(count, { one: "# mistake", other: "# mistakes" })}, ${percent(share)} of the cost`,
  solvedOf: (solved: number, total: number) => `${solved} of ${total} solved`,
  solvedInAll: (solved: number) =>
    `${plural(solved, { one: "# puzzle", other: "# puzzles" })} solved. A mistake is solved once you have got it right three times in a row, with growing pauses.`,
  puzzle: "Puzzle",
  task: "Find a good move.",
  ownTask: "You once went wrong here. Find a better move.",
  right: "Right!",
  wrong: "There is a better move.",
  solved: "This puzzle is solved.",
  backSoon: "This puzzle comes back in a few minutes.",
  backIn: (days: number) =>
    plural(days, {
      one: "This puzzle comes back tomorrow.",
      other: "This puzzle comes back in # days.",
    }),
  why: "Why?",
  next: "Next puzzle",
  yourMove: "Your move",
  better: "Better",
  noneLeft: "No puzzle is waiting here.",
  resting: (count: number) =>
    plural(count, { one: "One comes back later.", other: "# come back later." }),
};
