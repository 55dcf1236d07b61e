import type english from "../en/daily";

export default {
  about: (deals, level) =>
    `${deals} Runden gegen Bots der Stufe „${level}“. Alle${SITE ? " mit dieser App" : " auf diesem Server"} bekommen heute dieselben Karten. Du hast einen Versuch, ohne Tipps und ohne Zurücknehmen.`,
  play: (deal, deals) => `Runde ${deal} von ${deals} spielen`,
  resume: (deal) => `Runde ${deal} weiterspielen`,
  begun: "begonnen",
  tooLate: "nicht beendet",
  costOf: (cost) => `${cost} verschenkt`,
  reviewing: "Der Meister sieht sich deine Züge an …",
  place: "Platz",
  placeOf: (rank, players) => `${rank} von ${players}`,
  ranking: "Rangliste von heute",
  rank: "Nr.",
  aboutRanking:
    "Vorn liegt, wer weniger kassiert hat, und bei Gleichstand, wer weniger verschenkt hat. Verschenkt ist, was deine Züge im Schnitt mehr kosten als die besten, egal wie viel Glück du hattest. Das kann weniger sein als die Summe der Fehler in der Analyse: Ein einzelner Patzer zählt nur bis zu einer Obergrenze, und Verdopplungen bleiben außen vor. Anmelden muss sich niemand, die Rangliste ist also Vertrauenssache.",
  nameIsShown: "Wer schon fertig ist, sieht deinen Namen in der Rangliste.",
  share: "Weitersagen",
  shareLines: "Dein Ergebnis, ohne eine Karte zu verraten",
  copied: "Ergebnis kopiert.",
  nextCards: (time) => `Neue Karten gibt es um ${time} Uhr.`,
  finishBy: (time) =>
    `Das sind noch die Karten vom Vortag. Bis ${time} Uhr kannst du fertig spielen.`,
  previous: (day) => `Zuletzt am ${day}`,
  byGame: {
    "kalter-schlag": {
      score: "Strafpunkte",
      cost: "Verschenkte Punkte",
    },
    "krass-kariert": {
      score: "Verlorene Chips",
      cost: "Verschenkte Chips",
    },
  },
} satisfies typeof english;
