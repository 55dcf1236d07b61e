import type { Catalogue, ReasonTexts } from "../catalogue";
import { seated } from "./grammar";

type Texts = Catalogue["krassKariert"];

/** Name the combination as the object of a sentence. */
function combination({ combination: kind, number }: Record<string, unknown>): string {
  if (kind === "pair") return `ein ${number}er-Paar`;
  if (kind === "triple") return `einen ${number}er-Drilling`;
  return `eine ${kind === "straight-of-two" ? "Zweier" : "Dreier"}straße bis ${number}`;
}

export const reasons: ReasonTexts<keyof Texts["reasons"]> = {
  keeps: (values) => `So behältst du ${combination(values)} für später.`,
  "cannot-play": () => "Du kannst nichts spielen.",
  fits: (values) => `An dieser Stelle ergibt die Karte ${combination(values)}.`,
  "last-cards": () => "Damit ist deine Hand leer.",
  joins: (values) => `Die Lücke schließt sich und ergibt ${combination(values)}.`,
  "loose-card": ({ number }) => `Die ${number} passt zu keinem ihrer Nachbarn.`,
  stop: () => "Damit gewinnst du den Stich sofort.",
  draw: () => "Sie muss nichts überbieten und kostet dich keine Reserve.",
  presses: ({ player }) =>
    `${seated(player)} hat keine Reserve mehr. Kommt der Stich dort an, heißt es spielen oder die Runde verlieren.`,
  cheapest: () => "Das ist das Schwächste, womit du hier überbieten kannst.",
};

export const lessons: Texts["lessons"] = {
  "side-by-side": {
    title: "Nebeneinander",
    task: "Werde deine Karten los, aber sortiere sie nie. Du beginnst und darfst eine bis drei spielen, die nebeneinander stecken. Tippe beide 7en an und spiel sie als Paar.",
    praise: "Zwei Karten weg. Jeder andere ist einmal dran, das zu überbieten.",
    corrections: {
      "*": "Das ist erlaubt, aber probier das Paar: Tippe eine 7 an, dann die andere.",
    },
  },
  "beat-it": {
    title: "Überbieten",
    task: "Fink hat eine 8 gespielt. Überbiete sie mit einer höheren Karte; gleich hoch reicht nicht.",
    praise: "Wer am höchsten spielt, gewinnt den Stich und beginnt den nächsten.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven je Runde. Heb sie auf, bis du nicht spielen kannst.",
    },
  },
  "a-small-straight": {
    title: "Die kleine Straße",
    task: "Keine einzelne Karte schlägt eine 12. Zwei aufeinanderfolgende Zahlen aber schon, egal wie klein. Finde zwei, die nebeneinander stecken.",
    praise: "Von schwach nach stark: Einzelkarte, Zweierstraße, Paar, Dreierstraße, Drilling.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven je Runde. Heb sie auf, bis du nicht spielen kannst.",
    },
  },
  "three-in-a-row": {
    title: "Die Dreierstraße",
    task: "Da liegt ein 11er-Paar. Eine Dreierstraße schlägt jedes Paar, und ihre Karten dürfen durcheinander stecken.",
    praise: "Das schlägt nur eine höhere Dreierstraße oder ein Drilling.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven je Runde. Heb sie auf, bis du nicht spielen kannst.",
    },
  },
  "close-the-gap": {
    title: "Die Lücke schließen",
    task: "Spielst du eine Karte, rücken ihre Nachbarn zusammen. So baust du starke Kombinationen. Spiel die eine Karte, die drei gleiche trennt.",
    praise: "Jetzt sind deine 9en ein Drilling, die stärkste Art überhaupt.",
    corrections: {
      "9*": "Behalte die 9en. Was steckt zwischen ihnen?",
      "*": "Das ergibt keinen Drilling. Schau auf die 9en.",
    },
  },
  "take-a-reserve": {
    title: "Eine Reserve nehmen",
    task: "Diesen Drilling schlägst du nicht. Dann musst du eine deiner zwei Reserven nehmen und darfst sie überall einstecken. Nimm die 6 und steck sie zu deinen 6en.",
    praise: "Eine Karte mehr, aber ein Drilling. Ohne Reserve hättest du die Runde hier verloren.",
    corrections: {
      "R6*":
        "Nicht dorthin. Nimm sie noch einmal und schieb sie zu den anderen 6en, bevor du bestätigst.",
      "*": "Die ergibt höchstens ein Paar. Die 6 ergibt einen Drilling.",
    },
  },
  "the-x": {
    title: "Das X",
    task: "Ein X ist jede Zahl, die du willst, allein oder mit seinen Nachbarn. Überbiete die Dreierstraße.",
    praise: "Das X war eine dritte 5.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven je Runde. Heb sie auf, bis du nicht spielen kannst.",
    },
  },
  stop: {
    title: "Stopp",
    task: "Nur ein Stopp schlägt drei 12en. Er wird allein gespielt und gewinnt den Stich sofort.",
    praise: "Amsel kam gar nicht mehr dran, und du beginnst.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven je Runde. Heb sie auf, bis du nicht spielen kannst.",
    },
  },
  draw: {
    title: "Die Ziehkarte",
    task: "Die Ziehkarte muss nichts überbieten und spart dir so eine Reserve. Und wer den Stich gewinnt, muss dafür drei Karten ziehen.",
    praise: "Fink gewinnt den Stich, und drei Karten dazu.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven je Runde. Heb sie auf, bis du nicht spielen kannst.",
    },
  },
  "place-a-drawn-card": {
    title: "Gezogene Karten",
    task: "Diesmal hast du einen Stich mit Ziehkarte gewonnen. Du ziehst einzeln. Steck diese 8 so ein, dass sie eine Dreierstraße ergibt.",
    praise:
      "Ziehen ist nicht nur schlecht: Selbst eingesteckte Karten ergeben starke Kombinationen.",
    corrections: {
      "*": "Nicht dorthin. Zwischen welche zwei Nachbarn gehört eine 8?",
    },
  },
  "keep-your-answers": {
    title: "Antworten aufheben",
    task: "Starke Kombinationen retten dich später. Gewinne diesen Stich, und behalte dein Paar und deinen Stopp.",
    praise: "Die lose 9 hat gereicht.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven je Runde. Heb sie auf, bis du nicht spielen kannst.",
      "10@*": "Das zerreißt dein Paar. Eine andere Karte ist hoch genug.",
      "*": "Das ist mehr als nötig. Eine lose Karte genügt.",
    },
  },
  "go-out": {
    title: "Fertig werden",
    task: "Wer am Ende eines Stichs keine Karten hat, ist fertig und sicher. Wer als Letzter Karten hat, verliert die Runde. Werde jetzt fertig.",
    praise: "Du bist fertig. Weil du nicht beginnen kannst, tut es der Zweitbeste.",
    corrections: {
      "*": "Dann behältst du Karten. Spiel beide zusammen.",
    },
  },
  "make-them-stuck": {
    title: "In die Enge treiben",
    task: "Amsel hat keine Reserve mehr. Wer weder spielen noch eine nehmen kann, verliert die Runde sofort. Beginne mit deiner stärksten Kombination.",
    praise:
      "Wer verliert, zahlt einen Chip und beginnt die nächste Runde. Wer zahlen muss und keinen Chip mehr hat, verliert die Partie.",
    corrections: {
      "*": "Das könnte Amsel überbieten. Du hast etwas Stärkeres.",
    },
  },
};
