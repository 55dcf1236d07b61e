import type { Catalogue } from "../catalogue";
import { list, plural } from "./grammar";

export const common: Catalogue["common"] = {
  you: "Du",
  guest: "Gast",
  list,
  ok: "OK",
  close: "Schließen",
  cancel: "Abbrechen",
  save: "Speichern",
  rules: "Regeln",
  ruling: "Hier gilt:",
  houseRules: "So endet diese Partie",
  player: "Spieler",
  deal: "Runde",
  dealNumber: (deal) => `Runde ${deal}`,
  name: "Name",
  yourName: "Dein Name",
  nameTooLong: (longest) => `Höchstens ${longest} Zeichen.`,
  outOfRange: (min, max) => `Bitte gib eine ganze Zahl von ${min} bis ${max} ein.`,
  language: "Sprache",
  imprint: "Impressum",
  privacy: "Datenschutz",
  toHomePage: "Zur Startseite",
  connecting: "Verbindung wird aufgebaut …",
  reconnecting: "Verbindung wird wiederhergestellt …",
  loading: "Wird geladen …",
  waitingForServer: "Warten auf den Server …",
  retry: "Erneut versuchen",
  storageBlocked:
    "Dieser Browser lässt die Seite nichts speichern. Plätze und Spielstände gehen verloren, wenn du den Tab schließt.",
  storageBlockedAtTable:
    "Dieser Browser kann deinen Platz nicht speichern. Heb dir den privaten Link auf.",
};

export const home: Catalogue["home"] = {
  greeting: "Setz dich dazu.",
  lead: "Zwei Kartenspiele, ganz ohne Anmeldung.",
  playBots: "Gegen Bots spielen",
  withFriends: "Mit Freunden",
  learn: "In 5 Minuten lernen",
  pad: "Spielblock",
  tableForFriends: "Ein Tisch für Freunde",
  makeTable: "Tisch eröffnen",
  running: "Weiterspielen",
  finished: "Beendete Partien",
  notStarted: "nicht begonnen",
  inDeal: (deal) => `Runde ${deal}`,
  outcomes: { won: "gewonnen", lost: "verloren", over: "beendet" },
  practice: "Übung",
  mayBeOutdated: "Diese Liste ist vielleicht nicht aktuell.",
  forget: "Diese Partie vergessen",
  forgetWarning: "Dieser Browser verliert dann seinen Platz.",
  matchesWon: "Deine gewonnenen Partien",
  against: "Gegen",
  people: "Menschen",
  wonOf: (won, played) => `${won} von ${played}`,
  openRecord: "Gespeicherte Partie analysieren",
  notARecord:
    "Das ist keine gespeicherte Partie, oder sie ist größer als 256 kB. Um eine zu speichern, wähle beim Spielstand „Herunterladen“.",
  openLink: "Link öffnen",
  pasteLink: "Füge eine Einladung oder einen privaten Link ein",
  open: "Öffnen",
  notALink: "Das ist kein Link zu einem Tisch.",
};

export const options: Catalogue["options"] = {
  players: "Spieler",
  playerCount: (count) => `${count} Spieler`,
  length: "Länge",
  minutes: (count) => `≈ ${count} min`,
  bots: "Bots",
  levels: {
    random: "Zufall",
    casual: "Locker",
    skilled: "Geübt",
    strong: "Stark",
    expert: "Meister",
  },
  aboutLevels: {
    random: "Spielt irgendeine erlaubte Karte.",
    casual: "Spielt nach Faustregeln. Gut für die ersten Partien.",
    skilled: "Spielt vernünftig und macht Fehler wie ein Mensch.",
    strong: "Hat sehr viel Übung und patzt selten.",
    expert: "Rechnet vor jedem Zug voraus. Schwer zu schlagen.",
  },
  allowHints: "Tipps und Merkhilfe erlauben",
};

export const lobby: Catalogue["lobby"] = {
  passphrase: "Kennwort",
  askPassphrase: "Wie lautet das Kennwort für neue Tische?",
  wrongPassphrase: "Das war es nicht.",
  start: "Starten",
  startWithBots: (count) =>
    plural(count, { one: "Mit # Bot starten", other: "Mit # Bots starten" }),
  waitingForStart: (host) => `Warten, bis ${host} startet.`,
  full: "Kein Platz frei, aber du kannst zuschauen.",
  takeSeat: "Platz nehmen",
  invite: "Freunde einladen",
  prepared: "Die Karten sind vorgegeben.",
  atTable: "Am Tisch",
  match: "Die Partie",
  addPlayer: "Mitspieler an diesem Gerät",
  playerOnDevice: "Mitspieler an diesem Gerät",
  coverExplained: "Beim Weitergeben bleiben die Karten verdeckt.",
  add: "Hinzufügen",
};

export const share: Catalogue["share"] = {
  invitation: "Einladung",
  privateLink: "Privater Link",
  otherDevice: "Auf anderem Gerät weiterspielen",
  privateWarning: "Dieser Link ist privat: Wer ihn öffnet, sieht deine Karten und spielt für dich.",
  qrCode: "QR-Code",
  unreachable:
    "Nur dieser Computer erreicht den Server. Starte ihn fürs Heimnetz mit `./play --lan`, für Freunde anderswo mit Tunnel und `--public-url`.",
  copy: "Link kopieren",
  copied: "Link kopiert.",
  copyByHand: "Bitte kopiere den Link von Hand.",
  share: "Teilen",
};

export const pad: Catalogue["pad"] = {
  title: (game) => `Spielblock: ${game}`,
  defaultName: (number) => `Spieler ${number}`,
  names: "Namen, im Uhrzeigersinn",
  firstDealer: "Wer gibt zuerst?",
  begin: "Anfangen",
  enter: (deal) => `Runde ${deal} eintragen`,
  correct: (deal) => `Runde ${deal} korrigieren`,
  howToCorrect: "Tippe zum Korrigieren auf eine Nummer.",
  laterEntries:
    "Spätere Einträge zählen nicht, weil die Partie hier endet. Sie bleiben, falls du das korrigierst.",
  delete: "Diese Runde löschen",
  deleteQuestion: (deal) => `Runde ${deal} löschen?`,
  export: "Als CSV speichern",
  penaltyColumn: (name) => `${name} (diese Runde)`,
  standingColumn: (name, standing) => `${name} (${standing})`,
  newMatch: "Neue Partie",
  keepOld: "Doch die alte Partie behalten",
  eraseQuestion: "Die laufende Partie löschen?",
  eraseWarning: (count) =>
    plural(count, {
      one: "Die eingetragene Runde geht verloren.",
      other: "Die # eingetragenen Runden gehen verloren.",
    }),
  erase: "Löschen und anfangen",
  changedElsewhere:
    "Ein anderer Tab hat den Block geändert, darum wurde nichts gespeichert. Bitte schau noch einmal.",
  addedElsewhere: (deal) =>
    `Ein anderer Tab hat den Block geändert, darum wurde nichts gespeichert. Speichere noch einmal, um das als Runde ${deal} einzutragen.`,
};
