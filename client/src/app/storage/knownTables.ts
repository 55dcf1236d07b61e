// The tables at which this browser has seats. Each has its own key, so that tabs cannot clash.
import { signal } from "@preact/signals";
import { load, loadAll, save, watch } from "../../net/storage";
import type { State } from "../../wire";

export interface KnownTable {
  id: string;
  tokens: string[];
  /** This is when the table was last open here. */
  at: number;
  // The other fields are missing until the table's state has been seen.
  game?: string;
  players?: string[];
  deal?: number;
  standing?: number[];
  outcome?: "waiting" | "running" | "won" | "lost" | "over";
  rematch?: string | null;
  /** A duplicate table is listed where it belongs, such as on the daily deal's page. */
  duplicate?: string | null;
}

/** This counts the changes that the server should hear of at once: new seats, and results. */
export const tableChanges = signal(0);

export function knownTable(id: string): KnownTable {
  return load<KnownTable>(`table/${id}`) ?? { id, tokens: [], at: Date.now() };
}

export function knownTables(): KnownTable[] {
  return loadAll<KnownTable>("table/").sort((one, other) => other.at - one.at);
}

export function saveTable(table: KnownTable) {
  save(`table/${table.id}`, table);
}

export function watchTable(id: string, listener: () => void): () => void {
  return watch(`table/${id}`, listener);
}

export function keepToken(id: string, token: string) {
  const table = knownTable(id);
  saveTable({ ...table, tokens: [...new Set([...table.tokens, token])] });
}

export function dropToken(id: string, token: string) {
  const table = knownTable(id);
  const tokens = table.tokens.filter((other) => other !== token);
  save(`table/${id}`, tokens.length ? { ...table, tokens } : undefined);
}

export function forgetTable(id: string) {
  for (const kind of ["table", "results-read", "yardstick"]) save(`${kind}/${id}`, undefined);
}

/** Remember what the home page says of a table: its progress, its result and its rematch. */
export function saveState(id: string, state: State, at = Date.now()) {
  const table = knownTable(id);
  const { tokens } = table;
  if (!tokens.length) return;
  const { game, players, rematch, duplicate } = state;
  const deal = state.view?.deal ?? 0;
  const outcome = outcomeOf(state, tokens.length);
  const standing = state.view?.standing;
  saveTable({ ...table, game, players, deal, standing, outcome, rematch, duplicate, at });
  // A rematch is added only once, so that it stays forgotten if the player forgets it.
  if (rematch && table.rematch !== rematch && !knownTable(rematch).game) {
    saveTable({ id: rematch, tokens, game, players, deal: 1, outcome: "running", at });
  }
  if (!duplicate && (outcome !== table.outcome || rematch !== table.rematch)) tableChanges.value++;
}

function outcomeOf(state: State, seatsHere: number): KnownTable["outcome"] {
  if (!state.is_over) return state.started ? "running" : "waiting";
  if (state.seat === null || seatsHere > 1) return "over";
  return state.losers.includes(state.seat) ? "lost" : "won";
}
