import type { Catalogue } from "../catalogue";

export const principles: Catalogue["kalterSchlag"]["principles"] = {
  "double-low": {
    name: "Mit kleinen Karten verdoppeln",
    sentence: "Verdopple, wenn du mehr Siebenen und Achten als Buben hast, und sonst nicht.",
    exception:
      "Bei gleich vielen kann es sich gegen schwache Gegner trotzdem lohnen, wenn du im ersten Stich drunter bleibst.",
  },
  "bare-ace": {
    name: "Ungedeckte Asse und Zehnen abwerfen",
    sentence:
      "Kannst du nicht bedienen, wirf ein Ass oder eine Zehn ab, wenn keine 7 oder 8 der Farbe daneben steckt.",
    exception:
      "Hat sonst niemand mehr die Farbe, kann sie dir auch niemand anspielen. Dann hat die Karte Zeit.",
  },
  "short-suit": {
    name: "Kurze Farbe loswerden",
    sentence:
      "Kannst du nicht bedienen, behalte deine Buben und wirf aus einer möglichst kurzen Farbe ab, um sie loszuwerden.",
    exception:
      "Eine blanke 7 oder 8 tut nicht weh. Dann darf erst eine gefährliche Karte aus einer längeren Farbe weg.",
  },
  "stay-under": {
    name: "Drunter bleiben",
    sentence: "Bleib drunter, wenn es geht, damit ein anderer die Augen bekommt.",
    exception:
      "Am Anfang darfst du einen Stich mit wenig Augen nehmen, wenn du dafür deine kleine Karte behältst.",
  },
  "beatable-lead": {
    name: "Den Stich abgeben",
    sentence:
      "Spiel eine Karte aus, die in ihrer Farbe noch jemand überbieten kann, sonst bleibt der Stich bei dir.",
    exception: "Wenn du den Durchmarsch schaffen kannst, spiel von oben.",
  },
  "short-lead": {
    name: "Kurze Farbe anspielen",
    sentence:
      "Spiel eine möglichst kurze Farbe aus, um dort bald frei zu sein, aber keine, in der du Ass oder Zehn hast.",
    exception:
      "Mit mehreren kleinen Karten dabei sind Ass und Zehn sicher. Dann kannst du die Farbe anspielen.",
  },
  "no-rich-winner": {
    name: "Kein Stich mit Ass oder Zehn",
    sentence:
      "Spiel weder Ass noch Zehn aus und geh auch nicht damit drüber, sonst bleiben die Augen leicht bei dir.",
    exception:
      "Macht das Ass sowieso einen Stich, ist der erste in seiner Farbe oft der billigste.",
  },
  "follow-high": {
    name: "Hohe Karten zuerst",
    sentence:
      "Hat ein anderer ausgespielt, gib die höhere Karte zuerst ab und heb dir die niedrigere für später auf.",
    exception:
      "Musst du drüber und nach dir kommen noch andere, lässt ihnen eine niedrigere Karte den Stich.",
  },
};
