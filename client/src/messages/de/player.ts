import type english from "../en/player";
import { plural } from "./grammar";

export default {
  about: SITE
    ? "Dieser Browser merkt sich deine Partien, Aufgaben und Spielblöcke. Sie verlassen das Gerät nur, wenn du sie herunterlädst."
    : "Der Server merkt sich deine Partien, Aufgaben und Spielblöcke, ganz ohne Konto. Er erkennt dich an deinen Geräten.",
  isOwner: "Das ist dein Server. Kommt jemand mit einem neuen Gerät wieder, wirst du gefragt.",
  ownCode: (code) => `Falls jemand wissen will, ob du es wirklich bist: Dein Code ist ${code}.`,
  nothingYet: "Hier stehen später deine beendeten Partien.",
  finished: "Beendete Partien",
  matchesWon: "Partien ohne Niederlage",
  against: "Gegen",
  people: "Menschen",
  wonOf: (won, played) => `${won} von ${played}`,
  aided: (count) =>
    `Hier ${plural(count, { one: "fehlt eine Partie, in der", other: "fehlen # Partien, in denen" })} du einen Tipp hattest, einen Zug zurückgenommen hast oder jemand für dich gespielt hat.`,
  signInLink: "Anmeldelink",
  aboutLink: (minutes) =>
    `Öffne diesen Link auf deinem anderen Gerät, dann kannst du dort weiterspielen. Er gilt einmal und ${minutes} Minuten lang. Zeig ihn sonst niemandem: Wer ihn öffnet, spielt unter deinem Namen.`,
  newLink: "Neuen Link erstellen",
  keptLink: "Link ohne Ablauf erstellen",
  aboutKeptLink:
    "Heb diesen Link gut auf, falls deine Geräte einmal weg sind. Er gilt einmal, und wer ihn öffnet, spielt unter deinem Namen. Hat der Server eine neue Adresse, füg ihn im Menü bei „Link öffnen“ ein.",
  replacesKeptLink: "Du hast schon so einen Link. Mit einem neuen gilt der alte nicht mehr.",
  signsOutOldBrowsers:
    "Browser, die du seit dem Update nicht geöffnet hast, werden dabei abgemeldet.",
  devices: "Deine Geräte",
  thisDevice: "dieses Gerät",
  thisBrowser: "dieser Browser",
  oldBrowsers: "Browser von vor dem Update",
  lastSeen: (time) => `zuletzt am ${time}`,
  signOut: "Abmelden",
  signOutQuestion: (label) => `${label} abmelden?`,
  aboutSignOut:
    "Dort kann dann niemand mehr unter deinem Namen spielen. Auch alle deine Anmeldelinks gelten nicht mehr.",
  lastDevice:
    "Das ist dein einziges Gerät, und auch deine Anmeldelinks gelten dann nicht mehr. Zurück kommst du nur noch, wenn du einen Namen hast und der Betreiber des Servers dich wiedererkennt.",
  otherPlayers: "Auch in diesem Browser",
  aboutOtherPlayers: "Bist du das auch? Dann leg beide zusammen, und alle Partien sind beisammen.",
  switchTo: "Wechseln",
  merge: "Zusammenlegen",
  mergeQuestion: (own, other) => `${other} und ${own} zusammenlegen?`,
  aboutMerge: (name, devices) =>
    `Aus beiden wird für immer ein Spieler namens ${name}. Diese Geräte haben dann Zugriff auf alles: ${devices}.`,
  merged: "Aus beiden ist ein Spieler geworden.",
  data: "Deine Daten",
  aboutData: (megabytes) =>
    `Lad deine Daten zur Sicherheit ab und zu herunter. Mit „Datei öffnen“ im Menü holst du sie zurück, hier oder woanders (bis ${megabytes} MB).`,
  export: "Meine Daten herunterladen",
  import: "Importieren",
  importQuestion: (name) => `Die Daten von ${name} importieren?`,
  aboutImport:
    "Ergebnisse, Aufgaben und Spielblöcke aus der Datei kommen für immer zu deinen dazu.",
  imported: "Die Datei wurde importiert. Was du schon hattest, bleibt, wie es war.",
  damagedFile:
    "Ein Eintrag der Datei ist beschädigt oder hier unbekannt. Es wurde nichts importiert.",
  delete: "Meine Daten löschen",
  deleteQuestion: "Alles endgültig löschen?",
  deleteWarning: SITE
    ? "Dein Name, deine Ergebnisse, Aufgaben, Spielblöcke und Partien werden gelöscht. Das lässt sich nicht rückgängig machen."
    : "Dein Name, deine Ergebnisse, Aufgaben, Spielblöcke und Partien gegen Bots werden gelöscht, und alle deine Geräte werden abgemeldet. Du verlässt deine Stammtische. Tische mit anderen Leuten bleiben, samt deinem Namen dort, aber dein Platz ist weg.",
  ownersDeleteWarning:
    "Der Server hat dann keinen Betreiber, bis jemand den Betreiber-Link öffnet.",
  deleted: "Deine Daten sind gelöscht.",
  arrival: (name) => `Hier als ${name} spielen?`,
  aboutArrival: "Deine Partien, Ergebnisse und Spielblöcke hast du dann auch auf diesem Gerät.",
  aboutOwnersArrival: "Dieser Link ist für den Betreiber des Servers.",
  keepsPlayer: (name) =>
    `${name} bleibt in diesem Browser. Du kannst zurückwechseln oder beide zusammenlegen.`,
  moveIn: "Ja, das bin ich",
  signedInAlready: "Hier bist du schon angemeldet.",
  aboutDeadLink:
    "Tipp auf einem Gerät, auf dem du angemeldet bist, auf deinen Namen und dann auf „Gerät hinzufügen“. Hast du keins mehr, gib hier deinen Namen an. Dann kann dich der Betreiber des Servers wiedererkennen.",
} satisfies typeof english;
