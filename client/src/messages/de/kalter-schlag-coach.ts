import type { Catalogue, ReasonTexts } from "../catalogue";
import { SUITS, seated } from "./grammar";

type Texts = Catalogue["kalterSchlag"];

const name = (suit: unknown) => SUITS[String(suit)];

export const reasons: ReasonTexts<keyof Texts["reasons"]> = {
  "low-hand": ({ count }) => `Verdopple mit diesem Blatt: ${count} deiner Karten sind Luschen.`,
  "empties-suit": ({ suit }) => `Danach bist du in ${name(suit)} frei und kannst abwerfen.`,
  "safe-lead": ({ suit }) =>
    `Was die anderen in ${name(suit)} haben, ist höher: Diesen Stich bekommt einer von ihnen.`,
  "low-lead": ({ suit, higher, count }) =>
    `Die anderen haben noch ${count} Karten in ${name(suit)}, und ${higher} davon sind höher.`,
  "top-card": ({ suit }) =>
    `Sie ist die höchste übrige Karte in ${name(suit)}: Drunter bleiben kannst du in dieser Farbe mit ihr nicht mehr.`,
  "avoids-void": ({ player, suit }) =>
    `${seated(player)} ist in ${name(suit)} frei und dürfte darauf alles spielen.`,
  "stops-all-tricks": ({ player }) =>
    `${seated(player)} hat bisher alle Stiche. Mit diesem verhinderst du den Durchmarsch.`,
  "cheap-trick": ({ points }) =>
    `Sie nimmt den Stich, solange er billig ist: Er bringt ${points} der 120 Augen.`,
  "cannot-duck": () => "Jede Karte, die du spielen darfst, schlägt die im Stich.",
  "sheds-points": ({ points }) =>
    `Sie legt ${points} Augen auf einen Stich, den ein anderer bekommt.`,
  "highest-duck": () =>
    "Von den erlaubten Karten, die die im Stich nicht schlagen, ist keine höher.",
  ducks: () => "Damit bekommst du diesen Stich nicht.",
};

export const lessons: Texts["lessons"] = {
  "follow-suit": {
    title: "Bedienen",
    task: "Jeder spielt eine Karte, die höchste bekommt den Stich. In Stichen stecken Augen, und Augen sind schlecht. Herz ist ausgespielt, also musst du Herz spielen: Bleib unter dem König.",
    praise: "Finks König bekommt den Stich, und Fink spielt wieder aus.",
    corrections: {
      "*": "Das Ass ist das höchste Herz: Es bekäme den Stich. Versuch es noch einmal.",
    },
  },
  "the-10-is-high": {
    title: "Die 10 ist hoch",
    task: "Von oben: Ass, 10, König, Dame, 9, 8, 7. Die ersten vier zählen 11, 10, 4 und 3 Augen, ein Bube 2. Bleib unter dem König.",
    praise:
      "Die Dame ist niedriger als der König, und ihre 3 Augen gehen an Meise. Bei jedem Namen siehst du den Stand der Partie und die Stiche mit ihren Augen.",
    corrections: {
      "*": "Die 10 steht hier über dem König. Versuch es noch einmal.",
    },
  },
  "shed-points": {
    title: "Augen abwerfen",
    task: "Karo ist ausgespielt, und du hast keins. Also darfst du alles spielen, und eine andere Farbe bekommt den Stich nie. Verschenke möglichst viele Augen.",
    praise: "Elf Augen weniger, die dich treffen können.",
    corrections: {
      "*": "Das ist sicher, aber eine deiner Karten zählt 11 Augen.",
    },
  },
  "jacks-are-trumps": {
    title: "Buben sind Trumpf",
    task: "Die vier Buben schlagen jede andere Karte und gehören zu keiner Farbe. Dein Herz-Bube ist also kein Herz: Du darfst alles spielen. Nimm diesen Stich nicht.",
    praise: "Fink bekommt das Ass, die 10 und was du dazugelegt hast.",
    corrections: {
      "J*": "Ein Bube ist Trumpf: Du bekämst über 20 Augen. Versuch es noch einmal.",
    },
  },
  "a-jack-calls-for-a-jack": {
    title: "Auf Trumpf kommt Trumpf",
    task: "Ein Bube ist ausgespielt, also musst du einen spielen. Kreuz ist der höchste, dann Pik, Herz und Karo. Bleib darunter.",
    praise: "Der Karo-Bube ist der niedrigste, also geht der Stich an dir vorbei.",
    corrections: {
      "*": "Damit bekämst du den Stich samt Augen. Versuch es noch einmal.",
    },
  },
  "duck-high": {
    title: "Knapp drunter bleiben",
    task: "Jedes deiner Kreuz verliert gegen das Ass. Kleine Karten retten dich später, also werde jetzt die gefährlichste los.",
    praise: "Die 10 ist weg, und die 7 bleibt für das nächste Kreuz.",
    corrections: {
      "*": "Dann behältst du die 10, und die holt später einen Stich. Versuch es noch einmal.",
    },
  },
  "lead-low": {
    title: "Klein ausspielen",
    task: "Zuerst spielt aus, wer links vom Geber sitzt, danach, wer den Stich bekommen hat. Das bist jetzt du. Spiel eine Karte aus, die nicht gewinnen kann.",
    praise: "Jedes andere Pik ist höher, also muss ein anderer den Stich nehmen.",
    corrections: {
      "*": "Darunter könnten die anderen bleiben. Unter welcher Karte gibt es nichts?",
    },
  },
  kontra: {
    title: "Kontra",
    task: "Mit deiner ersten Karte darfst du die Runde verdoppeln, egal wen es trifft. Mit so kleinen Karten kaum dich: Schalte Kontra ein und spiel dann.",
    praise: "Verdoppelt. Jeder andere darf auch einmal: Re, Bock, Hirsch.",
    corrections: {
      "*": "Drück erst auf Kontra, und spiel dann die Karte.",
    },
  },
  "the-score": {
    title: "Die Abrechnung",
    task: "Nur wer die meisten Augen hat, schreibt sie an; bei Gleichstand alle. Noch zwei Stiche, und deine hohe Karte holt einen. Nimm den billigen.",
    praise:
      "Ein anderer hat die meisten. Jede Ansage verdoppelt das, und jeder ohne Stich auch. Wer die Grenze erreicht, verliert die Partie.",
    corrections: {
      "*": "Dann holt deine hohe Karte den letzten Stich, mit allem, was die anderen übrig haben. Versuch es noch einmal.",
    },
  },
  "all-eight-tricks": {
    title: "Durchmarsch",
    task: "Wer alle acht Stiche macht, schreibt nichts an, alle anderen aber 120. Amsel hat bisher alle sechs. Verhindere das.",
    praise: "Ein Stich genügt. Jetzt schreibt Amsel die vielen Augen doch an.",
    corrections: {
      "*": "Dann holt Amsel diesen Stich und den letzten, und du schreibst 120 an. Versuch es noch einmal.",
    },
  },
};
