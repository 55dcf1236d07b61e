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
      "Kannst du nicht bedienen, behalte deine Buben und wirf aus einer kurzen Farbe ab, damit du dort bald frei bist.",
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
  "lone-card": {
    name: "Blanke Karte ausspielen",
    sentence:
      "Spiel deine einzige Karte einer Farbe aus, wenn es höchstens ein König ist. Kommt die Farbe wieder, kannst du abwerfen.",
    exception:
      "Gegen Ende sind oft auch andere in der Farbe frei und schmieren dir Augen in den Stich.",
  },
  "poor-suit": {
    name: "Teure Farben ruhen lassen",
    sentence:
      "Spiel eine Farbe aus, in der du weder Ass noch Zehn hast, damit du die nicht hergeben musst.",
    exception:
      "Mit mehreren kleinen Karten dabei sind Ass und Zehn sicher. Dann kannst du die Farbe anspielen.",
  },
  "no-rich-winner": {
    name: "Nicht mit Vollen stechen",
    sentence:
      "Leg weder Ass noch Zehn als höchste Karte in den Stich, sonst bleiben die Augen leicht bei dir.",
    exception:
      "Macht das Ass sowieso einen Stich, ist der erste in seiner Farbe oft der billigste.",
  },
  "high-first": {
    name: "Hohe Karten zuerst",
    sentence:
      "Werde eine hohe Karte los, solange es geht, und heb dir die niedrigere für später auf.",
    exception: "In den letzten Stichen spiel klein aus, sonst kommst du nicht mehr vom Stich.",
  },
};
