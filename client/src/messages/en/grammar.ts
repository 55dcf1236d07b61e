import { grammar, type Subject } from "../catalogue";

export const { plural, list, capital } = grammar("en-GB");

/** Name the players at the start of a sentence. */
export function named({ you, others }: Subject): string {
  return list(you ? ["You", ...others] : others);
}

export const cards = (count: number) => plural(count, { one: "# card", other: "# cards" });
export const deals = (count: number) => plural(count, { one: "# deal", other: "# deals" });

const SEATS: Record<string, string> = {
  left: "Your left neighbour",
  right: "Your right neighbour",
  opposite: "The player opposite",
  "second-left": "The second player to your left",
  "second-right": "The second player to your right",
};

/** Name another player by where they sit, at the start of a sentence. */
export const seated = (place: unknown) => SEATS[String(place)];
