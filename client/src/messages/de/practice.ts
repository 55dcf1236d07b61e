import type english from "../en/practice";
import { plural } from "./grammar";

const percent = (share: number) => `${Math.round(share * 100)} %`;

export default {
  progress: "Dein Fort\u00adschritt",
  games: "Spiele",
  nothingYet:
    "Spiel ein paar Runden. Der Meister sieht sich danach jeden deiner Züge an, und hier steht, was du verschenkt hast.",
  reviewing: "Der Meister sieht sich noch ein paar deiner Runden an …",
  perDeal: (deals) =>
    plural(deals, {
      one: "hast du in deiner bisher einzigen Runde verschenkt.",
      other: "hast du in den letzten # Runden im Schnitt verschenkt.",
    }),
  aided: (deals) =>
    plural(deals, {
      one: "Eine Runde mit Tipp oder Zurücknehmen zählt nicht mit.",
      other: "# Runden mit Tipp oder Zurücknehmen zählen nicht mit.",
    }),
  tooFew: "Für einen Vergleich mit den Bots sind es noch zu wenige Runden.",
  between: (low, high) => `Auf lange Sicht dürften es ${low} bis ${high} sein.`,
  aheadOf: (level) => `Du spielst klar besser als die Stufe „${level}“.`,
  behind: (level) => `Die Stufe „${level}“ spielt noch klar besser als du.`,
  aboutChart: (deals) =>
    `Je höher ein Punkt liegt, desto weniger hast du verschenkt. Er steht für ${plural(deals, { one: "eine Runde", other: "etwa # Runden" })}.`,
  aboutBars: "Sein Balken zeigt, wie unsicher der Wert ist.",
  howMeasured: "Wie wird das gemessen?",
  method:
    "Jeder deiner Züge wird mit dem verglichen, den der Tipp empfohlen hätte, und zwar in vielen möglichen Kartenverteilungen. Glück spielt also keine Rolle. Ein einzelner Patzer zählt nur bis zu einer Obergrenze, außer in der Themenliste. Stammtisch-Runden mit gleichen Karten zählen nicht mit. Die Bots wurden zu viert gemessen. In etwa 19 von 20 Fällen liegt der wahre Wert im Balken.",
  practice: "Üben",
  aboutPuzzles: "Löse Aufgaben aus gespielten Runden. Auch deine eigenen Fehler landen hier.",
  costliest: (theme, share) =>
    `Am meisten kostet dich „${theme}“. Das macht ${percent(share)} der Kosten deiner letzten Fehler aus.`,
  practise: "Aufgaben lösen",
  practiseDue: (count) =>
    plural(count, { one: "# Aufgabe wiederholen", other: "# Aufgaben wiederholen" }),
  mistakes: (count, share) => `${count} Fehler, ${percent(share)} der Kosten`,
  solvedOf: (solved, total) => `${solved} von ${total} gelöst`,
  solvedInAll: (solved) =>
    `${plural(solved, { one: "# Aufgabe", other: "# Aufgaben" })} gelöst. Ein Fehler ist erledigt, wenn du es dreimal nacheinander richtig gemacht hast, mit wachsenden Pausen.`,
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
  why: "Warum?",
  next: "Weiter",
  yourMove: "Dein Zug",
  better: "Besser",
  noneLeft: "Hier wartet gerade keine Aufgabe.",
  resting: (count) =>
    plural(count, { one: "Eine kommt später wieder.", other: "# kommen später wieder." }),
} satisfies typeof english;
