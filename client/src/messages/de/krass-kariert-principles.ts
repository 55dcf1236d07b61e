import type { Catalogue } from "../catalogue";

export const principles: Catalogue["krassKariert"]["principles"] = {
  "dodge-draw": {
    name: "Der Ziehkarte ausweichen",
    sentence:
      "Mit höchstens vier Karten gewinn keinen Stich, in dem eine Ziehkarte liegt, sonst musst du nachziehen.",
    exception: "Werden in diesem Stich alle fertig, zieht sein Gewinner nicht und ist sicher.",
  },
  "close-gaps": {
    name: "Lücken schließen",
    sentence:
      "Spiel so aus, dass du für den Rest möglichst wenige Züge brauchst: Karten rücken zusammen, sobald weg ist, was dazwischen steckt.",
    exception: "Hat jemand keine Reserve mehr, kann ein starkes Ausspiel die Runde sofort beenden.",
  },
  "count-plays": {
    name: "Züge zählen",
    sentence: "Leg so, dass du für den Rest deiner Hand möglichst wenige Züge brauchst.",
    exception:
      "Am Anfang ist eine passende Reserve oft besser, als drei Karten oder den Stopp herzugeben.",
  },
  "keep-draw": {
    name: "Ziehkarte aufheben",
    sentence:
      "Behalte die Ziehkarte, solange es auch anders geht: Später rettet sie dich, wenn du nicht überbieten kannst.",
    exception:
      "Leg sie lieber, als eine Kombination zu zerreißen oder deine letzte Reserve zu nehmen.",
  },
  duel: {
    name: "Im Duell hoch legen",
    sentence:
      "Seid ihr nur noch zu zweit, leg lieber höher, damit du den Stich gewinnst und ausspielst.",
    exception: "Brauchst du noch viele Züge, halte eine starke Antwort zurück.",
  },
  "keep-stop": {
    name: "Stopp aufheben",
    sentence: "Behalte den Stopp, solange es auch anders geht: Später gewinnt er jeden Stich.",
    exception: "Gegen Ende leg ihn, um mit deinen letzten Karten ans Ausspiel zu kommen.",
  },
  "keep-combinations": {
    name: "Gute Kombinationen aufheben",
    sentence:
      "Spiel so, dass dir mehr oder stärkere Kombinationen bleiben. Mit ihnen kannst du später überbieten.",
    exception: "Sind die anderen fast fertig, gibt es kein Später mehr. Dann leg, was du hast.",
  },
  "make-it-fit": {
    name: "Passend einstecken",
    sentence:
      "Steck eine neue Karte dorthin, wo du danach die wenigsten Züge brauchst und sie die stärkste Kombination ergibt.",
    exception:
      "Ohne Reserven kann eine sehr starke Kombination wichtiger sein als ein gesparter Zug.",
  },
  "low-singles": {
    name: "Kleine Einzelkarten weg",
    sentence:
      "Behalte möglichst wenige einzelne Karten, und lieber hohe: Mit einer kleinen kommst du fast nie drüber.",
    exception: "Musst du genau diesen Stich gewinnen, leg die hohe.",
  },
};
