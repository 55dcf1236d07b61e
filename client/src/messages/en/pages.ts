import { list, plural } from "./grammar";

export const common = {
  you: "You",
  guest: "Guest",
  list,
  ok: "OK",
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  rules: "Rules",
  ruling: "Ruling:",
  player: "Player",
  deal: "Deal",
  dealNumber: (deal: number) => `Deal ${deal}`,
  name: "Name",
  yourName: "Your name",
  nameTooLong: (longest: number) => `At most ${longest} characters.`,
  outOfRange: (min: number, max: number) => `Please enter a whole number from ${min} to ${max}.`,
  language: "Language",
  imprint: "Legal notice",
  privacy: "Privacy",
  toHomePage: "To the home page",
  connecting: SITE ? "Starting …" : "Connecting …",
  reconnecting: SITE ? "Starting …" : "Reconnecting …",
  loading: "Loading …",
  waitingForServer: SITE ? "One moment …" : "Waiting for the server …",
  retry: "Retry",
  storageBlocked:
    "This browser does not let the page store anything, so it forgets who you are when you close this tab.",
  storageBlockedAtTable: SITE
    ? "This browser will forget who you are."
    : "This browser will forget who you are. Save a sign-in link.",
};

export const home = {
  greeting: "Pull up a chair.",
  lead: "Two German card games. No account needed.",
  giveName: "What should we call you?",
  setUp: (game: string) => `Set up ${game}`,
  options: "Set up",
  playBots: "Play against bots",
  botLevel: (level: string) => `Level: ${level}`,
  withFriends: SITE ? "On one device" : "With friends",
  learn: "Learn it in 5 minutes",
  pad: "Score pad",
  tableForFriends: "A table for friends",
  makeTable: "Create table",
  running: "Continue playing",
  today: "For today",
  puzzlesDue: (count: number) =>
    plural(count, { one: "# puzzle to repeat", other: "# puzzles to repeat" }),
  course: "Get better",
  readyFor: (level: string) => `You are ready for “${level}”`,
  aboutCourse: "Principles of good play, with puzzles",
  yourPage: "Your page",
  addDevice: "Add a device",
  signedOut: "This device has been signed out.",
  offline: SITE
    ? "One moment …"
    : "The server cannot be reached. The rules and the score pads work without it.",
  ownersPhone: "Sign in on your phone with a QR code",
  notStarted: "not started",
  inDeal: (deal: number) => `deal ${deal}`,
  outcomes: { lost: "lost", over: "over" },
  practice: (count: number) =>
    plural(count, { one: "# deal to try again", other: "# deals to try again" }),
  showMore: "Show more",
  hide: "Take off the list",
  aboutHiding: "You keep your seat, which the table's link leads to. A result still counts.",
  openFile: "Open a file",
  notARecord:
    "This is neither a saved match (up to 256 kB) nor your downloaded data (up to 100 MB). The file must be whole, and not zipped.",
  openLink: "Open a link",
  pasteLink: SITE ? "Paste the link to a deal" : "Paste an invitation or a sign-in link",
  open: "Open",
  notALink: SITE
    ? "That is no link to a deal."
    : "That is neither an invitation nor a sign-in link.",
};

export const notices = {
  isPlayer: (name: string) => `Is ${name} back?`,
  isMember: (name: string, group: string) => `Is ${name} back in ${group}?`,
  namesake: (matches: number, day: string) =>
    `${plural(matches, { one: "# match", other: "# matches" })}, last seen ${day}`,
  checkCode: (name: string, code: string) => `Say yes only if ${name}'s screen shows ${code}.`,
  yes: "Yes",
  yesThisOne: (details: string) => `Yes: ${details}`,
  no: "No",
  tellOwner: (name: string, code: string) =>
    `Played here before, ${name}? Tell whoever runs this server the code ${code} to get everything back.`,
  tellOrganiser: (name: string, group: string, code: string) =>
    `Are you ${name} from ${group}? Tell an organiser the code ${code}, and you have your results there again.`,
  newHere: "I am new",
  kinds: {
    "new-device": (label: string) =>
      `A new device has signed in as you: ${label}. If it is not yours, sign it out under your name on the home page.`,
    recognised: (name: string) => `Welcome back, ${name}! All that you had is here again.`,
    "recognised-in-group": (group: string) => `Welcome back to ${group}! Your results are kept.`,
    "membership-moved": (group: string) =>
      `An organiser has moved your place in ${group} to another device. If that is not yours, tell them.`,
    "removed-from-table": (game: string) => `You no longer have your seat at a table of ${game}.`,
    "removed-from-group": (group: string) => `You have been removed from ${group}.`,
  },
};

export const daily = {
  title: "Today's deal",
  pitch: "One attempt at three deals, with the same cards for everyone",
  played: (played: number, deals: number) =>
    played < deals ? `${played} of ${deals} played` : "Played. See your place",
  banner: "Today's deal: no hints, no undo.",
  onward: "Continue",
};

export const group = {
  found: "Start a group",
  club: "An evening for a club or a family",
  aboutClub: "Draw the tables, and add up the scores",
  yours: "Your groups",
  yourGroup: "Your group",
  waiting: "Waiting to be let in",
  eveningRuns: "An evening is under way",
  back: "To the group",
  lobby: "The other members can see this table on the group's page, and sit down from there.",
  banner: (deal: number) => `Duplicate deal ${deal}: a match of its own.`,
  reviewLater: "You can review this deal from the group's page once every table has played it.",
  padTitle: (table: number, round: number) => `Table ${table}, round ${round}`,
  tableGone: "This table is gone. The group's page shows where you sit now.",
  totalsCount: "This table's totals have been typed in. They count in place of these deals.",
  stopEarly: "Shorten the match",
  deals: "Deals",
  aboutStopEarly: "If somebody has to go, the match can end after the deals that you have played.",
};

export const options = {
  players: "Players",
  length: "Length",
  published: "as published",
  other: "Other",
  off: "Off",
  bots: "Level of the bots",
  levels: {
    random: "Random",
    casual: "Casual",
    skilled: "Skilled",
    strong: "Strong",
    expert: "Expert",
  },
  aboutLevels: {
    random: "Plays any card that the rules allow.",
    casual: "Follows a few rules of thumb. Good for your first matches.",
    skilled: "Plays sensibly, and makes a person's mistakes.",
    strong: "Has learnt from a great many deals, and rarely slips.",
    expert: "Thinks ahead before each move. Hard to beat.",
  },
  hidePoints: "Hide card points until the deal ends",
  allowHints: "Allow hints",
};

export const lobby = {
  passphrase: "Passphrase",
  askPassphrase: "What is the passphrase for new tables?",
  wrongPassphrase: "That was not it.",
  start: "Start",
  startWithBots: (count: number) =>
    plural(count, { one: "Start with # bot", other: "Start with # bots" }),
  waitingForStart: (host: string) => `Waiting for ${host} to start.`,
  full: "No seat is free, but you can watch.",
  takeSeat: "Take a seat",
  invite: "Invite friends",
  prepared: "The cards are preset.",
  atTable: "At the table",
  match: "The match",
  addPlayer: "Add a player on this device",
  playerOnDevice: "A player on this device",
  coverExplained: "A cover hides the cards while you pass the device on.",
  add: "Add",
};

export const share = {
  invitation: "Invitation",
  qrCode: "QR code",
  scanOrSend: "Scan the code with a phone's camera, or send the link.",
  unreachable: "So far, Kartentisch works only on this computer. Three steps let other people in:",
  tunnelClosed: "The link for your friends has stopped working. Three steps give you a new one:",
  stopServer:
    "Go to the window in which you started Kartentisch, and press Ctrl+C. Nothing is lost.",
  startAgain: "Paste one of these lines there, and press Enter.",
  addOption: "Start it again, and add one of these to the command.",
  friendsAnywhere: "For friends anywhere",
  friendsAtHome: "For everyone on your Wi-Fi",
  comeBack: "Come back to this page. It then shows a link and a QR code.",
  copyCommand: "Copy",
  commandCopied: "Command copied.",
  copy: "Copy link",
  copied: "Link copied.",
  copyByHand: "Please copy it by hand.",
  share: "Share",
};
