import type { Catalogue } from "../catalogue";
import { conjugated, deals, list, named, plural, SUITS } from "./grammar";
import { consequences, reasons } from "./kalter-schlag-coach";
import { principles } from "./kalter-schlag-principles";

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
    "Ein Hamburger Stichspiel für vier. Kassier möglichst wenig Augen und gib Kontra, wenn du dich sicher fühlst.",
  standing: "Strafpunkte",
  houseRules: {
    limit: {
      label: "Gespielt wird bis",
      about: "Wer so viele Punkte erreicht, verliert. Im Original sind es 2000.",
      summary: (limit) => `Bis ${limit}`,
      explanation: (limit) => `Wer ${limit} Punkte erreicht, verliert.`,
      ending: (limit) => `${limit} Punkte sind erreicht: Die Partie ist vorbei.`,
    },
    scores_to_win: {
      label: "Strafrunden zum Sieg",
      about: "Wer so oft anschreibt, ohne zu verlieren, gewinnt. In Hamburg sind es 5.",
      summary: (count) =>
        plural(count, { one: "Sieg nach # Strafrunde", other: "Sieg nach # Strafrunden" }),
      explanation: (count) =>
        `Wer in ${deals(count)} angeschrieben hat, ohne zu verlieren, gewinnt; alle anderen verlieren. Schaffen es alle vier zugleich, verlieren alle.`,
      ending: (count) =>
        `In ${deals(count)} angeschrieben, ohne zu verlieren: Die Partie ist vorbei. Wer das geschafft hat, gewinnt – es sei denn, es waren alle vier.`,
    },
    deals: {
      label: "Rundenzahl",
      about: "Spätestens dann verliert, wer die meisten Punkte hat.",
      summary: deals,
      explanation: (count) =>
        `Spätestens nach ${deals(count)} verliert, wer die meisten Punkte hat.`,
      ending: (count) => `Nach ${deals(count)} ist Schluss: Wer die meisten Punkte hat, verliert.`,
    },
  },

  indexLetters: {
    french: { J: "B", Q: "D", K: "K", A: "A" },
    german: { J: "U", Q: "O", K: "K", A: "A" },
  },
  card: (rank, suit) => `${SUITS[suit]}-${RANKS[rank] ?? rank}`,
  deck: "Kartenbild",
  decks: { french: "Französisch", german: "Deutsch" },
  autoplay: "Automatisch legen",
  autoplays: { never: "Nie", last: "Letzte Karte", forced: "Wenn nur eine geht" },
  sortHand: "Karten sortieren",
  highToLow: "Absteigend",
  lowToHigh: "Aufsteigend",
  fourColours: "Vierfarbenblatt",

  dealer: "Geber",
  limit: (limit) => `Bis ${limit}`,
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
    othersScore: "Bei einem Durchmarsch schreiben alle anderen an.",
    base: cardPoints,
    forCalls: (factors, calls) => `${factors} für ${list(calls)}`,
    forNoTrick: (who) => `× 2 (${who.you ? "du bist" : `${named(who)} ist`} Jungfrau)`,
    rounded: (exact, penalty) => `${exact}, gerundet ${penalty}`,
    cardPoints: "Augen",
    penalty: "Strafe",
    total: "Stand",
  },

  coach: {
    memory: "Bis auf die blassen sind alle diese Karten noch bei den anderen.",
    unseen: (suit, cards) => `${SUITS[suit]}: ${list(cards) || "–"}`,
    cannotFollow: (who) =>
      `${conjugated(who, "kannst", who.you ? "könnt" : "kann", "können")} nicht bedienen.`,
    withoutCall: "ohne Ansage",
    withCall: "mit Ansage",
    withMove: (card, doubles) => `mit ${card}${doubles ? " und Ansage" : ""}`,
    chance: (percent) => `Zu ${percent} % trifft es dich`,
    jacksAreASuit: "Die Buben sind eine eigene Farbe.",
    advice: (card, instead, call) =>
      `${card}${instead && ` statt ${instead}`} spielen${call ? " und verdoppeln" : call === false ? ", lieber nicht verdoppeln" : ""}`,
    regret: (count) => `Kostet dich etwa ${points(count)}`,
    worth: (count) => points(count),
    aboutWorth: "Das bringt sie dir pro Runde gegenüber den anderen",
    outcome: points,
  },
  reasons,
  consequences,
  principles,

  rules: {
    goal: "Gespielt wird zu viert, jeder bekommt acht Karten. Augen will keiner: Wer in einer Runde die meisten kassiert, schreibt sie als Strafpunkte an. Wer 2000 erreicht, oder was ihr sonst ausgemacht habt, verliert die Partie.",
    rankingHeading: "Die Rangfolge der Karten",
    germanDeck:
      "Im deutschen Blatt steht der Unter für den Buben und der Ober für die Dame, Eichel für Kreuz, Grün für Pik, Rot für Herz und Schellen für Karo.",
    captions: {
      french: {
        jacks: "Nur die Buben sind Trumpf. Sie bilden eine eigene Farbe und zählen je 2 Augen.",
        ranking:
          "Die 10 kommt gleich nach dem Ass. Ass 11 Augen, Zehn 10, König 4, Dame 3: macht mit den Buben 120.",
        suit: "Der König macht den Stich: Pik ist angespielt, also zählt nur Pik.",
        trump: "Ein Bube sticht jede Farbe.",
      },
      german: {
        jacks: "Nur die Unter sind Trumpf. Sie bilden eine eigene Farbe und zählen je 2 Augen.",
        ranking:
          "Die 10 kommt gleich nach dem Ass. Ass 11 Augen, Zehn 10, König 4, Ober 3: macht mit den Untern 120.",
        suit: "Der König macht den Stich: Grün ist angespielt, also zählt nur Grün.",
        trump: "Ein Unter sticht jede Farbe.",
      },
    },
    trickHeading: "Der Stich",
    trick:
      "Wer links vom Geber sitzt, spielt aus. Du musst bedienen; kannst du das nicht, spielst du, was du willst. Drübergehen musst du nie. Wer den Stich bekommt, spielt zum nächsten aus.",
    callsHeading: "Kontra",
    calls:
      "Sicher, dass es einen anderen trifft? Dann verdopple, wenn du deine Karte zum ersten Stich legst.",
    callsRuling:
      "Jeder darf einmal verdoppeln. Die Ansagen heißen der Reihe nach Kontra, Re, Bock und Hirsch.",
    scoreHeading: "Die Abrechnung",
    score:
      "Wer die meisten Augen hat, schreibt sie an. Jede Ansage verdoppelt, jede Jungfrau auch (so heißt, wer keinen Stich hat). Danach wird auf Zehner gerundet. Alle acht Stiche aber sind ein Durchmarsch: Dann schreiben die anderen je 120 an, und nur Ansagen verdoppeln.",
    scoreRuling:
      "Bleibt jemand Jungfrau, zählen die Augen des Verlierers doppelt. Ab 5 wird aufgerundet. Haben mehrere die meisten Augen, schreibt jeder von ihnen voll an. Erreichen mehrere zugleich 2000, haben sie alle verloren.",
  },
};
