// What layouts 1 to 4 kept of a player, under `player`, `name`, `table/ID` and `result/ID`.
import { keysUnder, load } from "../../net/storage";

/** All of a player's devices shared this key. `name` is the one that the server had confirmed. */
export interface OldPlayer {
  key: string;
  name?: string;
}

export interface OldTable {
  tokens: string[];
  at: number;
  deal?: number;
  outcome?: string;
}

export interface OldResult {
  game: string;
  against: string;
  won: boolean;
}

export function hasOldPlayer(): boolean {
  const ids = [...keysUnder("table/"), ...keysUnder("result/")];
  return Boolean(load("player") || load("name") || ids.length);
}
