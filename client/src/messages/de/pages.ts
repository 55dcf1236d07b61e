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
  connecting: SITE ? "Wird gestartet …" : "Verbindung wird aufgebaut …",
  reconnecting: SITE ? "Wird gestartet …" : "Verbindung wird wiederhergestellt …",
  loading: "Wird geladen …",
  waitingForServer: SITE ? "Einen Moment …" : "Warten auf den Server …",
  retry: "Erneut versuchen",
  storageBlocked:
    "In diesem Browser kann die Seite nichts speichern. Sie vergisst, wer du bist, wenn du den Tab schließt.",
  storageBlockedAtTable: SITE
    ? "Dieser Browser vergisst, wer du bist."
    : "Dieser Browser vergisst, wer du bist. Heb dir einen Anmeldelink auf.",
};

export const home: Catalogue["home"] = {
  greeting: "Setz dich dazu.",
  lead: "Zwei Kartenspiele, ganz ohne Konto.",
  giveName: "Wie heißt du?",
  setUp: (game) => `${game}: Optionen`,
  options: "Optionen",
  playBots: "Gegen Bots spielen",
  botLevel: (level) => `Stufe: ${level}`,
  withFriends: SITE ? "An einem Gerät" : "Mit Freunden",
  learn: "In 5 Minuten lernen",
  pad: "Spielblock",
  tableForFriends: "Ein Tisch für Freunde",
  makeTable: "Tisch eröffnen",
  running: "Weiterspielen",
  today: "Für heute",
  puzzlesDue: (count) =>
    plural(count, { one: "# Aufgabe zum Wiederholen", other: "# Aufgaben zum Wiederholen" }),
  course: "Besser werden",
  readyFor: (level) => `Du bist reif für „${level}“`,
  aboutCourse: "Faustregeln und Aufgaben dazu",
  yourPage: "Deine Seite",
  addDevice: "Gerät hinzufügen",
  signedOut: "Dieses Gerät wurde abgemeldet.",
  offline: SITE
    ? "Einen Moment …"
    : "Der Server ist nicht erreichbar. Regeln und Spielblock gehen auch so.",
  ownersPhone: "Per QR-Code auf deinem Handy anmelden",
  notStarted: "nicht begonnen",
  inDeal: (deal) => `Runde ${deal}`,
  outcomes: { lost: "verloren", over: "beendet" },
  practice: (count) => plural(count, { one: "# neuer Versuch", other: "# neue Versuche" }),
  showMore: "Mehr anzeigen",
  hide: "Partie aus der Liste nehmen",
  aboutHiding: "Dein Platz bleibt dir, der Link zum Tisch führt weiter hin. Ein Ergebnis zählt.",
  openFile: "Datei öffnen",
  notARecord:
    "Das ist weder eine gespeicherte Partie (bis 256 kB), noch sind es deine Daten (bis 100 MB). Die Datei muss vollständig sein und darf nicht gezippt sein.",
  openLink: "Link öffnen",
  pasteLink: SITE ? "Link zu einer Runde einfügen" : "Einladung oder Anmeldelink einfügen",
  open: "Öffnen",
  notALink: SITE
    ? "Das ist kein Link zu einer Runde."
    : "Das ist weder eine Einladung noch ein Anmeldelink.",
};

export const notices: Catalogue["notices"] = {
  isPlayer: (name) => `Ist ${name} wieder da?`,
  isMember: (name, group) => `Ist ${name} wieder bei „${group}“?`,
  namesake: (matches, day) =>
    `${plural(matches, { one: "# Partie", other: "# Partien" })}, zuletzt da am ${day}`,
  checkCode: (name, code) => `Sag nur Ja, wenn bei ${name} der Code ${code} steht.`,
  yes: "Ja",
  yesThisOne: (details) => `Ja: ${details}`,
  no: "Nein",
  tellOwner: (name, code) =>
    `Schon mal hier gespielt, ${name}? Nenn dem, der diesen Server betreibt, den Code ${code}. Dann hast du alles wieder.`,
  tellOrganiser: (name, group, code) =>
    `Bist du ${name} von „${group}“? Dann sag der Spielleitung den Code ${code}, und du hast deine Ergebnisse dort wieder.`,
  newHere: "Bin neu",
  kinds: {
    "new-device": (label) =>
      `Ein neues Gerät ist unter deinem Namen angemeldet: ${label}. Wenn es nicht deins ist, tipp auf der Startseite auf deinen Namen und melde es ab.`,
    recognised: (name) => `Willkommen zurück, ${name}! Alles ist wieder da.`,
    "recognised-in-group": (group) =>
      `Willkommen zurück bei „${group}“! Deine Ergebnisse sind noch da.`,
    "membership-moved": (group) =>
      `Die Spielleitung hat deinen Platz bei „${group}“ auf ein anderes Gerät übertragen. Wenn es nicht deins ist, sag ihr Bescheid.`,
    "removed-from-table": (game) => `Dein Platz an einem Tisch (${game}) ist weg.`,
    "removed-from-group": (group) => `Du wurdest aus „${group}“ entfernt.`,
  },
};

export const daily: Catalogue["daily"] = {
  title: "Blatt des Tages",
  pitch: "Drei Runden, ein Versuch, gleiche Karten für alle",
  played: (played, deals) =>
    played < deals ? `${played} von ${deals} gespielt` : "Gespielt. Zur Tabelle",
  banner: "Blatt des Tages: ohne Tipps und Zurücknehmen.",
  onward: "Weiter",
};

export const group: Catalogue["group"] = {
  found: "Stammtisch gründen",
  club: "Spielabend für Verein oder Familie",
  aboutClub: "Tische auslosen und Ergebnisse zusammenzählen",
  yours: "Deine Stammtische",
  yourGroup: "Dein Stammtisch",
  waiting: "Du wartest auf die Aufnahme",
  eveningRuns: "Der Spielabend läuft",
  back: "Zum Stammtisch",
  lobby: "Die anderen sehen diesen Tisch auf der Seite des Stammtischs und können sich dazusetzen.",
  banner: (deal) => `Gleiche Karten, Runde ${deal}. Sie zählt für sich.`,
  reviewLater:
    "Die Analyse findest du beim Stammtisch, sobald alle Tische diese Runde gespielt haben.",
  padTitle: (table, round) => `Tisch ${table}, Durchgang ${round}`,
  tableGone: "Diesen Tisch gibt es nicht mehr. Wo du jetzt sitzt, steht beim Stammtisch.",
  totalsCount: "Für diesen Tisch ist ein Endstand eingetragen. Er zählt statt dieser Runden.",
  stopEarly: "Partie verkürzen",
  deals: "Runden",
  aboutStopEarly: "Wenn jemand gehen muss, kann die Partie nach den gespielten Runden enden.",
};

export const options: Catalogue["options"] = {
  players: "Spieler",
  length: "Länge",
  published: "wie im Original",
  other: "Anders",
  off: "Aus",
  bots: "Stufe der Bots",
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
    expert: "Rechnet jeden Zug durch. Schwer zu schlagen.",
  },
  hidePoints: "Augen erst am Ende der Runde zeigen",
  allowHints: "Tipps erlauben",
};

export const lobby: Catalogue["lobby"] = {
  passphrase: "Kennwort",
  askPassphrase: "Wie lautet das Kennwort für neue Tische?",
  wrongPassphrase: "Das Kennwort stimmt nicht.",
  start: "Starten",
  startWithBots: (count) =>
    plural(count, { one: "Mit # Bot starten", other: "Mit # Bots starten" }),
  waitingForStart: (host) => `Es geht los, sobald ${host} startet.`,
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
  qrCode: "QR-Code",
  scanOrSend: "Einfach mit der Handykamera scannen oder den Link verschicken.",
  unreachable: "Bisher läuft Kartentisch nur auf diesem Computer. So kommen andere dazu:",
  tunnelClosed: "Der Link für deine Freunde geht nicht mehr. So bekommst du einen neuen:",
  stopServer:
    "Geh in das Fenster, in dem du Kartentisch gestartet hast, und drück Strg+C. Es geht nichts verloren.",
  startAgain: "Füg dort eine dieser Zeilen ein und drück Enter.",
  addOption: "Starte es neu und häng dabei eine dieser Optionen an den Befehl an.",
  friendsAnywhere: "Für Freunde, egal wo",
  friendsAtHome: "Für alle in deinem WLAN",
  comeBack: "Komm hierher zurück. Dann stehen hier ein Link und ein QR-Code.",
  copyCommand: "Kopieren",
  commandCopied: "Befehl kopiert.",
  copy: "Link kopieren",
  copied: "Link kopiert.",
  copyByHand: "Bitte von Hand kopieren.",
  share: "Teilen",
};
