import type { Subject } from "../catalogue";
import { deals, named, plural } from "./grammar";

export const pad = {
  title: (game: string) => `Score pad: ${game}`,
  pitch: "You play with real cards, and the pad does the sums.",
  needsNoServer: SITE
    ? "You can use the score pad here."
    : "The score pad works without the server.",
  opensOffline: "The pad also opens without a network.",
  keepOpen: "Without a network, the pad works as long as it stays open.",
  savedHere: "Saved on this device.",
  sent: (group?: string): string => (group ? `Saved in ${group}.` : "Saved for all your devices."),
  unsent: (group?: string): string =>
    group
      ? `Stored on this device. It goes to ${group} when the server answers.`
      : "Stored on this device. Its deals go to the server when that answers.",
  cutOff: "No connection. You can go on entering deals.",
  hasUnsent: "some entries have not reached the group yet.",
  hasClash: "there are two versions of a deal.",
  clash: (deal: number) => `There are two versions of deal ${deal}. Which is right?`,
  ownVersion: (deal: string) => `Yours: ${deal}.`,
  otherVersion: (deal: string) => `Theirs: ${deal}.`,
  noSuchDeal: "there is no such deal",
  keep: { own: "Keep mine", other: "Keep theirs", both: "Keep both: they are two deals" },
  refused: "What is on this pad cannot be accepted.",
  staysHere: "Your changes stay on this device.",
  discard: "Discard my changes",
  discardQuestion: "Discard the changes that were refused?",

  allPlay: (seats: number) => `With more than ${seats}, you take turns to sit out.`,
  sittingOut: (count: number) =>
    plural(count, {
      one: "One sits out each deal: first the dealer, then on to the left.",
      other: "# sit out each deal, starting from the dealer. It passes to the left.",
    }),
  defaultName: (number: number) => `Player ${number}`,
  names: "Names, clockwise",
  firstDealer: "Who deals first?",
  begin: "Begin",
  change: "Names and rules",

  sitOut: (who: Subject) => `${named(who)} ${who.others.length > 1 ? "sit" : "sits"} out.`,
  roles: { out: "sits out", won: "won", lost: "lost" },
  satOut: "sat out",
  noDeals: "Play the first deal, and then enter how it went.",
  enter: (deal: number) => `Enter deal ${deal}`,
  correct: (deal: number) => `Correct deal ${deal}`,
  correctLast: "Correct the last deal",
  howToCorrect: "Tap a deal's number to correct it.",
  laterEntries:
    "Later entries do not count, since the match ends here. They are kept in case you correct this.",
  delete: "Delete this deal",
  deleteQuestion: (deal: number) => `Delete deal ${deal}?`,
  tooManyDeals: (limit: number) => `A match holds at most ${limit} deals. Please begin a new one.`,
  export: "Export as CSV",
  penaltyColumn: (name: string) => `${name} (this deal)`,
  standingColumn: (name: string, standing: string) => `${name} (${standing})`,

  newMatch: "New match",
  oldOneStays: "The present match is kept under “Earlier matches”.",
  earlierMatches: "Earlier matches",
  otherMatches: "Other matches",
  showAll: (count: number) => `Show all ${count}`,
  unfinished: "Not finished",
  dealCount: deals,
  damaged: "This match is damaged and cannot be shown.",
  deleteMatch: "Delete match",
  deleteMatchQuestion: "Delete this match?",
  deleteMatchWarning: SITE
    ? "All of its deals will be lost."
    : "All of its deals will be lost, on all your devices.",

  schlag: {
    nextDeal: (leader: string, dealer: string) => `${dealer} deals, ${leader} leads`,
    who: "Who has the most card points?",
    whoTookAll: "Who took every trick?",
    howMany: "How many points?",
    eraseDigit: "Erase the last digit",
    lastCall: "The last call",
    noCall: "None",
    withoutTrick: "How many took no trick?",
    withoutTrickCounts: ["Nobody", "One", "Two", "All but one"],
    fullForm: "Enter everybody's points",
    noTrick: "no trick",
    pointlessTrick: "Turn “no trick” off for a trick worth 0 points.",
    pickWho: "Tap who it is, or all who tie.",
    pickTaker: "Tap who took every trick.",
    onlyOne: "Only one player can take every trick.",
    tooManyTrickless: "Whoever has points has taken a trick.",
    range: (least: number, most: number) =>
      least === most ? `It must be ${least} points.` : `It must be ${least} to ${most} points.`,
    impossible: "These points are impossible. Please count again.",
    wrongSum: (all: number, sum: number) => `The points must make ${all}; these make ${sum}.`,
    scored: (who: Subject, penalty: number): string =>
      who.others.length > 1
        ? `${named(who)} score ${penalty} each`
        : `${named(who)} scores ${penalty}`,
    tookAll: (who: Subject, penalty: number) =>
      `${named(who)} took every trick: ${penalty} for each of the others`,
    points: (points: number) => `${points} card points`,
    trickless: (count: number): string =>
      count > 1 ? "two without a trick" : "one without a trick",
    forNoTrick: (count: number): string =>
      count > 1 ? "× 2 × 2 as two took no trick" : "× 2 as one took no trick",
  },

  kariert: {
    nextDeal: (leader: string) => `${leader} leads`,
    whoLost: "Who lost the deal?",
    whoWon: "Who won the last trick?",
    several:
      "If all hands were empty after the same trick, tap everybody who played in it but its winner.",
    wonLastTrick: (name: string) => `${name} won the last trick`,
    pickLoser: "Tap who lost.",
    pickWinner: "The last trick's winner decides who leads.",
    neverAll: "The last trick's winner does not lose.",
  },
};
