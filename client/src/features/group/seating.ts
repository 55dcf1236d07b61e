// The changes that an organiser makes to a seating by hand.
import type { DrawnTable } from "../../wire";

/** This is a table's index, or no table, for those who do not play in this round. */
export type Spot = number | null;

const UNUSED: DrawnTable = { people: [], is_real: false };

/** Let two people change places. Either may have no seat. */
export function swapped(tables: DrawnTable[], one: number, other: number): DrawnTable[] {
  const instead = (person: number) => (person === one ? other : person === other ? one : person);
  return tables.map((table) => ({ ...table, people: table.people.map(instead) }));
}

/** Give somebody the last seat at a table. The index after the last table makes a new one. */
export function moved(tables: DrawnTable[], person: number, to: Spot): DrawnTable[] {
  return (to === tables.length ? [...tables, UNUSED] : tables).map((table, index) => {
    const others = table.people.filter((each) => each !== person);
    return { ...table, people: index === to ? [...others, person] : others };
  });
}

/** Write ascending numbers briefly, such as "1–4, 7, 8". */
export function ranges(numbers: number[]): string {
  const has = (number: number) => numbers.includes(number);
  return numbers
    .filter((number) => !(has(number - 1) && has(number + 1)))
    .map((number, index) => {
      if (!index) return String(number);
      return has(number - 1) && has(number - 2) ? `–${number}` : `, ${number}`;
    })
    .join("");
}
