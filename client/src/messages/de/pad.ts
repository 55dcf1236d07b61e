import type { Catalogue } from "../catalogue";
import { conjugated, deals, named, plural } from "./grammar";

export const pad: Catalogue["pad"] = {
  title: (game) => `Spielblock: ${game}`,
  pitch: "Ihr spielt mit echten Karten, der Block rechnet.",
  needsNoServer: SITE
    ? "Den Spielblock kannst du hier benutzen."
    : "Der Spielblock geht auch ohne Server.",
  opensOffline: "Der Block lässt sich auch ohne Netz öffnen.",
  keepOpen: "Ohne Netz geht der Block, solange er offen bleibt.",
  savedHere: "Auf diesem Gerät gespeichert.",
  sent: (group) => (group ? `Bei „${group}“ gespeichert.` : "Für alle deine Geräte gespeichert."),
  unsent: (group) =>
    `Auf diesem Gerät gespeichert. Die Einträge gehen an ${group ? `„${group}“` : "den Server"}, sobald Verbindung besteht.`,
  cutOff: "Keine Verbindung. Du kannst trotzdem weiter eintragen.",
  hasUnsent: "Einige Einträge sind noch nicht beim Stammtisch angekommen.",
  hasClash: "Eine Runde wurde unterschiedlich eingetragen.",
  clash: (deal) => `Runde ${deal} wurde unterschiedlich eingetragen. Was stimmt?`,
  ownVersion: (deal) => `Bei dir: ${deal}.`,
  otherVersion: (deal) => `Bei den anderen: ${deal}.`,
  noSuchDeal: "Die Runde gibt es nicht",
  keep: { own: "Mein Eintrag", other: "Der andere", both: "Beide, es sind zwei Runden" },
  refused: "Dieser Block lässt sich so nicht übernehmen.",
  staysHere: "Deine Änderungen bleiben auf diesem Gerät.",
  discard: "Meine Änderungen verwerfen",
  discardQuestion: "Die abgelehnten Änderungen verwerfen?",

  allPlay: (seats) => `Seid ihr mehr als ${seats}, wird reihum ausgesetzt.`,
  sittingOut: (count) =>
    plural(count, {
      one: "Einer setzt aus: zuerst der Geber, dann geht es im Uhrzeigersinn weiter.",
      other: "Es setzen immer # aus, vom Geber an. Das wandert im Uhrzeigersinn weiter.",
    }),
  defaultName: (number) => `Spieler ${number}`,
  names: "Namen, im Uhrzeigersinn",
  firstDealer: "Wer gibt zuerst?",
  begin: "Anfangen",
  change: "Namen und Regeln",

  sitOut: (who) => `${conjugated(who, "setzt", "setzt", "setzen")} aus.`,
  roles: { out: "setzt aus", won: "gewonnen", lost: "verloren" },
  satOut: "ausgesetzt",
  noDeals: "Spielt die erste Runde und tragt dann ein, wie sie ausging.",
  enter: (deal) => `Runde ${deal} eintragen`,
  correct: (deal) => `Runde ${deal} korrigieren`,
  correctLast: "Letzte Runde korrigieren",
  howToCorrect: "Verschrieben? Tippe auf die Rundennummer.",
  laterEntries:
    "Spätere Einträge zählen nicht, weil die Partie hier endet. Sie bleiben, falls du das korrigierst.",
  delete: "Diese Runde löschen",
  deleteQuestion: (deal) => `Runde ${deal} löschen?`,
  tooManyDeals: (limit) =>
    `Mehr als ${limit} Runden passen nicht in eine Partie. Fang eine neue an.`,
  export: "Als CSV speichern",
  penaltyColumn: (name) => `${name} (diese Runde)`,
  standingColumn: (name, standing) => `${name} (${standing})`,

  newMatch: "Neue Partie",
  oldOneStays: "Die bisherige Partie findest du danach unter „Frühere Partien“.",
  earlierMatches: "Frühere Partien",
  otherMatches: "Weitere Partien",
  showAll: (count) => `Alle ${count} zeigen`,
  unfinished: "Nicht zu Ende gespielt",
  dealCount: deals,
  damaged: "Diese Partie ist beschädigt und lässt sich nicht anzeigen.",
  deleteMatch: "Partie löschen",
  deleteMatchQuestion: "Diese Partie löschen?",
  deleteMatchWarning: SITE
    ? "Alle ihre Runden gehen verloren."
    : "Alle ihre Runden gehen verloren, auf allen deinen Geräten.",

  schlag: {
    nextDeal: (leader, dealer) => `${dealer} gibt, ${leader} kommt raus`,
    who: "Wer hat die meisten Augen?",
    whoTookAll: "Wer hat alle Stiche?",
    howMany: "Wie viele Augen?",
    eraseDigit: "Letzte Ziffer löschen",
    lastCall: "Höchste Ansage",
    noCall: "Keine",
    withoutTrick: "Jungfrauen (ohne Stich)",
    withoutTrickCounts: ["Keine", "Eine", "Zwei", "Durchmarsch"],
    fullForm: "Augen von allen eintragen",
    noTrick: "Jungfrau",
    pointlessTrick: "Wer einen Stich ohne Augen hat, ist keine Jungfrau: Schalte das dann aus.",
    pickWho: "Tippe an, wen es trifft. Bei Gleichstand mehrere.",
    pickTaker: "Tippe an, wer durchmarschiert ist.",
    onlyOne: "Durchmarschieren kann nur einer.",
    tooManyTrickless: "Wer Augen hat, ist keine Jungfrau.",
    range: (least, most) =>
      least === most
        ? `Es müssen ${least} Augen sein.`
        : `Es müssen ${least} bis ${most} Augen sein.`,
    impossible: "Diese Augen können nicht stimmen. Bitte nachzählen.",
    wrongSum: (all, sum) => `Zusammen müssen es ${all} sein, hier sind es ${sum}.`,
    scored: (who, penalty) =>
      `${conjugated(who, "schreibst", "schreibt", "schreiben je")} ${penalty} an`,
    tookAll: (who, penalty) => `Durchmarsch von ${named(who)}: je ${penalty} für die anderen`,
    points: (points) => `${points} Augen`,
    trickless: (count) => (count > 1 ? "zwei Jungfrauen" : "eine Jungfrau"),
    forNoTrick: (count) => (count > 1 ? "× 2 × 2 für zwei Jungfrauen" : "× 2 für die Jungfrau"),
  },

  kariert: {
    nextDeal: (leader) => `${leader} beginnt`,
    whoLost: "Wer hat die Runde verloren?",
    whoWon: "Wer hat den letzten Stich gewonnen?",
    several:
      "Sind alle im selben Stich fertig geworden? Dann tippe alle an, die dabei gelegt haben, außer dem Gewinner.",
    wonLastTrick: (name) => `letzter Stich an ${name}`,
    pickLoser: "Tippe an, wer verloren hat.",
    pickWinner: "Vom letzten Stich hängt ab, wer beginnt.",
    neverAll: "Wer den letzten Stich gewinnt, verliert nicht.",
  },
};
