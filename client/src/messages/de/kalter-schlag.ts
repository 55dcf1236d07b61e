import type { Catalogue } from "../catalogue";
import { conjugated, deals, list, named, plural, SUITS } from "./grammar";
import { lessons, reasons } from "./kalter-schlag-coach";

const RANKS: Record<string, string> = {
  T: "10",
  J: "Bube",
  Q: "Dame",
  K: "König",
  A: "Ass",
  gJ: "Unter",
  gQ: "Ober",
};
const cardPoints = (count: number) => plural(count, { one: "# Auge", other: "# Augen" });
const points = (count: number) => plural(count, { one: "# Punkt", other: "# Punkte" });

export const kalterSchlag: Catalogue["kalterSchlag"] = {
  pitch:
    "Ein Stichspiel für vier aus Hamburg. Nimm möglichst wenig Augen, und sag Kontra, wenn du dich sicher fühlst.",
  standing: "Strafpunkte",
  houseRules: {
    limit: {
      label: "Punktgrenze",
      about: "Wer sie erreicht, verliert. Im Original sind es 2000.",
      summary: (limit) => `Bis ${limit}`,
      explanation: (limit) => `Wer ${limit} Punkte erreicht, verliert.`,
      ending: (limit) => `Die Grenze von ${limit} Punkten ist erreicht: Die Partie ist vorbei.`,
    },
    scores_to_win: {
      label: "Strafrunden zum Sieg",
      about:
        "Wer so oft anschreibt und unter der Grenze bleibt, gewinnt. In Hamburg sind es 5; 0 heißt aus.",
      summary: (count) =>
        plural(count, { one: "Sieg nach # Strafrunde", other: "Sieg nach # Strafrunden" }),
      explanation: (count) =>
        `Wer in ${deals(count)} angeschrieben hat, ohne die Grenze zu erreichen, gewinnt, und alle anderen verlieren. Schaffen es alle vier zugleich, verlieren alle.`,
      ending: (count) =>
        `In ${deals(count)} angeschrieben und unter der Grenze geblieben: Das beendet die Partie. Wer es geschafft hat, gewinnt, außer es sind alle vier.`,
    },
    deals: {
      label: "Rundenzahl",
      about: "Spätestens dann verliert, wer die meisten Punkte hat. 0 heißt unbegrenzt.",
      summary: deals,
      explanation: (count) =>
        `Spätestens nach ${deals(count)} verliert, wer die meisten Punkte hat.`,
      ending: (count) =>
        `Die Partie endet nach ${deals(count)}, und wer die meisten Punkte hat, verliert.`,
    },
  },

  indexLetters: {
    french: { J: "B", Q: "D", K: "K", A: "A" },
    german: { J: "U", Q: "O", K: "K", A: "A" },
  },
  card: (rank, suit) => `${SUITS[suit]}-${RANKS[rank] ?? rank}`,
  deck: "Blatt",
  decks: { french: "Französisch", german: "Deutsch" },
  autoplay: "Von selbst spielen",
  autoplays: { never: "Nie", last: "Letzte Karte", forced: "Wenn nur eine geht" },
  sortHand: "Meine Karten sortieren",
  highToLow: "Absteigend",
  lowToHigh: "Aufsteigend",
  fourColours: "Vierfarbiges Blatt",

  dealer: "Geber",
  limit: (limit) => `Grenze ${limit}`,
  total: (count) => `${count} Strafpunkte`,
  score: "Stand",
  tricks: (count) => (count ? plural(count, { one: "# Stich", other: "# Stiche" }) : "kein Stich"),
  dealsScored: (count, needed) => `In ${count} von ${deals(needed)} angeschrieben`,
  anyCard: "Jede Karte ist erlaubt.",
  follow: (suit) => `${SUITS[suit]} bedienen.`,
  led: (suit) => `${SUITS[suit]} ist angespielt.`,
  highest: (card, name) => `Höchste Karte: ${card} (${name}).`,
  choose: "Wähle eine Karte",
  play: (card, call) => (call ? `${card} mit ${call} spielen` : `${card} spielen`),
  mustFollow: (suit) => `Du musst ${SUITS[suit]} bedienen`,
  jackIsNoSuit: (suit) => `Das ist Trumpf: Du musst ${SUITS[suit]} bedienen`,
  played: (who, card, call) =>
    `${conjugated(who, "spielst", "spielt")} ${card}${call ? `: ${call}!` : "."}`,
  tookTrick: (who, count) =>
    `${conjugated(who, "bekommst", "bekommt")} den Stich${count === null ? "" : `: ${cardPoints(count)}`}.`,

  result: {
    tookAll: (who) => `${conjugated(who, "hast", "hat")} alle Stiche`,
    scored: (who, count) =>
      `${conjugated(who, "bekommst", "bekommt", "bekommen")} ${count} Strafpunkte`,
    allTricks: "Durchmarsch!",
    crushing: "Kalter Schlag!",
    mostPointsScore: "Wer die meisten Augen hat, schreibt sie an.",
    othersScore: "Darum schreiben alle anderen an.",
    base: cardPoints,
    forCalls: (factors, calls) => `${factors} für ${list(calls)}`,
    forNoTrick: (who) => `× 2 (${who.you ? "du bist" : `${named(who)} ist`} Jungfrau)`,
    rounded: (exact, penalty) => `${exact}, gerundet ${penalty}`,
    cardPoints: "Augen",
    penalty: "Strafe",
    total: "Stand",
    dealsScored: "Straf\u00adrunden",
  },

  pad: {
    nextDeal: (dealer, leader) => `${dealer} gibt, ${leader} spielt aus`,
    noTrick: "kein Stich",
    rightSum: (all) => `Das macht ${all}.`,
    wrongSum: (all, sum) => `Die Augen müssen ${all} ergeben; diese ergeben ${sum}.`,
    untick: "Nimm das Häkchen weg, wenn jemand einen Stich ohne Augen hat.",
    lastCall: "Die letzte Ansage",
    noCall: "Keine",
  },

  coach: {
    memory: "Diese Karten haben die anderen, bis auf die blassen.",
    unseen: (suit, cards) => `${SUITS[suit]}: ${list(cards) || "–"}`,
    cannotFollow: (who) => `Kann nicht bedienen: ${named(who)}`,
    withCall: "mit Ansage",
    level: "Gleichauf mit den Gegnern",
    behind: (count) => `${points(count)} Rückstand auf die Gegner`,
    ahead: (count) => `${points(count)} Vorsprung auf die Gegner`,
    prospects: "Erwarteter Vorsprung in Punkten",
    regret: (count) => `kostete etwa ${points(count)}.`,
    outcome: points,
  },
  reasons,
  lessons,

  rules: {
    goal: "Vier spielen mit je acht Karten. Augen sind schlecht: Wer in einer Runde die meisten einsammelt, schreibt sie an. Wer die Grenze erreicht (in einer ganzen Partie 2000), verliert die Partie.",
    rankingHeading: "Die Karten, von hoch nach niedrig",
    germanDeck:
      "Im deutschen Blatt ist der Unter der Bube und der Ober die Dame. Eichel ist Kreuz, Grün ist Pik und Schellen ist Karo.",
    jacks: "Die Buben sind die einzigen Trümpfe und eine eigene Farbe. Jeder zählt 2 Augen.",
    ranking:
      "Die 10 kommt gleich nach dem Ass. Ass 11 Augen, Zehn 10, König 4, Dame 3: zusammen 120.",
    trickHeading: "Ein Stich",
    trick:
      "Links vom Geber wird ausgespielt. Bediene, wenn du kannst; sonst spiel, was du willst. Höher spielen musst du nie. Wer den Stich bekommt, spielt wieder aus.",
    suitExample: "Der König bekommt den Stich: Pik wurde ausgespielt, also zählt nur Pik.",
    trumpExample: "Jeder Bube schlägt jede andere Karte.",
    callsHeading: "Kontra",
    calls:
      "Sicher, dass es jemand anderen trifft? Dann verdopple mit deiner Karte zum ersten Stich.",
    callsRuling:
      "Jeder darf einmal verdoppeln. Die Ansagen heißen der Reihe nach Kontra, Re, Bock und Hirsch.",
    scoreHeading: "Die Abrechnung",
    score:
      "Die meisten Augen werden für jede Ansage und für jede Jungfrau (so heißt, wer keinen Stich hat) verdoppelt und dann auf Zehner gerundet. Wer aber alle acht Stiche macht, hat einen Durchmarsch: Alle anderen schreiben 120 an, verdoppelt nur für Ansagen.",
    scoreRuling:
      "Wer keinen Stich hat, verdoppelt die Augen des Verlierers. Eine 5 wird aufgerundet. Bei Gleichstand schreiben alle voll an, und wer zugleich die Grenze erreicht, verliert mit.",
  },
};
