type Values = Record<string, unknown>;

export const problems = {
  other: "That did not work.",
  tooMuch: "That was too much at once. Please wait a little.",
  badName: (longest: number) => `A name needs 1 to ${longest} visible characters.`,
  // The keys are the codes that the server sends, apart from "offline".
  withValues: {
    "seats-taken": ({ people }: Values) => `${people} people are seated already.`,
    "too-many-latecomers": ({ limit }: Values) => `${limit} people are waiting for a seat already.`,
  },
  byCode: {
    offline: "The server cannot be reached.",
    unavailable: "The server cannot save just now. Please try again.",
    stale: "The table has changed meanwhile. Please look again.",
    "no-such-table": "There is no such table.",
    "damaged-table": "This table's data is damaged. Please tell whoever runs the server.",
    "damaged-link": "This link is not complete. Please ask for it again.",
    "analysis-failed": "The analysis failed.",
    "not-your-turn": "It is not your turn.",
    "table-full": "No seat is free.",
    "wrong-token": "This browser has no seat at this table.",
    "not-the-host": "Only the host can do that.",
    "too-early": "Give them a moment longer.",
    "seat-taken": "That seat is taken.",
    "record-disagrees": "With preset cards, the seats and house rules cannot change.",
    "already-started": "The match has started already.",
    "already-over": "The match is over.",
    "not-started": "The match has not started.",
    "not-waiting": "The table is no longer waiting for that player.",
    "no-such-person": "That person is no longer here.",
    "nothing-to-undo": "There is no move of yours to undo.",
    withheld: "These cards stay secret for as long as others can still play them.",
    "duplicate-table": "That is not possible where others play the same cards.",
    "already-played": "You have played today's deals.",
    "no-hints": "The host has not allowed hints.",
  },
};
