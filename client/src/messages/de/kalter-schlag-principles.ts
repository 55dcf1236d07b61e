import type { Catalogue } from "../catalogue";

export const principles: Catalogue["kalterSchlag"]["principles"] = {
  "double-low": {
    name: "Kontra mit Luschen",
    sentence: "Verdopple, wenn du mehr Siebenen und Achten als Buben hast, und sonst nicht.",
    exception:
      "Bei gleich vielen ist es knapp. Gegen Mitspieler, die Fehler machen, lohnt es sich oft trotzdem.",
  },
  "bare-ace": {
    name: "Blankes Ass abwerfen",
    sentence:
      "Kannst du nicht bedienen, wirf ein Ass oder eine Zehn ab, zu denen du keine 7 oder 8 der Farbe hast.",
    exception:
      "Hat sonst niemand mehr die Farbe, kann sie dir auch niemand anspielen. Dann hat die Karte Zeit.",
  },
  "short-suit": {
    name: "Kurze Farbe loswerden",
    sentence:
      "Kannst du nicht bedienen, behalte deine Buben und wirf aus einer möglichst kurzen Farbe ab, um dort frei zu werden.",
    exception:
      "Eine blanke 7 oder 8 tut nicht weh. Dann darf erst eine gefährliche Karte aus einer längeren Farbe weg.",
  },
  "stay-under": {
    name: "Knapp drunter bleiben",
    sentence: "Bleib unter dem Stich, und zwar mit einer möglichst hohen Karte.",
    exception:
      "Am Anfang darfst du einen Stich mit wenig Augen nehmen, wenn du dafür deine kleine Karte behältst.",
  },
  "beatable-lead": {
    name: "Lass dich überbieten",
    sentence:
      "Spiel eine Karte aus, über die in ihrer Farbe noch jemand kommt, sonst bleibt der Stich bei dir.",
    exception: "Wenn du den Durchmarsch schaffen kannst, spiel von oben.",
  },
  "poor-suit": {
    name: "Teure Farben ruhen lassen",
    sentence:
      "Spiel einen Buben aus oder eine Farbe, in der du weder Ass noch Zehn hast, damit du die nicht hergeben musst.",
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
  "short-lead": {
    name: "Kurze Farbe anspielen",
    sentence: "Spiel eine möglichst kurze Farbe aus, damit du dort bald frei bist.",
    exception: "Gegen Ende sind oft auch andere in der Farbe frei und schmieren dir Augen in den Stich.",
  },
};
