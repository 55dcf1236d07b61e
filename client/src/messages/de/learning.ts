import type { Catalogue } from "../catalogue";
import { plural } from "./grammar";

export const hint: Catalogue["hint"] = {
  title: "Tipp",
  marked: "Der beste Zug ist in deinen Karten markiert.",
  compare: "Züge vergleichen",
  close: "Tipp ausblenden",
  memoryAid: "Merkhilfe",
  onlyOnTurn: "Einen Tipp gibt es, wenn du dran bist.",
  thinking: "Ich überlege …",
  preparing: "Der Tipp wird vorbereitet. Nach einer Neuinstallation kann das eine Minute dauern.",
  tooClose: "Kein klarer Unterschied zum obersten Zug.",
  basis:
    "Die Schätzung nutzt nur, was du siehst, und rechnet mit starken Gegnern. Oben steht der beste Zug mit Blick auf die ganze Partie.",
};

export const review: Catalogue["review"] = {
  link: "Analyse",
  title: (game) => `Analyse: ${game}`,
  empty: "Noch ist keine Runde zu Ende gespielt.",
  fileGone: "Dieser Browser hat die Datei nicht mehr. Bitte öffne sie noch einmal.",
  dealOption: (deal, outcome) => `Runde ${deal}: ${outcome}`,
  yourTurn: "Du bist am Tisch dran.",
  toTable: "Zum Tisch",
  back: "Zurück zur Analyse",
  working: "Der Meister geht diese Runde durch …",
  preparing:
    "Die Analyse wird vorbereitet. Nach einer Neuinstallation kann das eine Minute dauern.",
  mistakes: (count) => (count ? `${count} Fehler` : "Kein klarer Fehler"),
  decisions: (count) => plural(count, { one: "in # Entscheidung", other: "in # Entscheidungen" }),
  legend: "nach jeder Entscheidung",
  trick: (number) => `Stich ${number}.`,
  played: "Gespielt",
  better: "Besser",
  whyBetter: "Darum ist das besser:",
  previousDeal: "Vorige Runde",
  nextDeal: "Nächste Runde",
  show: "Zeigen",
  tryAgain: "Neu versuchen",
  playAgain: "Dieselben Karten noch einmal",
  baseline: (real, expert) =>
    `Beim ersten Mal: ${real}. Der Meister mit denselben Karten gegen starke Bots: ${expert}.`,
  basis:
    "Für jede Entscheidung zählt nur, was man in dem Moment wissen konnte. Gerechnet wird mit starken Gegnern. Ist der Unterschied nicht messbar, gilt der Zug nicht als Fehler.",
  replay: "Nachspielen",
  move: "Zug",
  previous: "Einen Zug zurück",
  next: "Einen Zug weiter",
  allOpen: "Alle Karten offen",
};
