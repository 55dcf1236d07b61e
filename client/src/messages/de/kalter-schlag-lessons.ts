import type * as english from "../en/kalter-schlag-lessons";

export const lessons: typeof english.lessons = {
  "follow-suit": {
    title: "Bedienen",
    task: "Jeder spielt eine Karte, die höchste bekommt den Stich. Stiche bringen Augen, und die will keiner. Herz ist angespielt, also musst du Herz bedienen: Bleib unter dem König.",
    praise: "Fink macht mit dem König den Stich und spielt wieder aus.",
    corrections: {
      "*": "Das Ass ist das höchste Herz: Damit ginge der Stich an dich. Versuch es noch einmal.",
    },
  },
  "the-10-is-high": {
    title: "Die 10 ist hoch",
    task: "Von oben: Ass, 10, König, Dame, 9, 8, 7. Die ersten vier zählen 11, 10, 4 und 3 Augen, ein Bube 2. Bleib unter dem König.",
    praise:
      "Die Dame bleibt unter dem König, ihre 3 Augen gehen an Meise. Bei jedem Namen siehst du den Spielstand und die Stiche samt Augen.",
    corrections: {
      "*": "Die 10 steht hier über dem König. Versuch es noch einmal.",
    },
  },
  "shed-points": {
    title: "Augen abwerfen",
    task: "Karo ist angespielt, und du hast keins. Also darfst du alles spielen. Mit einer anderen Farbe machst du den Stich nie: Wirf möglichst viele Augen ab.",
    praise: "Die 11 Augen bist du schon mal los.",
    corrections: {
      "*": "Da passiert dir nichts, aber eine deiner Karten zählt 11 Augen.",
    },
  },
  "jacks-are-trumps": {
    title: "Buben sind Trumpf",
    task: "Die vier Buben schlagen jede andere Karte und sind eine Farbe für sich. Dein Herz-Bube ist also kein Herz: Du darfst alles spielen. Lass den Stich den anderen.",
    praise: "Fink bekommt das Ass, die 10 und was du dazugelegt hast.",
    corrections: {
      "J*": "Ein Bube ist Trumpf: Du bekämst über 20 Augen. Versuch es noch einmal.",
    },
  },
  "a-jack-calls-for-a-jack": {
    title: "Auf Trumpf kommt Trumpf",
    task: "Ein Bube ist angespielt, also musst du Trumpf bedienen. Kreuz ist der höchste, dann Pik, Herz und Karo. Bleib drunter.",
    praise: "Der Karo-Bube ist der niedrigste, also geht der Stich an dir vorbei.",
    corrections: {
      "*": "Damit bekämst du den Stich samt Augen. Versuch es noch einmal.",
    },
  },
  "duck-high": {
    title: "Knapp drunterbleiben",
    task: "Unter dem Ass bleibst du mit jedem Kreuz. Die kleinen Karten brauchst du später noch, also weg mit der gefährlichsten!",
    praise: "Die 10 ist weg, und die 7 hast du noch, wenn wieder Kreuz kommt.",
    corrections: {
      "*": "Dann behältst du die 10, und die holt später einen Stich. Versuch es noch einmal.",
    },
  },
  "lead-low": {
    title: "Klein ausspielen",
    task: "Zuerst spielt aus, wer links vom Geber sitzt, danach, wer den Stich bekommen hat. Das bist jetzt du. Spiel so aus, dass du den Stich nicht bekommen kannst.",
    praise: "Jedes andere Pik ist höher, also muss ein anderer den Stich nehmen.",
    corrections: {
      "*": "Da könnten die anderen drunterbleiben. Unter welche Karte kommt keiner?",
    },
  },
  kontra: {
    title: "Kontra",
    task: "Mit deiner ersten Karte darfst du die Strafe verdoppeln, egal, wen sie trifft. Dich wohl kaum, bei den Luschen: Drück auf „Kontra“ und spiel dann.",
    praise: "Verdoppelt. Die anderen dürfen auch je einmal: Re, Bock, Hirsch.",
    corrections: {
      "*": "Drück erst auf „Kontra“ und spiel dann die Karte.",
    },
  },
  "the-score": {
    title: "Die Abrechnung",
    task: "Nur wer die meisten Augen hat, schreibt sie an; bei Gleichstand auch mehrere. Noch zwei Stiche, und einen davon holt deine hohe Karte. Nimm den billigen.",
    praise:
      "Es trifft einen anderen. Jede Ansage verdoppelt, jede Jungfrau (wer keinen Stich hat) auch. Wer 2000 erreicht, verliert die Partie.",
    corrections: {
      "*": "Dann holt deine hohe Karte den letzten Stich, mit allem, was die anderen übrig haben. Versuch es noch einmal.",
    },
  },
  "all-eight-tricks": {
    title: "Durchmarsch",
    task: "Wer alle acht Stiche macht, schreibt nichts an, alle anderen aber 120. Amsel hat bisher alle sechs. Funk dazwischen!",
    praise: "Ein Stich genügt. Jetzt schreibt Amsel die vielen Augen doch an.",
    corrections: {
      "*": "Dann holt Amsel diesen Stich und den letzten, und du schreibst 120 an. Versuch es noch einmal.",
    },
  },
};
