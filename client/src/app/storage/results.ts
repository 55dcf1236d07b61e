// The results of this browser's matches. They outlast the list of tables, which can be pruned.
import type { State } from "../../wire";
import { loadAll, save } from "./storage";

export const PEOPLE = "";

export interface Result {
  game: string;
  /** This is the bots' level, or PEOPLE. */
  against: string;
  won: boolean;
}

/** The server says which matches count. One that an undo has reopened stops counting. */
export function saveResult(id: string, state: State) {
  if (state.seat === null || !state.counts) return;
  const others = state.seats.filter((_, seat) => seat !== state.seat);
  const against = others.some((seat) => seat.person) ? PEOPLE : (others[0]?.bot ?? PEOPLE);
  const result: Result = { game: state.game, against, won: !state.losers.includes(state.seat) };
  save(`result/${id}`, state.is_over ? result : undefined);
}

export function results(): Result[] {
  return loadAll<Result>("result/");
}
