import { lessons as schlag } from "./kalter-schlag-lessons";
import { lessons as kariert } from "./krass-kariert-lessons";

export default {
  dealing: "Dealing …",
  lessons: "Lessons",
  next: "Next",
  matchBegun: "The match has begun. Join it",
  backToTable: "Back to your table",
  finished: (game: string) => `Now you know ${game}.`,
  toCourse: "Get better",
  aboutHints: "In a match against bots, the light bulb gives you a hint whenever you like.",
  firstMatch: "Play your first match",
  aboutFirstMatch: (deals: number, level: string) => `${deals} deals against bots, level: ${level}`,
  lookAgain: "Look at a lesson again",
  byGame: { "kalter-schlag": schlag, "krass-kariert": kariert },
};
