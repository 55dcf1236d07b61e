type Values = Record<string, unknown>;

export const problems = {
  other: "That did not work.",
  tooMuch: "That was too much at once. Please wait a little.",
  badName: (longest: number) => `A name needs 1 to ${longest} visible characters.`,
  // The keys are the codes that the server sends, apart from "offline".
  withValues: {
    "too-many-imported": ({ limit }: Values) =>
      `The import has stopped at the limit of ${limit} entries of one kind.`,
    "seats-taken": ({ people }: Values) => `${people} people are seated already.`,
    "too-many-latecomers": ({ limit }: Values) => `${limit} people are waiting for a seat already.`,
    "bad-attendance": ({ least, most }: Values) => `A round needs ${least} to ${most} people.`,
    "too-few-for-real-cards": ({ least }: Values) =>
      `A table with real cards needs ${least} people. Online, a bot can fill in.`,
    "real-table-size": ({ table, least, most }: Values) =>
      `With real cards, table ${table} needs ${least} to ${most} people.`,
    "online-table-size": ({ table, least, most }: Values) =>
      `Online, table ${table} needs ${least} to ${most} people.`,
    "needs-real-cards": ({ table }: Values) =>
      `Somebody at table ${table} has no phone, so it needs real cards.`,
    "table-begun": ({ table }: Values) =>
      `Table ${table} has begun, so its seats stay as they are.`,
    "too-many-members": ({ limit }: Values) =>
      `The group has reached its limit of ${limit} members.`,
    "too-many-pads": ({ limit }: Values) =>
      `You can keep at most ${limit} score pads. Please delete one.`,
    "too-many-groups": ({ limit }: Values) => `You can be in ${limit} groups at most.`,
  },
  byCode: {
    offline: "The server cannot be reached.",
    unavailable: SITE
      ? "That could not be stored. Please try again."
      : "The server cannot save just now. Please try again.",
    stale: "Something has changed meanwhile. Please look again.",
    "signed-out": "This device has been signed out.",
    "dead-link": "This link has been used, or is too old.",
    "no-such-player": "That player is no longer there.",
    "both-playing": "Both are playing at the same table. Please try again after the match.",
    "no-such-table": "There is no such table.",
    "damaged-table": SITE
      ? "This table's data is damaged."
      : "This table's data is damaged. Please tell whoever runs the server.",
    "damaged-link": "This link is not complete. Please ask for it again.",
    "analysis-failed": "The analysis failed.",
    "not-your-turn": "It is not your turn.",
    "table-full": "No seat is free.",
    "wrong-token": "This browser has no seat at this table.",
    "not-the-host": "Only the host can do that.",
    "too-early": "Give them a moment longer.",
    "seat-taken": "That seat is taken.",
    "record-disagrees": "With preset cards, the seats and the match's length cannot change.",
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
    "no-such-group": "You are not a member of this group.",
    "not-an-organiser": "Only an organiser can do that.",
    "last-organiser": "Make somebody else an organiser first.",
    "no-such-member": "That person is no longer a member.",
    removed: "You have been removed from this group. An organiser can let you back in.",
    "evening-running": "Please end the evening first.",
    "evening-begun": "Another organiser has just begun an evening, so yours was not started.",
    "round-begun": "Another organiser has just begun this round, with other seats.",
    "seats-changed": "Another organiser has just changed the seats. Close this to see them.",
    "evening-past": "Another evening or another season has begun since.",
    "totals-changed": "Somebody else has just typed in other totals. Close this to see them.",
    "bad-totals": "Tick who has lost the match.",
    "no-such-pad": "There is no such score pad. The seats may have been changed.",
    "no-evening": "The evening is over.",
    "round-running": "Some tables are still playing.",
    "season-full": "This season is full. Please start a new one.",
    "group-table": "That is not possible at a group's table.",
    "seat-gone": "You have given up this seat.",
    "not-your-pad": "Only an organiser can still change this pad.",
  },
};
