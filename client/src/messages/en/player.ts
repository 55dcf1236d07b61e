export default {
  about: SITE
    ? "This browser keeps your matches, puzzles and score pads. They never leave this device, unless you download them."
    : "The server keeps your matches, puzzles and score pads, with no account. It knows you by your devices.",
  isOwner: "This is your server, so you are asked when somebody comes back on a new device.",
  ownCode: (code: string) => `If you are asked whether it is really you, your code is ${code}.`,
  nothingYet: "Your finished matches will be listed here.",
  finished: "Finished matches",
  matchesWon: "Matches you won",
  against: "Against",
  people: "People",
  wonOf: (won: number, played: number) => `${won} of ${played}`,
  aided: (count: number) => `+ ${count} with help`,
  aboutAided:
    "A match does not count if you had a hint, took a move back, or somebody played part of it for you.",
  addDevice: "Add a device",
  signInLink: "Sign-in link",
  aboutLink: (minutes: number) =>
    `Open this link on your other device, and you can play on there. It works once, and for ${minutes} minutes. Show it to nobody else: whoever opens it plays as you.`,
  newLink: "Make a new link",
  keptLink: "A link to keep",
  aboutKeptLink:
    "Save this link somewhere safe, in case you lose your devices. It works once, and whoever opens it plays as you. If the server's address changes, paste it under Open a link on the home page.",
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
    "It can then no longer play as you. Your sign-in links stop working too, even the one to keep.",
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
    SITE
      ? `The download is your backup. Import adds the results, puzzles and score pads from such a file, of up to ${megabytes} MB, here, on another device or on a server.`
      : `The download holds all that the server keeps of you. Import adds the results, puzzles and score pads from such a file, of up to ${megabytes} MB, here or on another server.`,
  export: "Download my data",
  import: "Import",
  imported: "The file is imported. What you had already has stayed as it was.",
  fileTooLarge: (megabytes: number) => `This file is larger than ${megabytes} MB.`,
  fileFaults: {
    unreadable:
      "This file cannot be read. Import takes kartentisch-player.json, whole and not zipped.",
    record: "This is one saved match. Open it on the home page, under Review a saved match.",
    other: "This file does not come from Download my data. Look for kartentisch-player.json.",
    damaged: "An entry in this file is damaged or unknown here, so nothing has been imported.",
  },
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
