// The tables at which this browser has seats. One key each, so that tabs cannot undo each other.
import type { State } from "../wire";
import { load, loadAll, save } from "./storage";

export interface Summary {
  game: string;
  players: string[];
  deal: number;
  outcome: "waiting" | "running" | "won" | "lost" | "over";
}

export interface KnownTable extends Partial<Summary> {
  id: string;
  tokens: string[];
  at: number;
}

export function knownTable(id: string): KnownTable {
  return load<KnownTable>(`table/${id}`) ?? { id, tokens: [], at: Date.now() };
}

export function knownTables(): KnownTable[] {
  return loadAll<KnownTable>("table/").sort((one, other) => other.at - one.at);
}

export function keepToken(id: string, token: string) {
  const table = knownTable(id);
  save(`table/${id}`, { ...table, tokens: [...new Set([...table.tokens, token])] });
}

export function dropToken(id: string, token: string) {
  const table = knownTable(id);
  const tokens = table.tokens.filter((other) => other !== token);
  save(`table/${id}`, tokens.length ? { ...table, tokens } : undefined);
}

export function forgetTable(id: string) {
  save(`table/${id}`, undefined);
}

export function noteState(id: string, state: State) {
  const table = knownTable(id);
  const { game, players } = state;
  const deal = state.view?.deal ?? 0;
  const outcome = outcomeOf(state, table.tokens.length);
  if (table.tokens.length) {
    save(`table/${id}`, { ...table, game, players, deal, outcome, at: Date.now() });
  }
}

function outcomeOf(state: State, seatsHere: number): Summary["outcome"] {
  if (!state.is_over) return state.started ? "running" : "waiting";
  if (state.seat === null || seatsHere > 1) return "over";
  return state.losers.includes(state.seat) ? "lost" : "won";
}
