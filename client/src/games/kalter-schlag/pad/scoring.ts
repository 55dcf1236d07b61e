// The engine has written table.json: python -m scripts.pad_table.
import { type PadScoring, where } from "../../pad";
import table from "./table.json";

/** This is a deal as players say it: who has the most points, and how many took no trick. */
export interface QuickEntry {
  who: number[];
  most: number;
  without_trick: number;
  calls: number;
}

/** This has every seat's card points, and the seats that took no trick. */
export interface FullEntry {
  points: number[];
  trickless: number[];
  calls: number;
}

export type Entry = QuickEntry | FullEntry;

/** The table has one of these for each number of seats without a trick. */
interface Section {
  /** They are by the number of calls. */
  multipliers: number[];
  /** By the number of seats that share the most points, these are the points that they can have. */
  possible: Partial<Record<number, number[]>>;
  /** They are by the most points, and then by the number of calls. */
  penalties: Partial<Record<number, number[]>>;
}

const SECTIONS: Section[] = table.byTrickless;
export const ALL_POINTS = table.allPoints;
export const CALLS = table.calls;
export const IMPOSSIBLE_POINTS = table.impossiblePoints;
/** With this many seats without a trick, one has taken them all. */
export const ALL_TRICKS = SECTIONS.length - 1;

export function asQuick(entry: Entry): QuickEntry {
  if ("who" in entry) return entry;
  const most = Math.max(...entry.points);
  const who = where(entry.points, (points) => points === most);
  return { who, most, without_trick: entry.trickless.length, calls: entry.calls };
}

/** List the points that this many players can share as the most, from the lowest. */
export function possiblePoints(tied: number, withoutTrick: number): number[] {
  return SECTIONS[withoutTrick]?.possible[tied] ?? [];
}

export function lookUpPenalty({ most, without_trick, calls }: QuickEntry) {
  const section = SECTIONS[without_trick];
  return {
    multiplier: section?.multipliers[calls] ?? 0,
    penalty: section?.penalties[most]?.[calls] ?? 0,
  };
}

export const scoring: PadScoring<Entry> = {
  opening: () => 0,
  penalties(entry, seats) {
    const quick = asQuick(entry);
    const othersPay = quick.without_trick === ALL_TRICKS;
    return Array.from({ length: seats }, (_, seat) =>
      quick.who.includes(seat) === othersPay ? 0 : lookUpPenalty(quick).penalty,
    );
  },
  pay: (total, penalty) => total + penalty,
  ending({ rules, seats, number, standing, dealsScored }) {
    const { limit = 0, scores_to_win, deals } = rules;
    const atLimit = where(standing, (total) => total >= limit);
    if (atLimit.length) return { rule: "limit", losers: atLimit };
    const there = where(dealsScored, (count) => scores_to_win && count >= scores_to_win);
    if (there.length) {
      const others = where(standing, (_, person) => !there.includes(person));
      return { rule: "scores_to_win", losers: there.length === seats ? there : others };
    }
    const highest = where(standing, (total) => total === Math.max(...standing));
    return number === deals ? { rule: "deals", losers: highest } : undefined;
  },
};
