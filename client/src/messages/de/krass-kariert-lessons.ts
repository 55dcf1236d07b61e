import type * as english from "../en/krass-kariert-lessons";

export const lessons: typeof english.lessons = {
  "side-by-side": {
    title: "Nebeneinander",
    task: "Werde deine Karten los, ohne sie umzustecken. Du spielst aus: bis zu drei Karten, die nebeneinander stecken. Tippe beide Siebenen an und spiel sie als Paar.",
    praise: "Zwei Karten weg. Jetzt ist jeder einmal dran und kann überbieten.",
    corrections: {
      "*": "Das ist erlaubt, aber probier das Paar: Tippe eine 7 an, dann die andere.",
    },
  },
  "beat-it": {
    title: "Überbieten",
    task: "Fink hat eine 8 gespielt. Überbiete sie mit einer höheren Karte; gleich hoch reicht nicht.",
    praise: "Wer am höchsten spielt, gewinnt den Stich und spielt zum nächsten aus.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven pro Runde. Heb sie dir auf, bis nichts mehr geht.",
    },
  },
  "a-small-straight": {
    title: "Die Zweierstraße",
    task: "Keine einzelne Karte schlägt eine 12. Zwei aufeinanderfolgende Zahlen aber schon, egal, wie klein. Finde zwei, die nebeneinander stecken.",
    praise: "Von schwach nach stark: Einzelkarte, Zweierstraße, Paar, Dreierstraße, Drilling.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven pro Runde. Heb sie dir auf, bis nichts mehr geht.",
    },
  },
  "three-in-a-row": {
    title: "Die Dreierstraße",
    task: "Da liegt ein 11er-Paar. Eine Dreierstraße schlägt jedes Paar, und ihre Karten dürfen durcheinander stecken.",
    praise: "Das schlägt nur eine höhere Dreierstraße oder ein Drilling.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven pro Runde. Heb sie dir auf, bis nichts mehr geht.",
    },
  },
  "close-the-gap": {
    title: "Die Lücke schließen",
    task: "Spielst du eine Karte, rücken ihre Nachbarn zusammen. So baust du starke Kombinationen. Spiel die Karte, die zwischen drei gleichen steckt.",
    praise: "Jetzt sind deine Neunen ein Drilling, die stärkste Kombination.",
    corrections: {
      "9*": "Behalte die Neunen. Was steckt zwischen ihnen?",
      "*": "Das ergibt keinen Drilling. Schau auf die Neunen.",
    },
  },
  "take-a-reserve": {
    title: "Eine Reserve nehmen",
    task: "Über diesen Drilling kommst du nicht. Also musst du eine deiner zwei Reserven nehmen und einstecken, wo du willst. Nimm die 6 und steck sie zu deinen Sechsen.",
    praise: "Eine Karte mehr, dafür ein Drilling. Ohne Reserve hättest du die Runde hier verloren.",
    corrections: {
      "R6*":
        "Nicht dorthin. Nimm sie noch einmal und schieb sie zu den anderen Sechsen, bevor du bestätigst.",
      "*": "Das wird höchstens ein Paar. Mit der 6 hast du einen Drilling.",
    },
  },
  "the-x": {
    title: "Das X",
    task: "Das X steht für eine beliebige Zahl, allein oder mit seinen Nachbarn. Überbiete die Dreierstraße.",
    praise: "Das X war deine dritte 5.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven pro Runde. Heb sie dir auf, bis nichts mehr geht.",
    },
  },
  stop: {
    title: "Stopp",
    task: "Gegen drei Zwölfen hilft nur ein Stopp. Er wird allein gespielt und gewinnt den Stich sofort.",
    praise: "Amsel kam gar nicht mehr dran, und du spielst aus.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven pro Runde. Heb sie dir auf, bis nichts mehr geht.",
    },
  },
  draw: {
    title: "Die Ziehkarte",
    task: "Mit der Ziehkarte musst du nicht überbieten und sparst dir eine Reserve. Und wer den Stich gewinnt, muss dafür drei Karten ziehen.",
    praise: "Fink gewinnt den Stich – und drei Karten dazu.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven pro Runde. Heb sie dir auf, bis nichts mehr geht.",
    },
  },
  "place-a-drawn-card": {
    title: "Gezogene Karten",
    task: "Diesmal hast du einen Stich mit Ziehkarte gewonnen. Du ziehst Karte für Karte. Steck diese 8 so ein, dass sie eine Dreierstraße ergibt.",
    praise: "Ziehen hat auch sein Gutes: Wer geschickt einsteckt, baut sich starke Kombinationen.",
    corrections: {
      "*": "Nicht dorthin. Zwischen welche zwei Nachbarn gehört eine 8?",
    },
  },
  "keep-your-answers": {
    title: "Das Beste aufheben",
    task: "Starke Kombinationen retten dich später. Hol dir den Stich, aber behalte dein Paar und deinen Stopp.",
    praise: "Die einzelne 9 hat gereicht.",
    corrections: {
      "R*": "Das ginge, aber du hast nur zwei Reserven pro Runde. Heb sie dir auf, bis nichts mehr geht.",
      "10@*": "Damit reißt du dein Paar auseinander. Eine andere Karte ist hoch genug.",
      "*": "Das ist mehr als nötig. Eine einzelne Karte genügt.",
    },
  },
  "go-out": {
    title: "Fertig werden",
    task: "Wer am Ende eines Stichs keine Karten mehr hat, ist fertig und fein raus. Wer als Letzter noch welche hat, verliert die Runde. Mach jetzt Schluss.",
    praise: "Du bist fertig. Jetzt spielt aus, wer am zweithöchsten gelegt hat.",
    corrections: {
      "*": "Dann bist du noch nicht fertig. Spiel beide zusammen.",
    },
  },
  "make-them-stuck": {
    title: "In die Enge treiben",
    task: "Amsel hat keine Reserve mehr. Wer weder spielen noch eine nehmen kann, verliert die Runde sofort. Spiel deine stärkste Kombination aus.",
    praise:
      "Wer verliert, zahlt einen Chip und beginnt die nächste Runde. Wer zahlen muss und keinen Chip mehr hat, verliert die Partie.",
    corrections: {
      "*": "Das könnte Amsel überbieten. Du hast etwas Stärkeres.",
    },
  },
};
