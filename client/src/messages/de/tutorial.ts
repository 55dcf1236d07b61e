import type english from "../en/tutorial";
import { lessons as schlag } from "./kalter-schlag-lessons";
import { lessons as kariert } from "./krass-kariert-lessons";

export default {
  dealing: "Es wird gegeben …",
  lessons: "Lektionen",
  next: "Weiter",
  matchBegun: "Die Partie läuft: zu deinem Tisch",
  backToTable: "Zurück zu deinem Tisch",
  finished: (game) => `Jetzt kannst du ${game}.`,
  toCourse: "Besser werden",
  aboutHints: "In einer Partie gegen Bots gibt dir die Glühbirne jederzeit einen Tipp.",
  firstMatch: "Erste Partie spielen",
  aboutFirstMatch: (deals, level) => `${deals} Runden gegen Bots, Stufe: ${level}`,
  lookAgain: "Noch mal ansehen",
  byGame: { "kalter-schlag": schlag, "krass-kariert": kariert },
} satisfies typeof english;
