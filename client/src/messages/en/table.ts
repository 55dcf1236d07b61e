import type { Subject } from "../catalogue";
import { cards, named, plural } from "./grammar";

const ordinal = (place: number) => ["first", "second", "third", "fourth", "fifth"][place - 1];

export const table = {
  missing: "There is no such table.",
  linkComplete: "Is the link complete?",
  home: "Home",
  dealOf: (deal: number, deals: number) => `Deal ${deal} of ${deals}`,
  dealStarted: (deal: number) => `Deal ${deal}.`,
  turn: (who: Subject) => (who.you ? "Your turn." : `${named(who)}'s turn.`),
  yourTurnInTitle: "Your turn",
  log: "Moves",
  sideColumn: "Score and moves",
  mute: "Turn sound off",
  unmute: "Turn sound on",
  lastTrick: "Last trick",
  out: "out",
  /** These words stand under the icons beside the player. Each is part of its button's name. */
  tools: {
    trick: "Trick",
    undo: "Undo",
    memory: "Memory",
    say: "Say",
    cover: "Cover",
  },
  cards,
  stillToPlay: (name: string) => `${name}: still to play`,
  hand: "Your hand",
  card: (card: string, place: number, count: number) => `${card}, card ${place} of ${count}`,
  newCard: (card: string, place: number, count: number) =>
    `${card}, card ${place} of ${count}, new: move it with the arrow keys`,
  unplayableCard: (card: string, place: number, count: number) =>
    `${card}, card ${place} of ${count}, cannot be played`,
  skip: "Skip ahead",
  waitingFor: (name: string) => `Waiting for ${name} …`,
  waitingForAbsent: (name: string) => `${name} is away. Soon you can let a bot play for them.`,
  undo: "Undo",
  undoQuestion: "Undo your last move of the previous deal?",
  handOver: (name: string) => `Hand the device to ${name}.`,
  uncover: (name: string) => `I am ${name}: show my cards`,
  cover: "Cover my cards",
  practice: "Trying again, against strong bots.",
  hintsAllowed: "Hints are allowed.",
  delays: {
    preparing: SITE
      ? "The bots are warming up."
      : "The bots are warming up. After a new installation that can take a minute.",
    busy: SITE ? "The bot is still thinking." : "The server is busy, so the bot needs longer.",
    failed: SITE
      ? "The bot cannot move."
      : "The bot cannot move. Please tell whoever runs this server.",
  },
};

export const seating = {
  bot: "Bot",
  botOfLevel: (level: string) => `Bot, ${level}`,
  host: "host",
  thisDevice: "this device",
  away: "away",
  awayTag: "away",
  botStandsIn: "a bot plays for now",
  freeSeat: "Open seat",
  botUnlessTaken: "a bot fills in",
  leave: "Leave",
  reallyLeave: "Really leave?",
  remove: "Remove",
  reallyRemove: "Really remove?",
  makeHost: "Make host",
  reallyMakeHost: "Really hand over?",
  rename: "Rename",
  standIn: (name: string) => `Let a bot play for ${name}`,
  takeSeatBack: (who: Subject) =>
    who.you
      ? "A bot is playing for you. Take your seat back"
      : `A bot is playing for ${named(who)}. Take the seat back`,
  seatPromised: (who: Subject, latecomer: string) =>
    `${who.you ? "Your" : `${named(who)}'s`} seat goes to ${latecomer} at the next deal.`,
  keepSeat: "Keep the seat",
  watching: "You are watching.",
  askForSeat: "Ask for a seat",
  ask: "Ask",
  waitingForHost: "Waiting for the host to agree.",
  nobodyToAnswer: "Nobody who could let you in is at the table just now.",
  joinsNextDeal: "You join at the next deal, if there is one.",
  withdraw: "Withdraw",
  wantsSeat: (name: string) => `${name} would like a seat.`,
  sameName: (name: string, code: string) =>
    `If this is ${name} on another device, that screen shows ${code}.`,
  yourCode: (code: string) => `Your code is ${code}.`,
  inPlaceOf: (name: string) => `In place of ${name}`,
  refuse: "No",
  joined: (name: string) => `${name} has joined.`,
  newHost: (who: Subject) => (who.you ? "You are the host now." : `${named(who)} is the host now.`),
  lostSeat: (who: Subject) =>
    `${named(who)} no longer ${who.you ? "have" : "has"} a seat at this table.`,
  declined: "Your request for a seat was declined.",
};

export const menu = {
  title: "Menu",
  people: SITE ? "Players" : "Players and invitation",
  invite: "Invite to watch or join",
  pace: "Pace",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "At once" },
  sound: "Sound",
  vibration: "Vibrate on my turn",
};

export const reactions = {
  title: "Say something",
  nudge: (name: string) => `Nudge ${name}`,
  texts: {
    hello: "Hello!",
    "well-played": "Well played!",
    oops: "Oops.",
    thanks: "Thanks!",
    "good-game": "Good game!",
    nudge: "Your turn!",
  },
};

export const results = {
  scoreSheet: "Scores",
  afterEachDeal: (standing: string) => `${standing} after each deal`,
  total: "Total",
  dealtHands: "Show the hands as dealt",
  nextDeal: "Next deal",
  finalScore: "Final score",
  place: (place: number) => `${ordinal(place)} place`,
  yourPlace: (place: number) => `You came ${ordinal(place)}${place === 1 ? "!" : ""}`,
  friends: (name?: string) => (name ? `${name} against the others` : "You against your friends"),
  matchCount: (count: number) => plural(count, { one: "# match", other: "# matches" }),
  aboutFriends:
    "A match counts for whichever of the two finished ahead. Matches with a hint, or in which somebody else played a part, do not count.",
  lostMatchHeading: (who: Subject) => `${named(who)} lost the match`,
  lostMatch: (who: Subject) => `${named(who)} lost the match.`,
  formerPlayer: (name: string, successor: string, deal: number) =>
    `${name} played up to deal ${deal}, and ${successor} took over.`,
  download: "Download",
  nothingToDownload: "Once a deal is over, you can review it and download the match here.",
  rematch: "Rematch",
  toRematch: "To the rematch",
};
