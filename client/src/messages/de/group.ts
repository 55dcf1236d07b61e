import type english from "../en/group";
import { plural } from "./grammar";

export default {
  pitch: "Ein fester Link für Familie oder Verein, mit Spielabenden und Saisontabelle.",
  name: "Name des Stammtischs",
  usualGame: "Was spielt ihr meistens?",
  rulesAndBots: "Hausregeln und Bots",
  found: "Gründen",
  settings: "Stammtisch einstellen",
  delete: "Stammtisch löschen",
  deleteQuestion: "Diesen Stammtisch löschen?",
  deleteWarning: "Die Mitgliederliste und alle Saisons sind dann für immer weg.",

  invited: "Du bist eingeladen.",
  welcome:
    "Du trittst einmal bei. Danach führt dich derselbe Link immer zu den Tischen und zur Tabelle.",
  beenHereBefore:
    "Schon Mitglied, mit einem anderen Handy oder ohne? Lass dir von der Spielleitung deinen persönlichen Link geben, dann behältst du deine Ergebnisse.",
  personalWelcome:
    "Dieser persönliche Link holt deinen Platz am Stammtisch und deine Ergebnisse auf dieses Gerät.",
  join: "Beitreten",
  iAm: (name) => `Ich bin ${name}`,
  alreadyMember: (name) =>
    `Dieser Link ist für ${name}. Auf diesem Gerät musst du dafür erst den Stammtisch verlassen.`,
  membersOnly: "Diesen Stammtisch sehen nur Mitglieder.",
  deadLink: "Dieser Link gilt nicht mehr.",
  askForLink: "Lass dir von jemandem vom Stammtisch die Einladung schicken.",

  season: "Saison",
  members: "Mitglieder",
  invite: "Einladen",
  wall: "Tafel",
  inviteOthers: "Die anderen einladen",
  hereNow: "Gerade da",
  openTables: "Offene Tische",
  noTables: "Noch spielt niemand. Setz dich, dann können die anderen dazukommen.",
  sitDown: "Platz nehmen",
  toTable: "Zum Tisch",
  watch: "Zuschauen",
  table: (table) => `Tisch ${table}`,
  tables: "Tische",
  kinds: { online: "Online", duplicate: "Gleiche Karten", pad: "Echte Karten" },
  withBots: (count) => plural(count, { one: "mit einem Bot", other: "mit # Bots" }),
  freeSeats: (count) => plural(count, { one: "# Platz frei", other: "# Plätze frei" }),
  dealOf: (deal, deals) => `Runde ${deal} von ${deals}`,
  states: { "played-out": "Wartet auf die anderen", finished: "Fertig" },
  struck: "Zählt nicht",
  reviewDeal: (deal) => `Analyse Runde ${deal}`,

  newEvening: "Spielabend beginnen",
  whoHasCome: (count) => `Wer ist da? (${count})`,
  rounds: "Durchgänge",
  dealsInRound: "Runden je Durchgang",
  playWith: "Gespielt wird mit",
  realTables: { none: "Handys", some: "Beidem", all: "Echten Karten" },
  aboutRealTables: {
    none: "Auf freie Plätze kommen Bots. Wer kein Handy hat, kommt an einen Tisch mit echten Karten.",
    some: "Das Los entscheidet, wer echte Karten bekommt. Wer kein Handy hat, bekommt sie immer.",
    all: "An jedem Tisch schreibt jemand auf dem Handy mit. Wer übrig ist, setzt reihum aus.",
  },
  howManyReal: "Tische mit echten Karten",
  duplicate: "Gleiche Karten an allen Online-Tischen",
  aboutDuplicate:
    "Du wirst mit denen verglichen, die an den anderen Tischen dein Blatt haben. So zählt das Glück weniger. Dafür braucht es zwei Online-Tische.",
  drawSeats: "Plätze auslosen",
  round: (round) => `Durchgang ${round}`,
  roundOf: (round, rounds) => `Durchgang ${round} von ${rounds}`,
  drawRound: (round) => `Durchgang ${round} auslosen`,
  nextRound: "Nächster Durchgang",
  goToTable: (table) => `An Tisch ${table} spielen`,
  openPad: (table) => `An Tisch ${table} mitschreiben`,
  dealMeIn: "Ich spiele mit",
  mustGo: "Ich muss gehen",
  fromNextRound: "Ab dem nächsten Durchgang spielst du mit.",
  waitingForTables: "Die anderen Tische spielen noch.",
  waitingForOrganiser: "Alle Tische sind fertig.",
  attendance: "Wer spielt mit",
  aboutAttendance:
    "Wer später kommt, spielt ab dem nächsten Durchgang mit. Wer geht, wird am Online-Tisch von einem Bot vertreten.",
  stillPlaying: (count) =>
    plural(count, {
      one: "An einem Online-Tisch wird noch gespielt. Wenn du jetzt weitermachst, wird die Partie abgebrochen und zählt nicht.",
      other:
        "An # Online-Tischen wird noch gespielt. Wenn du jetzt weitermachst, werden die Partien abgebrochen und zählen nicht.",
    }),
  openPads: (count) =>
    plural(count, {
      one: "Ein Block ist noch nicht fertig. Er zählt, sobald alle Einträge da sind.",
      other: "# Blöcke sind noch nicht fertig. Sie zählen, sobald alle Einträge da sind.",
    }),
  unfinishedPads: "Noch offene Blöcke",
  endEvening: "Spielabend beenden",
  endQuestion: "Den Spielabend beenden?",

  standings: "Stand",
  finalStandings: "Endstand",
  noStandings: "Er erscheint, sobald der erste Tisch fertig ist.",
  noEvening: "Es hat noch kein Spielabend begonnen.",
  scanToJoin: "Scannen und mitspielen",
  rank: "Nr.",
  place: "Platz",
  matches: "Partien",
  score: "Wertung",
  aboutEveningScore:
    "Eine Partie bringt 100, wenn du vor allen anderen liegst, und 0, wenn du hinter allen liegst. Hier steht der Schnitt. Ein verpasster Durchgang zählt 50.",
  aboutSeasonScore:
    "Eine Partie bringt 100, wenn du vor allen anderen liegst, und 0, wenn du hinter allen liegst. Für die Saison zählt dein Schnitt, oft zu spielen bringt also keinen Vorteil. Alle beginnen mit zwei Partien zu 50, damit ein einzelner Glückstreffer nicht für die Spitze reicht.",
  seasonNumber: (season) => `Saison ${season}`,
  seasonTable: "Saisontabelle",
  chart: "Die Spitze im Lauf der Saison",
  results: "Ergebnisse",
  noResults:
    "Noch keine Ergebnisse. Es zählt jede Partie mit mindestens zwei Mitgliedern, online oder mit echten Karten.",
  eveningOf: (day) => `Spielabend am ${day}`,
  matchesOf: (day) => `Partien am ${day}`,
  wonBy: (names, people) => `Platz 1 von ${people}: ${names}`,
  strike: "Ergebnis streichen",
  restore: "Wieder zählen",
  exportTable: "Tabelle als CSV",
  exportScores: "Alle Ergebnisse als CSV",
  tableFile: (season) => `saison-${season}`,
  scoresFile: (season) => `saison-${season}-ergebnisse`,
  scoreColumns: ["Tag", "Abend", "Durchgang", "Partie", "Spieler", "Strafe", "Wertung", "Zählt"],
  newSeason: "Neue Saison beginnen",
  newSeasonQuestion: "Eine neue Saison beginnen?",
  newSeasonWarning:
    "Die neue Tabelle ist leer. Diese Saison bleibt erhalten, ihr könnt sie weiter ansehen.",

  aboutInvitation: "Dieser Link bleibt Woche für Woche derselbe. Wer ihn hat, kann beitreten.",
  renew: "Einladung erneuern",
  renewQuestion: "Die Einladung erneuern?",
  renewWarning:
    "Über den alten Link kann dann niemand mehr beitreten. Für Mitglieder funktioniert er weiter.",
  organiser: "Spielleitung",
  noPhone: "ohne Handy",
  isHere: "gerade da",
  enterMember: "Jemanden ohne Handy eintragen",
  aboutNoPhone:
    "Wer kein Handy hat, spielt an den Tischen mit echten Karten. Die Ergebnisse zählen wie bei allen anderen.",
  shareTheRole:
    "Du bist allein in der Spielleitung. Nimm noch jemanden dazu, falls dir dieses Gerät einmal abhandenkommt.",
  personalLink: "Persönlicher Link",
  aboutPersonalLink: "Für ein neues oder das erste Handy. Die Ergebnisse bleiben erhalten.",
  aboutReturn: "Damit kann die Person zurückkommen und behält ihre Ergebnisse.",
  linkFor: (name) => `Link für ${name}`,
  linkWarning: (name) =>
    `Wer diesen Link zuerst öffnet, ist an diesem Stammtisch ${name}, und das alte Gerät kommt nicht mehr hinein. Er gilt eine Woche.`,
  remove: "Entfernen",
  removeQuestion: (name) => `${name} entfernen?`,
  removeWarning:
    "Die Ergebnisse bleiben. Erneuere auch die Einladung, sonst ist ein neuer Beitritt mit einem anderen Browser möglich.",
  formerMembers: "Ehemalige",
  formerMember: "Ehemaliges Mitglied",
  leave: "Stammtisch verlassen",
  leaveQuestion: "Diesen Stammtisch verlassen?",
  leaveWarning: "Deine Ergebnisse bleiben. Mit der Einladung kannst du zurückkommen.",
} satisfies typeof english;
