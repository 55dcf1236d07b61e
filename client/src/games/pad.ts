// This is what the score pad needs from a game. A person has a place on the pad for the whole
// match. A seat is one of a deal's players, counted in the pad's order without those who sit out.
import type { ComponentChildren } from "preact";
import type { Names } from "../messages/names";
import type { HouseRules } from "./game";

/** This is the match after a deal. Each list but `playing` has a value for every person. */
export interface Tally {
  rules: HouseRules;
  seats: number;
  /** The match's first deal has the number 1. */
  number: number;
  /** These people played the deal, by seat. */
  playing: number[];
  before: number[];
  penalties: number[];
  standing: number[];
  /** This counts the deals in which each person got a penalty. */
  dealsScored: number[];
}

export interface Ending {
  /** This names the house rule that has ended the match. */
  rule: string;
  losers: number[];
}

/** This part adds up and detects the end. A test holds it against the engine. */
export interface PadScoring<Entry = object> {
  opening(rules: HouseRules): number;
  /** Return each seat's penalty. A damaged entry gives none above 0, or throws. */
  penalties(entry: Entry, seats: number): number[];
  pay(standing: number, penalty: number): number;
  /** Return the seat that leads the next deal. Without this, the dealer's left neighbour does. */
  nextLeader?(entry: Entry, seats: number): number;
  ending(tally: Tally): Ending | undefined;
}

/** These are the players of one deal. `people` has each seat's place on the pad. */
export interface DealPlayers {
  names: Names;
  people: number[];
}

/** A form is either complete and has an entry, or says what is missing or wrong. */
export type Draft<Entry> = { entry: Entry } | { missing: string } | { fault: string };

export interface GamePad<Entry = object> extends PadScoring<Entry> {
  /** Keep the state of a deal's form. `old` is the entry that is being corrected, if any. */
  useForm(players: DealPlayers, old?: Entry): { fields: ComponentChildren; draft: Draft<Entry> };
  /** Say who pays what. */
  summary(entry: Entry, names: Names): string;
  /** Say what else tells this deal from another with the same summary. */
  details(entry: Entry, names: Names): string[];
  /** Return the steps that lead to the penalty. */
  arithmetic?(entry: Entry): string[];
  /** Say who begins the next deal. `dealer` is empty where the rules name none. */
  nextDeal(leader: string, dealer: string): string;
  Standing(props: { standing: number; dealsScored: number; rules: HouseRules }): ComponentChildren;
}

/** Return the indexes of the values that pass the test. */
export function where<T>(values: T[], test: (value: T, index: number) => unknown): number[] {
  return values.flatMap((value, index) => (test(value, index) ? [index] : []));
}
