// This browser's own record. It outlasts the list of tables, from which a match can be dropped.
import type { State } from "../wire";
import { loadAll, save } from "./storage";

export const PEOPLE = "";

export interface Result {
  game: string;
  /** The bots' level, or PEOPLE. */
  against: string;
  won: boolean;
}

/** Prepared cards do not count, and neither does a match that an undo has reopened. */
export function noteResult(id: string, state: State) {
  if (state.seat === null || state.prepared) return;
  const others = state.seats.filter((_, seat) => seat !== state.seat);
  const against = others.some((seat) => seat.person) ? PEOPLE : (others[0]?.bot ?? PEOPLE);
  const result: Result = { game: state.game, against, won: !state.losers.includes(state.seat) };
  save(`result/${id}`, state.is_over ? result : undefined);
}

export function results(): Result[] {
  return loadAll<Result>("result/");
}
