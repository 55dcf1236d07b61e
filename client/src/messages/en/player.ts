import { plural } from "./grammar";

export default {
  about: SITE
    ? "This browser keeps your matches, puzzles and score pads. They never leave this device, unless you download them."
    : "The server keeps your matches, puzzles and score pads, with no account. It knows you by your devices.",
  isOwner: "This is your server, so you are asked when somebody comes back on a new device.",
  ownCode: (code: string) => `If you are asked whether it is really you, your code is ${code}.`,
  nothingYet: "Your finished matches will be listed here.",
  finished: "Finished matches",
  matchesWon: "Matches that you did not lose",
  against: "Against",
  people: "People",
  wonOf: (won: number, played: number) => `${won} of ${played}`,
  aided: (count: number) =>
    `This leaves out ${plural(count, { one: "one match", other: "# matches" })} in which you had a hint or an undo, or somebody played for you.`,
  signInLink: "Sign-in link",
  aboutLink: (minutes: number) =>
    `Open this link on your other device, and you can play on there. It works once, and for ${minutes} minutes. Show it to nobody else: whoever opens it plays as you.`,
  newLink: "Make a new link",
  keptLink: "Make one that does not expire",
  aboutKeptLink:
    "Save this link somewhere safe, in case you lose your devices. It works once, and whoever opens it plays as you. If the server's address changes, paste it under Open a link in the menu.",
  replacesKeptLink: "You have such a link already. It stops working if you make a new one.",
  signsOutOldBrowsers: "Browsers that you have not opened since the upgrade are then signed out.",
  devices: "Your devices",
  thisDevice: "this device",
  thisBrowser: "this browser",
  oldBrowsers: "Browsers from before the upgrade",
  lastSeen: (time: string) => `last seen ${time}`,
  signOut: "Sign out",
  signOutQuestion: (label: string) => `Sign out ${label}?`,
  aboutSignOut:
    "It can then no longer play as you. Your sign-in links stop working too, all of them.",
  lastDevice:
    "This is your only device, and your sign-in links stop working too. After that, only whoever runs this server can let you back in, if you have a name.",
  otherPlayers: "Also in this browser",
  aboutOtherPlayers:
    "If that is you as well, merge the two, and all your matches are in one place.",
  switchTo: "Switch",
  merge: "Merge",
  mergeQuestion: (own: string, other: string) => `Merge ${other} into ${own}?`,
  aboutMerge: (name: string, devices: string) =>
    `The two become one player for good, named ${name}. These devices then reach all that both have: ${devices}.`,
  merged: "The two are one player now.",
  data: "Your data",
  aboutData: (megabytes: number) =>
    `The download is your backup. To bring it back, here or elsewhere, choose Open a file in the menu. It can have up to ${megabytes} MB.`,
  export: "Download my data",
  import: "Import",
  importQuestion: (name: string) => `Import the data of ${name}?`,
  aboutImport: "The file's results, puzzles and score pads are added to yours for good.",
  imported: "The file is imported. What you had already has stayed as it was.",
  damagedFile: "An entry in this file is damaged or unknown here, so nothing has been imported.",
  delete: "Delete my data",
  deleteQuestion: "Delete everything for good?",
  deleteWarning: SITE
    ? "Your name, results, puzzles, score pads and matches are deleted. This cannot be undone."
    : "Your name, results, puzzles, score pads and matches against bots are deleted, and all your devices are signed out. You leave your groups. Tables with other people stay, with the name that you had there, and you lose your seat at them.",
  ownersDeleteWarning: "The server then has no owner, until somebody opens the owner's link.",
  deleted: "Your data is deleted.",
  arrival: (name: string) => `Play as ${name} here?`,
  aboutArrival: "Your matches, results and score pads are then on this device too.",
  aboutOwnersArrival: "This link is for whoever runs this server.",
  keepsPlayer: (name: string) =>
    `${name} stays in this browser. You can switch back, or merge the two.`,
  moveIn: "Yes, that is me",
  signedInAlready: "You are signed in here already.",
  aboutDeadLink:
    "On a device where you are signed in, tap your name and then Add a device. If you have none left, give your name here, and whoever runs this server can recognise you.",
};
