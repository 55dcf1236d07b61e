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
    "Geschätzt aus dem, was du siehst, gegen starke Gegner. Der oberste Zug ist für die Partie am besten.",
};

export const review: Catalogue["review"] = {
  link: "Analyse",
  title: (game) => `Analyse: ${game}`,
  empty: "Es gibt keine beendete Runde.",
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
  better: "Besser:",
  show: "Zeigen",
  tryAgain: "Neu versuchen",
  playAgain: "Dieselben Karten noch einmal",
  baseline: (real, expert) =>
    `In der echten Runde: ${real}. Der Meister mit diesen Karten, unter starken Bots: ${expert}.`,
  basis:
    "Jede Entscheidung wird nach dem beurteilt, was man da wissen konnte, gegen starke Gegner. Ein Unterschied, der zu klein zum Messen ist, zählt nicht als Fehler.",
  replay: "Nachspielen",
  move: "Zug",
  previous: "Einen Zug zurück",
  next: "Einen Zug weiter",
  allOpen: "Alle Karten offen",
};

export const tutorial: Catalogue["tutorial"] = {
  dealing: "Es wird gegeben …",
  lessons: "Lektionen",
  next: "Weiter",
  matchBegun: "Die Partie läuft: zu deinem Tisch",
  backToTable: "Zurück zu deinem Tisch",
  finished: (game) => `Jetzt kannst du ${game}.`,
  aboutHints: "In einer Partie gegen Bots gibt dir die Glühbirne jederzeit einen Tipp.",
};
