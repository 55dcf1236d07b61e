import type { State } from "../../wire";

export function dailyPath(game: string): string {
  return `#/daily/${game}`;
}

/** Return which of its day's deals a table plays, if it plays a daily deal. */
export function dailyNumber({ origin, duplicate }: State): number | undefined {
  return origin === "daily" ? Number(duplicate?.split("/").at(-1)) : undefined;
}
