import type english from "../en/daily";

export default {
  about: (deals, level) =>
    `${deals} Runden gegen Bots der Stufe „${level}“. Alle${SITE ? " mit dieser App" : " auf diesem Server"} bekommen heute dieselben Karten. Du hast einen Versuch, ohne Tipps und ohne Zurücknehmen.`,
  play: (deal, deals) => `Runde ${deal} von ${deals} spielen`,
  resume: (deal) => `Runde ${deal} weiterspielen`,
  begun: "begonnen",
  tooLate: "nicht beendet",
  reviewing: "wird analysiert …",
  rating: (rating) => `Wertung in diesen Runden: ${rating}`,
  place: "Platz",
  placeOf: (rank, players) => `${rank} von ${players}`,
  ranking: "Tabelle von heute",
  awaitsLevels: "Die Bots spielen diese Karten gerade noch …",
  aboutLevels: "Jeder Bot hatte dieselben Karten und dieselben Gegner wie du.",
  aboutTies: "Bei Gleichstand unter Menschen liegt vorn, wer besser gespielt hat.",
  nameIsShown: "Wer schon fertig ist, sieht deinen Namen in der Tabelle.",
  share: "Weitersagen",
  shareLines: "Dein Ergebnis, ohne eine Karte zu verraten",
  copied: "Ergebnis kopiert.",
  nextCards: (time) => `Neue Karten gibt es um ${time} Uhr.`,
  finishBy: (time) =>
    `Das sind noch die Karten vom Vortag. Bis ${time} Uhr kannst du fertig spielen.`,
  previous: (day) => `Zuletzt am ${day}`,
  scores: { "kalter-schlag": "Strafpunkte", "krass-kariert": "Verlorene Chips" },
} satisfies typeof english;
