export default {
  about:
    "The server keeps your matches and results, with no account. Only this browser has the key to them, so keep your private link somewhere safe.",
  linkWarning:
    "This link is private: whoever opens it plays as you, and can see and delete your matches.",
  nothingYet: "Your finished matches will be listed here.",
  finished: "Finished matches",
  matchesWon: "Matches you won",
  against: "Against",
  people: "People",
  wonOf: (won: number, played: number) => `${won} of ${played}`,
  aided: (count: number) => `+ ${count} with help`,
  aboutAided:
    "A match does not count if you had a hint, took a move back, or somebody played part of it for you.",
  export: "Download my data",
  delete: "Delete my data",
  deleteQuestion: "Delete everything for good?",
  deleteWarning:
    "Your name, your results and your matches against bots are deleted, on all your devices, unless another player has such a match too. Tables with other people stay, with the name that you had there, and you lose your seat at them. Score pads stay in this browser.",
  deleted: "Your data is deleted.",
  arrival: (name: string) => `Play as ${name} here?`,
  aboutArrival: "Your matches and results come along, and your other device keeps them too.",
  bringMatches: "Add this browser's matches to them",
  replacesPlayer:
    "This browser's present player stays on the server, with its daily deals. Only its own private link leads back to it.",
  moveIn: "Yes, that is me",
  deadLink: "This link leads to no player.",
};
