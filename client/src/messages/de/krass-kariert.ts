import type { KariertCombination as Combination } from "../../wire";
import type { Catalogue } from "../catalogue";
import { capital, cards, conjugated, deals, list, lost, plural } from "./grammar";
import { consequences, reasons } from "./krass-kariert-coach";
import { principles } from "./krass-kariert-principles";

const KINDS: Record<string, string> = {
  single: "Einzelkarte",
  "straight-of-two": "Zweierstraße",
  pair: "Paar",
  "straight-of-three": "Dreierstraße",
  triple: "Drilling",
  stop: "Stopp",
  draw: "Ziehkarte",
};
const ARTICLES: Record<string, string> = {
  "straight-of-two": "die ",
  pair: "ein ",
  "straight-of-three": "die ",
  triple: "einen ",
  draw: "eine ",
};
const chips = (count: number) => plural(count, { one: "# Chip", other: "# Chips" });

function combination({ kind, number }: Combination): string {
  if (number === null) return KINDS[kind] ?? kind;
  if (kind === "single") return `die ${number}`;
  if (kind === "pair" || kind === "triple") return `${number}er-${KINDS[kind]}`;
  return `Straße ${number - (kind === "straight-of-two" ? 1 : 2)}–${number}`;
}

export const krassKariert: Catalogue["krassKariert"] = {
  pitch: "Für drei bis fünf. Werde deine Karten los, ohne sie umzustecken.",
  standing: "Chips übrig",
  houseRules: {
    chips: {
      label: "Chips für jeden",
      about: "Jede verlorene Runde kostet einen. Im Original sind es 3.",
      summary: chips,
      explanation: (count) =>
        `Jeder beginnt mit ${chips(count)}. Wer keinen mehr hat, schwimmt und darf keine Runde mehr verlieren.`,
      ending: () => "Ohne Chip verloren: Die Partie ist vorbei.",
    },
    deals: {
      label: "Rundenzahl",
      about: "Spätestens dann verliert, wer die wenigsten Chips hat.",
      summary: deals,
      explanation: (count) =>
        `Spätestens nach ${deals(count)} verliert, wer die wenigsten Chips hat.`,
      ending: (count) => `Nach ${deals(count)} ist Schluss: Wer die wenigsten Chips hat, verliert.`,
    },
  },

  stop: "Stopp",
  draw: "Ziehkarte",
  xAs: (number) => `X als ${number}`,
  xPair: "Paar",
  xStraight: "Straße",
  kind: (kind) => KINDS[kind] ?? kind,

  chips,
  noChips: "schwimmt",
  out: "Fertig!",
  reserve: "Reserve",
  reserves: (names) => (names.length ? `Reserven: ${list(names)}` : "Keine Reserve"),
  draws: (count) => plural(count, { one: "# Ziehkarte", other: "# Ziehkarten" }),
  toPlace: (count) => `Noch ${cards(count)} einstecken.`,
  anythingGoes: "Alles ist erlaubt.",
  toBeat: (best, name) => `Zu überbieten: ${combination(best)} (${name}).`,
  choose: "Wähle Karten",
  mustTakeReserve: "Du kommst nicht drüber: Nimm eine Reserve",
  play: (own) => `${capital(combination(own))} legen`,
  mustBeAlone: "Stopp und Ziehkarte spielt man einzeln",
  noCombination: "Kein Paar, kein Drilling, keine Straße",
  equal: "Gleich hoch reicht nicht",
  tooLow: (own, best) => `${capital(combination(own))} schlägt ${combination(best)} nicht`,
  weakerKind: (own, best) => `${KINDS[own]} schlägt ${KINDS[best]} nicht`,
  take: "Nehmen",
  takeReserve: (card) => `Reserve ${card} nehmen`,
  furtherLeft: "Weiter links",
  furtherRight: "Weiter rechts",
  howToPlace: "Platz antippen oder Karte schieben. Bei ▼ passt sie.",
  place: "Hier einstecken",
  joins: (made) => `ergibt ${combination(made)}`,
  splits: (broken) => `trennt ${combination(broken)}`,
  joinsNothing: "passt zu nichts",
  played: (who, play, withX) =>
    `${conjugated(who, "legst", "legt")} ${ARTICLES[play.kind] ?? ""}${combination(play)}${withX ? " mit X" : ""}.`,
  tookReserve: (who, card) => `${conjugated(who, "nimmst", "nimmt")} die Reserve ${card}.`,
  wonTrick: (who, toDraw) =>
    `${conjugated(who, "hast", "hat")} den Stich gewonnen${toDraw ? `: ${cards(toDraw)} ziehen` : ""}.`,
  drew: (who, card) =>
    `${conjugated(who, "ziehst", "zieht")} eine Karte${card ? `: ${card}` : ""}.`,
  wentOut: (who) => `${conjugated(who, "bist", "ist")} fertig.`,

  result: {
    lostDeal: (who) => lost(who, "die Runde"),
    stuck: (who) =>
      `${conjugated(who, "konntest", "konnte")} weder spielen noch eine Reserve nehmen.`,
    lastHolder: "Sonst hatte niemand mehr Karten.",
    allEmpty: "Alle sind im selben Stich fertig geworden. Nur wer ihn gewonnen hat, ist fein raus.",
    paidLastChip: (who) =>
      `${conjugated(who, "zahlst", "zahlt", "zahlen")} den letzten Chip. Wer schwimmt, darf keine Runde mehr verlieren.`,
    thisDeal: "Diese Runde",
    lost: "verloren",
    safe: "nicht verloren",
  },

  coach: {
    memory: "Bisher gespielt. Jede Zahl gibt es viermal, jede Sonderkarte zweimal.",
    farLeft: "ganz links",
    farRight: "ganz rechts",
    between: (left, right) => `zwischen ${left} und ${right}`,
    reserveAt: (gap) => `Reserve: ${gap}`,
    chanceToLose: (percent) => `Verlustrisiko ${percent} %`,
    withCards: (cards) => `mit ${cards}`,
    withReserve: (card) => `mit der Reserve ${card}`,
    nthPlace: (gap, place) => `${gap} (Platz ${place})`,
    playAdvice: (cards, instead) => `${cards}${instead && ` statt ${instead}`} legen`,
    reserveAdvice: (card, gap) => `Reserve ${card} nehmen und ${gap} einstecken`,
    placeAdvice: (card, gap) => `${card} ${gap} einstecken`,
    regret: (risk, best) => `Verlustrisiko ${risk} statt ${best} %`,
    worth: (points) => `${points.toFixed(1).replace(".", ",")} Prozentpunkte`,
    aboutWorth: "So viel senkt sie dein Risiko, eine Runde zu verlieren",
  },
  reasons,
  consequences,
  principles,

  rules: {
    goal: "Werde deine Karten los, ohne sie umzustecken. Du darfst bis zu drei auf einmal spielen, aber nur, wenn sie nebeneinander stecken.",
    gapExample: "Spiel die 3, und du hast ein Paar.",
    rankingHeading: "Von schwach nach stark",
    ranking:
      "Bei gleicher Kombination gewinnt die höhere Zahl; gleich hoch reicht nicht. Eine Straße darf durcheinander stecken, aber nach der 12 geht es nicht mit der 1 weiter.",
    trickHeading: "Der Stich",
    trick:
      "Wer ausspielt, hat freie Wahl. Dann ist jeder einmal dran: Überbiete oder nimm eine deiner zwei Reserven und steck sie, wohin du willst. Wer am höchsten gelegt hat, spielt zum nächsten Stich aus.",
    trickRuling:
      "Die Reserven liegen offen. Wer ausspielt, darf keine nehmen. Wer keine mehr hat, muss spielen, wenn er kann. Ist der Gewinner fertig, spielt der Nächstbeste im Stich aus, der noch Karten hat. Gibt es keinen, ist vom Gewinner aus nach rechts der Erste dran, der noch welche hat.",
    specialHeading: "Sonderkarten",
    x: "Das X steht für eine beliebige Zahl.",
    stop: "Ein Stopp gewinnt den Stich sofort.",
    draw: "Mit der Ziehkarte musst du nicht überbieten. Wer den Stich gewinnt, zieht dafür drei Karten.",
    specialRuling:
      "Zwei X dürfen zusammen gespielt werden. Gezogen und eingesteckt wird einzeln, auch nach einem Stopp oder nach deiner letzten Karte. Liegen nur Ziehkarten im Stich, gewinnt die erste.",
    losingHeading: "Wer verliert?",
    losing:
      "Du verlierst die Runde und einen Chip, wenn du weder spielen noch eine Reserve nehmen kannst oder wenn nur du noch Karten hast. Werden die Letzten im selben Stich fertig, verlieren alle, die darin gespielt haben, bis auf den Gewinner. Der Verlierer beginnt die nächste Runde. Wer keinen Chip mehr hat, schwimmt: Noch eine verlorene Runde, und die Partie ist verloren.",
    losingRuling:
      "Ob jemand noch Karten hat, zählt erst am Ende des Stichs. Wer ziehen muss, ist nicht fertig.",
    credit:
      "Krass Kariert ist ein Spiel von Katja Stremmel, erschienen bei Amigo. Dieser Tisch ist inoffiziell.",
  },
};
