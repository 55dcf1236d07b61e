// A sheet is merged line by line, as on the server. A deleted deal leaves null on its line.
import type { Sheet } from "../../wire";

export type Line = Sheet["deals"][number];

/** Somebody else has changed this line too. The sheet has their version, and this is the own. */
export interface Clash {
  line: number;
  own: Line;
  /** The line was empty, so the two versions may be two different deals. */
  wasEmpty: boolean;
}

function sortedKeys(_: string, value: unknown): unknown {
  const isRecord = value && typeof value === "object" && !Array.isArray(value);
  return isRecord ? Object.fromEntries(Object.entries(value).sort()) : value;
}

/** Compare two values of JSON. One that is missing equals null. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one ?? null, sortedKeys) === JSON.stringify(other ?? null, sortedKeys);
}

/** A field's length limit may have cut an emoji in two, and the server refuses such a name. */
export function wholeCharacters(name: string): string {
  return name.replace(/\p{Cs}/gu, "");
}

export function withLine(sheet: Sheet, line: number, deal: Line): Sheet {
  const length = Math.max(sheet.deals.length, line + 1);
  const deals = Array.from({ length }, (_, n) => (n === line ? deal : (sheet.deals[n] ?? null)));
  return { ...sheet, deals };
}

/** Apply the changes from `base` to `own` to the other sheet. */
export function merge(base: Sheet, own: Sheet, other: Sheet): { sheet: Sheet; clashes: Clash[] } {
  const clashes: Clash[] = [];
  const length = Math.max(own.deals.length, other.deals.length);
  const deals = Array.from({ length }, (_, line) => {
    const [was = null, mine = null, theirs = null] = [base, own, other].map((s) => s.deals[line]);
    if (isSame(theirs, was)) return mine;
    if (!isSame(mine, was) && !isSame(mine, theirs))
      clashes.push({ line, own: mine, wasEmpty: !was });
    return theirs;
  });
  const field = <K extends keyof Sheet>(name: K) =>
    isSame(own[name], base[name]) ? other[name] : own[name];
  const setup = { players: field("players"), first_dealer: field("first_dealer") };
  return { sheet: { game: other.game, ...setup, rules: field("rules"), deals }, clashes };
}
