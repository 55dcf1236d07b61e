import type english from "../en/player";

export default {
  about:
    "Der Server merkt sich deine Partien und Ergebnisse, ganz ohne Anmeldung. Den Schlüssel dazu hat nur dieser Browser. Heb dir also deinen privaten Link gut auf.",
  linkWarning:
    "Dieser Link ist nur für dich: Wer ihn öffnet, spielt unter deinem Namen und kann deine Partien ansehen und löschen.",
  nothingYet: "Hier stehen später deine beendeten Partien.",
  finished: "Beendete Partien",
  matchesWon: "Deine Siege",
  against: "Gegen",
  people: "Menschen",
  wonOf: (won, played) => `${won} von ${played}`,
  aided: (count) => `+ ${count} mit Hilfe`,
  aboutAided:
    "Eine Partie zählt nicht, wenn du einen Tipp hattest, einen Zug zurückgenommen hast oder jemand ein Stück für dich gespielt hat.",
  export: "Meine Daten speichern",
  delete: "Meine Daten löschen",
  deleteQuestion: "Alles endgültig löschen?",
  deleteWarning:
    "Dein Name, deine Ergebnisse und deine Partien gegen Bots werden gelöscht, auf allen deinen Geräten. Eine Partie, die auch ein anderer Spieler hat, bleibt. Tische mit anderen Leuten bleiben bestehen, samt deinem Namen dort, aber dein Platz ist weg. Die Spielblöcke bleiben in diesem Browser.",
  deleted: "Deine Daten sind gelöscht.",
  arrival: (name) => `Hier als ${name} spielen?`,
  aboutArrival: "Deine Partien und Ergebnisse kommen mit und bleiben auch auf dem anderen Gerät.",
  bringMatches: "Die Partien aus diesem Browser dazunehmen",
  replacesPlayer:
    "Wer bisher in diesem Browser gespielt hat, bleibt samt allen Ergebnissen auf dem Server. Dorthin zurück führt dann nur noch der eigene private Link.",
  moveIn: "Ja, das bin ich",
  deadLink: "Zu diesem Link gibt es keinen Spieler.",
} satisfies typeof english;
