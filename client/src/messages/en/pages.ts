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
  houseRules: "How this match ends",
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
  connecting: "Connecting …",
  reconnecting: "Reconnecting …",
  loading: "Loading …",
  waitingForServer: "Waiting for the server …",
  retry: "Retry",
  storageBlocked:
    "This browser does not let the page store anything, so seats and scores are lost when you close this tab.",
  storageBlockedAtTable: "This browser cannot store your seat. Keep its private link.",
};

export const home = {
  greeting: "Pull up a chair.",
  lead: "Two German card games. No account needed.",
  playBots: "Play against bots",
  withFriends: "With friends",
  learn: "Learn it in 5 minutes",
  pad: "Score pad",
  tableForFriends: "A table for friends",
  makeTable: "Create table",
  running: "Continue playing",
  finished: "Finished matches",
  notStarted: "not started",
  inDeal: (deal: number) => `deal ${deal}`,
  outcomes: { won: "won", lost: "lost", over: "over" },
  practice: "practice",
  mayBeOutdated: "This list may be out of date.",
  forget: "Forget this match",
  forgetWarning: "This browser then loses its seat.",
  matchesWon: "Matches you won",
  against: "Against",
  people: "People",
  wonOf: (won: number, played: number) => `${won} of ${played}`,
  openRecord: "Review a saved match",
  notARecord:
    "This is not a saved match, or it is over 256 kB. To save one, choose Download on the score sheet.",
  openLink: "Open a link",
  pasteLink: "Paste an invitation or a private link",
  open: "Open",
  notALink: "That is not a link to a table.",
};

export const options = {
  players: "Players",
  playerCount: (count: number) => plural(count, { one: "# player", other: "# players" }),
  length: "Length",
  minutes: (count: number) => `≈ ${count} min`,
  bots: "Bots",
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
  allowHints: "Allow hints and the memory aid",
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
  privateLink: "Private link",
  otherDevice: "Move to another device",
  privateWarning: "This link is private: whoever opens it sees your cards and plays for you.",
  qrCode: "QR code",
  // Text in backticks is shown as code.
  unreachable:
    "Only this computer can reach the server. For the home network, start it with `./play --lan`; for friends elsewhere, with a tunnel and `--public-url`.",
  copy: "Copy link",
  copied: "Link copied.",
  copyByHand: "Please copy the link by hand.",
  share: "Share",
};

export const pad = {
  title: (game: string) => `Score pad: ${game}`,
  defaultName: (number: number) => `Player ${number}`,
  names: "Names, clockwise",
  firstDealer: "Who deals first?",
  begin: "Begin",
  enter: (deal: number) => `Enter deal ${deal}`,
  correct: (deal: number) => `Correct deal ${deal}`,
  howToCorrect: "Tap a deal's number to correct it.",
  laterEntries:
    "Later entries do not count, since the match ends here. They are kept in case you correct this.",
  delete: "Delete this deal",
  deleteQuestion: (deal: number) => `Delete deal ${deal}?`,
  export: "Export as CSV",
  penaltyColumn: (name: string) => `${name} (this deal)`,
  standingColumn: (name: string, standing: string) => `${name} (${standing})`,
  newMatch: "New match",
  keepOld: "Keep the old match instead",
  eraseQuestion: "Erase the running match?",
  eraseWarning: (count: number) =>
    plural(count, {
      one: "The deal that you entered will be lost.",
      other: "The # deals that you entered will be lost.",
    }),
  erase: "Erase it and begin",
  changedElsewhere: "Another tab has changed this pad, so nothing was saved. Please look again.",
  addedElsewhere: (deal: number) =>
    `Another tab has changed this pad, so nothing was saved. Save again to add this as deal ${deal}.`,
};
