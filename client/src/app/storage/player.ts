// This browser's player, and what the server has confirmed of them.
import { signal } from "@preact/signals";
import { playerName } from "../../net/player";
import { keysUnder, load, save, watch } from "../../net/storage";
import type { ReportedResult, Wins } from "../../wire";
import { forgetTable, type KnownTable, knownTables } from "./knownTables";

export interface StoredPlayer {
  /** This secret is all that makes somebody this player. */
  key: string;
  // The other fields are missing until the server has confirmed them.
  id?: string;
  name?: string;
  wins?: Wins[];
  /** The server has the results that this browser kept for itself in the first release. */
  hasOldResults?: boolean;
}

export const player = signal(load<StoredPlayer>("player"));
watch("player", () => {
  player.value = load<StoredPlayer>("player");
});

export function savePlayer(changed: StoredPlayer | undefined) {
  save("player", changed);
  player.value = changed;
}

/** Return the player, who is made up when there is first something to keep. */
export function ownPlayer(): StoredPlayer {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!player.value) savePlayer(load<StoredPlayer>("player") ?? { key });
  return player.value as StoredPlayer;
}

/** Return the table as it was when the server last heard of it. */
export function syncedTable(id: string): KnownTable | undefined {
  return load<KnownTable>(`synced/${id}`);
}

export function saveSyncedTable(id: string, table: KnownTable | undefined) {
  save(`synced/${id}`, table);
}

export function syncedTableIds(): string[] {
  return keysUnder("synced/");
}

export function oldResults(): [string, ReportedResult | undefined][] {
  return keysUnder("result/").map((id) => [id, load<ReportedResult>(`result/${id}`)]);
}

/** Go on with this key, and take nothing for confirmed, so that all is sent to the server. */
export function startAfresh(key: string | undefined) {
  for (const id of syncedTableIds()) saveSyncedTable(id, undefined);
  savePlayer(key ? { key } : undefined);
}

/** Remove the player from this browser. A seat that the server has never heard of is not theirs. */
export function forgetPlayer() {
  for (const { id, duplicate } of knownTables()) if (duplicate || syncedTable(id)) forgetTable(id);
  for (const id of keysUnder("result/")) save(`result/${id}`, undefined);
  for (const rest of keysUnder("group-pad/")) save(`group-pad/${rest}`, undefined);
  save("groups", undefined);
  if (playerName.value === player.value?.name) playerName.value = "";
  startAfresh(undefined);
}
