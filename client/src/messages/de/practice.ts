import type english from "../en/practice";
import { plural } from "./grammar";

export default {
  rating: (game) => `Deine Wertung in ${game}`,
  nothingYet: "Spiel ein paar Runden ohne Tipp, dann steht hier deine Wertung.",
  reviewing: "Ein paar deiner Runden werden noch analysiert …",
  between: (low, high, count) =>
    `Wahrscheinlich zwischen ${low} und ${high}, nach ${plural(count, { one: "einer Runde", other: "# Runden" })}.`,
  aided: (count) =>
    plural(count, {
      one: "Eine Runde mit Tipp oder Zurücknehmen zählt nicht mit.",
      other: "# Runden mit Tipp oder Zurücknehmen zählen nicht mit.",
    }),
  outgrown: (level) => `Du spielst klar besser als die Stufe „${level}“.`,
  tryLevel: (level) => `Gegen „${level}“ spielen`,
  aboutChart: (count) =>
    `Ein Punkt steht für ${plural(count, { one: "eine Runde", other: "etwa # Runden" })}. Sein Balken zeigt, wie unsicher der Wert ist.`,
  howMeasured: "Wie wird das gemessen?",
  method:
    "Jeder deiner Züge wird mit dem Tipp verglichen, und zwar in vielen möglichen Kartenverteilungen. Ein glücklicher Ausgang bringt dir also nichts. Ein einzelner Patzer zählt nur bis zu einer Obergrenze. Deine letzten 100 Runden werden dann mit denen der Bots verglichen, die zu viert gemessen wurden.",

  games: "Spiele",
  aboutCourse: "Zu jeder Faustregel gibt es ein Beispiel und Aufgaben.",
  tutorial: "Neu im Spiel? In 5 Minuten lernen",
  nextUp: (principle) => `Als Nächstes: ${principle}`,
  costliest: "Hier verschenkst du am meisten.",
  practise: "Gemischte Aufgaben",
  practiseDue: (count) =>
    plural(count, { one: "# Aufgabe wiederholen", other: "# Aufgaben wiederholen" }),
  mistakes: (count) => `${count} Fehler`,
  solvedOf: (solved, total) => `${solved} von ${total} Aufgaben gelöst`,
  example: "Ein Beispiel",
  follows: "So",
  breaks: "Nicht so",
  against: (level) => `Gegen „${level}“`,
  toPuzzles: "Aufgaben dazu lösen",
  toCourse: "Alle Faustregeln",

  puzzle: "Aufgabe",
  task: "Finde einen guten Zug.",
  ownTask: "Hier hast du schon mal danebengegriffen. Was ist besser?",
  right: "Richtig!",
  wrong: "Das geht besser.",
  solved: "Diese Aufgabe ist gelöst.",
  backSoon: "Die Aufgabe kommt in ein paar Minuten wieder.",
  backIn: (days) =>
    plural(days, {
      one: "Die Aufgabe kommt morgen wieder.",
      other: "Die Aufgabe kommt in # Tagen wieder.",
    }),
  next: "Weiter",
  yourMove: "Dein Zug",
  better: "Besser",
  noneLeft: "Hier wartet gerade keine Aufgabe.",
  resting: (count) =>
    plural(count, { one: "Eine kommt später wieder.", other: "# kommen später wieder." }),
} satisfies typeof english;
