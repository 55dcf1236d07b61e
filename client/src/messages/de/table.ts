import type { Catalogue } from "../catalogue";
import { cards, conjugated, lost, named, plural } from "./grammar";

export const table: Catalogue["table"] = {
  missing: "Diesen Tisch gibt es nicht.",
  linkComplete: "Ist der Link vollständig?",
  home: "Startseite",
  dealOf: (deal, deals) => `Runde ${deal} von ${deals}`,
  dealStarted: (deal) => `Runde ${deal}.`,
  turn: (who) => `${conjugated(who, "bist", "ist")} dran.`,
  yourTurnInTitle: "Du bist dran",
  log: "Züge",
  sideColumn: "Spielstand und Züge",
  mute: "Ton ausschalten",
  unmute: "Ton einschalten",
  lastTrick: "Letzter Stich",
  out: "fertig",
  tools: {
    trick: "Stich",
    undo: "Zurück",
    memory: "Merkhilfe",
    say: "Sag was",
    cover: "Verdecken",
  },
  cards,
  stillToPlay: (name) => `${name}: noch dran`,
  hand: "Deine Karten",
  card: (card, place, count) => `${card}, Karte ${place} von ${count}`,
  newCard: (card, place, count) =>
    `${card}, Karte ${place} von ${count}, neu: mit den Pfeiltasten verschieben`,
  unplayableCard: (card, place, count) => `${card}, Karte ${place} von ${count}, nicht spielbar`,
  skip: "Vorspulen",
  waitingFor: (name) => `Warten auf ${name} …`,
  waitingForAbsent: (name) => `${name} ist weg. Bald kann ein Bot weiterspielen.`,
  undo: "Zurücknehmen",
  undoQuestion: "Zurück in die vorige Runde?",
  handOver: (name) => `Gib weiter an ${name}.`,
  uncover: (name) => `Ich bin ${name}: Karten zeigen`,
  cover: "Karten verdecken",
  practice: "Neuer Versuch gegen starke Bots.",
  hintsAllowed: "Tipps sind erlaubt.",
  delays: {
    preparing: SITE
      ? "Die Bots machen sich warm."
      : "Die Bots wärmen sich auf. Nach einer Neuinstallation kann das eine Minute dauern.",
    busy: SITE
      ? "Der Bot denkt noch nach."
      : "Auf dem Server ist viel los, deshalb braucht der Bot länger.",
    failed: SITE
      ? "Der Bot kann nicht ziehen."
      : "Der Bot kann nicht ziehen. Sag bitte denen Bescheid, die den Server betreiben.",
  },
};

export const seating: Catalogue["seating"] = {
  bot: "Bot",
  botOfLevel: (level) => `Bot, ${level}`,
  host: "Gastgeber",
  thisDevice: "dieses Gerät",
  away: "abwesend",
  awayTag: "weg",
  botStandsIn: "ein Bot spielt solange",
  freeSeat: "Frei",
  botUnlessTaken: "sonst Bot",
  leave: "Aufstehen",
  reallyLeave: "Wirklich aufstehen?",
  remove: "Entfernen",
  reallyRemove: "Wirklich entfernen?",
  makeHost: "Zum Gastgeber machen",
  reallyMakeHost: "Wirklich abgeben?",
  rename: "Umbenennen",
  standIn: (name) => `Bot für ${name} spielen lassen`,
  takeSeatBack: (who) => `Ein Bot spielt für ${who.you ? "dich" : named(who)}. Wieder übernehmen`,
  seatPromised: (who, latecomer) =>
    `${who.you ? "Dein Platz" : `Der Platz von ${named(who)}`} geht ab nächster Runde an ${latecomer}.`,
  keepSeat: "Platz behalten",
  watching: "Du schaust zu.",
  askForSeat: "Um einen Platz bitten",
  ask: "Fragen",
  waitingForHost: "Der Gastgeber muss noch zustimmen.",
  nobodyToAnswer: "Gerade ist niemand am Tisch, der dich aufnehmen könnte.",
  joinsNextDeal: "Ab der nächsten Runde spielst du mit, falls noch eine kommt.",
  withdraw: "Doch nicht",
  wantsSeat: (name) => `${name} möchte mitspielen.`,
  sameName: (name, code) => `Wenn das ${name} an einem anderen Gerät ist, steht dort ${code}.`,
  yourCode: (code) => `Dein Code ist ${code}.`,
  inPlaceOf: (name) => `Statt ${name}`,
  refuse: "Nein",
  joined: (name) => `${name} ist dazugekommen.`,
  newHost: (who) => `${conjugated(who, "bist", "ist")} jetzt Gastgeber.`,
  lostSeat: (who) => `${conjugated(who, "hast", "hat")} hier keinen Platz mehr.`,
  declined: "Du hast leider keinen Platz bekommen.",
};

export const menu: Catalogue["menu"] = {
  title: "Menü",
  people: SITE ? "Spieler" : "Spieler und Einladung",
  invite: "Zum Zuschauen oder Mitspielen einladen",
  pace: "Tempo",
  paces: { slow: "Ruhig", normal: "Normal", fast: "Flott", instant: "Sofort" },
  sound: "Ton",
  vibration: "Vibrieren, wenn ich dran bin",
};

export const reactions: Catalogue["reactions"] = {
  title: "Sag was",
  nudge: (name) => `${name} anstupsen`,
  texts: {
    hello: "Moin!",
    "well-played": "Gut gespielt!",
    oops: "Hoppla.",
    thanks: "Danke!",
    "good-game": "Schöne Partie!",
    nudge: "Du bist dran!",
  },
};

export const results: Catalogue["results"] = {
  scoreSheet: "Spielstand",
  afterEachDeal: (standing) => `${standing} nach jeder Runde`,
  total: "Stand",
  dealtHands: "Wer hatte welche Karten?",
  nextDeal: "Nächste Runde",
  finalScore: "Endstand",
  place: (place) => `Platz ${place}`,
  yourPlace: (place) => `Platz ${place} für dich${place === 1 ? "!" : ""}`,
  friends: (name) => (name ? `${name} gegen die anderen` : "Du gegen deine Freunde"),
  matchCount: (count) => plural(count, { one: "# Partie", other: "# Partien" }),
  aboutFriends:
    "Gezählt wird, wer am Ende vor wem lag. Partien mit Tipp zählen nicht, und auch keine, in denen jemand anderes ein Stück übernommen hat.",
  lostMatchHeading: (who) => lost(who, "die Partie"),
  lostMatch: (who) => `${lost(who, "die Partie")}.`,
  formerPlayer: (name, successor, deal) =>
    `${name} hat bis Runde ${deal} gespielt, dann hat ${successor} übernommen.`,
  download: "Herunterladen",
  nothingToDownload:
    "Sobald eine Runde zu Ende ist, kannst du sie hier analysieren und die Partie herunterladen.",
  rematch: "Revanche",
  toRematch: "Zur Revanche",
};
