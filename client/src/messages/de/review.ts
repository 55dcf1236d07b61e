import type english from "../en/review";
import { plural } from "./grammar";

export default {
  title: (game) => `Analyse: ${game}`,
  empty: "Noch ist keine Runde zu Ende gespielt.",
  fileGone: "Diese Datei wurde in diesem Browser noch nicht geöffnet. Das geht im Menü.",
  dealOption: (deal, outcome) => `Runde ${deal}: ${outcome}`,
  previousDeal: "Vorige Runde",
  nextDeal: "Nächste Runde",
  yourTurn: "Du bist am Tisch dran.",
  toTable: "Zum Tisch",
  working: "Der Meister geht diese Runde durch …",
  withheld: "Nachspielen und teilen kannst du diese Karten, sobald sie für alle vorbei sind.",
  preparing:
    "Die Analyse wird vorbereitet. Nach einer Neuinstallation kann das eine Minute dauern.",

  allDecisions: "Alle Entscheidungen",
  mistakes: (count) => (count ? `${count} Fehler` : "Kein klarer Fehler"),
  decisions: (count) => plural(count, { one: "in # Entscheidung", other: "in # Entscheidungen" }),
  grades: { best: "Der beste Zug", fine: "Geht in Ordnung", mistake: "Ein Fehler" },
  aboutGrades: {
    best: "Genau das wäre auch der Tipp gewesen.",
    fine: "Der Tipp wäre ein anderer gewesen, aber ein klarer Fehler ist das nicht.",
  },
  finding: "Diese Entscheidung",
  mistakeOf: (number, count) => `${number} von ${count}`,
  previousMistake: "Voriger Fehler",
  nextMistake: "Nächster Fehler",
  played: "Gespielt",
  better: "Besser",
  hinted: "Der Tipp",
  tryAgain: "Neu versuchen",

  summary: "Diese Runde",
  thisTime: (outcome) => `So ging es diesmal aus: ${outcome}.`,
  playAgain: "Dieselben Karten noch einmal",
  basis:
    "Für jede Entscheidung zählt nur, was man in dem Moment wissen konnte. Pech ist also kein Fehler. Ist der Unterschied nicht messbar, gilt der Zug nicht als Fehler.",

  share: "Diese Runde teilen",
  link: "Link zu dieser Runde",
  aboutSharing:
    "Der Link zeigt diese Runde mit allen Karten, aber ohne eure Namen. An deinen Tisch oder deinen Platz kommt damit niemand.",

  replay: "Nachspielen",
  move: "Zug",
  previous: "Einen Zug zurück",
  next: "Einen Zug weiter",
  allOpen: "Alle Karten offen",
} satisfies typeof english;
