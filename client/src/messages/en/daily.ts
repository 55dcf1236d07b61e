export default {
  about: (deals: number, level: string) =>
    `${deals} deals against bots (${level}). Everyone ${SITE ? "who has this app" : "on this server"} gets the same cards today. You have one attempt, with no hints and no taking back.`,
  play: (deal: number, deals: number) => `Play deal ${deal} of ${deals}`,
  resume: (deal: number) => `Go on with deal ${deal}`,
  begun: "begun",
  tooLate: "not finished",
  costOf: (cost: string) => `${cost} given away`,
  reviewing: "The expert is going through your decisions …",
  place: "Place",
  placeOf: (rank: number, players: number) => `${rank} of ${players}`,
  ranking: "Today's ranking",
  rank: "No.",
  aboutRanking:
    "The lower score wins, and then whoever gave less away. That is how much more your moves cost on average than the best ones, whatever your luck. It can be less than the mistakes in a review add up to: one blunder counts only up to a limit, and doubling is left out. There are no accounts, so the ranking rests on trust.",
  nameIsShown: "Others who have finished see your name in the ranking.",
  share: "Tell your friends",
  shareLines: "Your result, without any card",
  copied: "Result copied.",
  nextCards: (time: string) => `New cards at ${time}.`,
  finishBy: (time: string) => `These are the last day's cards. You have until ${time} to finish.`,
  previous: (day: string) => `Last time, ${day}`,
  byGame: {
    "kalter-schlag": {
      score: "Penalty points",
      cost: "Points given away",
    },
    "krass-kariert": {
      score: "Chips lost",
      cost: "Chips given away",
    },
  },
};
