import { plural } from "./grammar";

const deals = (count: number) => plural(count, { one: "one deal", other: "# deals" });

export default {
  rating: (game: string) => `Your rating in ${game}`,
  nothingYet: "Play a few deals without hints, and your rating appears here.",
  reviewing: "Some of your deals are still being reviewed …",
  between: (low: number, high: number, count: number) =>
    `Likely between ${low} and ${high}, from ${deals(count)}.`,
  aided: (count: number) =>
    plural(count, {
      one: "This leaves out one deal with a hint or an undo.",
      other: "This leaves out # deals with a hint or an undo.",
    }),
  outgrown: (level: string) => `You are clearly ahead of the level “${level}”.`,
  tryLevel: (level: string) => `Play against “${level}”`,
  aboutChart: (count: number) =>
    `A dot stands for ${count > 1 ? "about " : ""}${deals(count)}. Its bar shows how uncertain it is.`,
  howMeasured: "How is this measured?",
  method:
    "Each of your moves is compared with the hint's, in many ways the unseen cards could lie, so a lucky result gains you nothing. One blunder counts only up to a limit. Your last 100 deals are then set beside the bots', which were measured at a table of four.",

  games: "Games",
  aboutCourse: "A principle is a rule of thumb. Each has an example, and puzzles.",
  tutorial: "New to the game? Learn it in 5 minutes",
  nextUp: (principle: string) => `Next: ${principle}`,
  costliest: "These mistakes cost you the most.",
  practise: "Mixed puzzles",
  practiseDue: (count: number) =>
    plural(count, { one: "Repeat # puzzle", other: "Repeat # puzzles" }),
  mistakes: (count: number) => plural(count, { one: "# mistake", other: "# mistakes" }),
  solvedOf: (solved: number, total: number) => `${solved} of ${total} puzzles solved`,
  example: "An example",
  follows: "Like this",
  breaks: "Not like this",
  against: (level: string) => `Against “${level}”`,
  toPuzzles: "Solve its puzzles",
  toCourse: "All principles",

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
  next: "Next puzzle",
  yourMove: "Your move",
  better: "Better",
  noneLeft: "No puzzle is waiting here.",
  resting: (count: number) =>
    plural(count, { one: "One comes back later.", other: "# come back later." }),
};
