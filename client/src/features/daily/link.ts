import type { State } from "../../wire";

export function dailyPath(game: string): string {
  return `#/daily/${game}`;
}

/** Return which of its day's deals a table plays, if it plays a daily deal. */
export function dailyNumber({ duplicate }: Pick<State, "duplicate">): number | undefined {
  const [kind, , number] = duplicate?.split("/") ?? [];
  return kind === "daily" ? Number(number) : undefined;
}
