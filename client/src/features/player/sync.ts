// The browser sends the server what has changed since they last agreed, and then takes over what
// the player's other devices have sent. Sending only changes keeps them from undoing each other.
import {
  forgetTable,
  type KnownTable,
  knownTable,
  knownTables,
  saveTable,
  tableChanges,
} from "../../app/storage/knownTables";
import {
  forgetPlayer,
  oldResults,
  ownPlayer,
  player,
  type StoredPlayer,
  savePlayer,
  saveSyncedTable,
  startAfresh,
  syncedTable,
  syncedTableIds,
} from "../../app/storage/player";
import { t } from "../../messages";
import { get, post } from "../../net/api";
import { hasCode, RequestError } from "../../net/errors";
import { playerName } from "../../net/player";
import { storageBlocked } from "../../net/storage";
import { explain } from "../../ui/actions";
import { toast } from "../../ui/Toast";
import type { ListedMatch, MatchChange, PlayerId, Profile } from "../../wire";

const CHANGES_PER_REQUEST = 10;

/** A change, and the table as the server then knows it. */
type Pending = { change: MatchChange; table?: KnownTable };

function progressOf({ players = [], deal = 0, outcome = "waiting" }: KnownTable) {
  return { players, deal, outcome };
}

function changeOf(id: string): Pending | undefined {
  const [table, synced] = [knownTable(id), syncedTable(id)];
  const [now, before] = [table.tokens, synced?.tokens ?? []];
  const gained = now.filter((token) => !before.includes(token));
  const dropped = before.filter((token) => !now.includes(token));
  if (!now.length) return synced && { change: { id, at: 0, dropped } };
  const progress = progressOf(table);
  const moved = JSON.stringify(progress) !== JSON.stringify(synced && progressOf(synced));
  if (!table.game || table.duplicate || !(moved || gained.length || dropped.length)) return;
  return { change: { id, at: table.at / 1000, gained, dropped, progress }, table };
}

function pendingChanges(): Pending[] {
  const ids = new Set([...knownTables().map((table) => table.id), ...syncedTableIds()]);
  return [...ids].flatMap((id) => changeOf(id) ?? []);
}

/** Note what the server has confirmed, unless the browser has another player by now. */
function confirm(key: string, fields: Partial<StoredPlayer>): boolean {
  if (player.value?.key === key) savePlayer({ ...player.value, ...fields });
  return player.value?.key === key;
}

/** Make sure that the server knows the player, and their name. */
async function introduce() {
  const { key, id: known } = ownPlayer();
  const { id } = await post<PlayerId>("player", {}, key);
  // The server has lost the player, say to an older backup, and has just made a new one.
  if (known && known !== id && player.value?.key === key) startAfresh(key);
  const name = playerName.value;
  if (!confirm(key, { id }) || !name || name === player.value?.name) return;
  try {
    await post("player", { name }, key);
    confirm(key, { name });
  } catch (error) {
    if (!hasCode(error, "bad-name")) throw error;
    playerName.value = player.value?.name ?? "";
    toast(explain(error));
  }
}

async function push() {
  const { key, hasOldResults } = ownPlayer();
  for (const pending = pendingChanges(); pending.length; ) {
    const batch = pending.splice(0, CHANGES_PER_REQUEST);
    await post("player", { matches: batch.map((each) => each.change) }, key);
    if (player.value?.key !== key) return;
    for (const { change, table } of batch) saveSyncedTable(change.id, table);
  }
  for (const old = hasOldResults ? [] : oldResults(); old.length; ) {
    const batch = old.splice(0, CHANGES_PER_REQUEST);
    await post("player", { matches: batch.map(([id, result]) => ({ id, at: 0, result })) }, key);
  }
  confirm(key, { hasOldResults: true });
}

function takeOver({ id, game, at, tokens, progress }: ListedMatch) {
  const own = knownTable(id);
  if (changeOf(id)) return;
  if (!tokens.length) {
    if (syncedTable(id)) forgetTable(id);
    return saveSyncedTable(id, undefined);
  }
  if (own.game && own.at >= at * 1000) return;
  // A device keeps to its own seats, or a seat added to a tablet would make the phone shared too.
  const seats = own.tokens.length ? own.tokens : tokens;
  const table = { ...own, ...progress, game, at: at * 1000, tokens: seats };
  saveTable(table);
  saveSyncedTable(id, { ...table, tokens: own.game ? seats : tokens });
}

async function pull() {
  const { key, name: before = "" } = ownPlayer();
  const { name, wins, matches } = await get<Profile>("player", key);
  if (!confirm(key, { name, wins })) return;
  if (playerName.value === before) playerName.value = name;
  matches.forEach(takeOver);
}

function hasSomethingToKeep(): boolean {
  // A key that cannot be stored would leave another player behind at each visit.
  const unsent = pendingChanges().length > 0 || oldResults().length > 0;
  return Boolean(player.value) || (unsent && !storageBlocked.value);
}

let last: Promise<unknown> = Promise.resolve();

/** Run the steps after all earlier ones. If the player is deleted, go on without them. */
function inTurn(steps: (() => Promise<void>)[], needsPlayer: boolean): Promise<void> {
  async function run() {
    try {
      if (needsPlayer || hasSomethingToKeep()) for (const step of steps) await step();
    } catch (error) {
      if (!hasCode(error, "player-deleted")) throw error;
      forgetPlayer();
      toast(t.home.playerDeleted);
      await run();
    }
  }
  const result = last.then(run);
  last = result.catch(() => {});
  return result;
}

/** Bring the browser and the server into step. A browser with nothing to keep gets no player. */
export function syncPlayer(): Promise<void> {
  return inTurn([introduce, push, pull], false);
}

/** Return the key of a player whom the server knows, if need be `withMatches` and all. */
export async function playerKey({ withMatches = false } = {}): Promise<string> {
  await inTurn(withMatches ? [introduce, push] : [introduce], true);
  return ownPlayer().key;
}

/** Tell the server of a new seat or a result at once. A failure waits for the next occasion. */
export function keepMatchesOnServer() {
  tableChanges.subscribe((count) => {
    if (!count) return;
    inTurn([introduce, push], false).catch((error) => {
      if (!(error instanceof RequestError)) throw error;
    });
  });
}
