// An earlier release's player goes to the server. Each old key stays until the server has what it
// held, so an interrupted handover goes on at the next try.
import { post } from "../../net/api";
import { signOuts, switchTo } from "../../net/device";
import { hasCode, ignoreRefusal, isTemporary } from "../../net/errors";
import { saveFile } from "../../net/files";
import { awaitPlayerFrom, newKey, ownLabel } from "../../net/player";
import { keysUnder, load, save } from "../../net/storage";
import { hasOldPlayer, type OldPlayer, type OldResult, type OldTable } from "./old";

const TABLES_PER_REQUEST = 10;
const RESULTS_PER_REQUEST = 200;

/** What the server will never accept must not keep the player out for good. */
function passOverRefusal(error: unknown) {
  if (isTemporary(error)) throw error;
  ignoreRefusal(error);
}

async function sendAll(start: string, count: number, send: (ids: string[]) => Promise<unknown>) {
  for (const ids = keysUnder(start); ids.length; ) {
    const some = ids.splice(0, count);
    await send(some).catch(passOverRefusal);
    for (const id of some) save(start + id, undefined);
  }
}

async function bringPlayer(key: string) {
  const [old, name] = [load<OldPlayer>("player"), load<string>("name")];
  const table = (id: string) => load<OldTable>(`table/${id}`);
  const profile = await post("player", { label: ownLabel(), old_key: old?.key }, { key });
  await sendAll("result/", RESULTS_PER_REQUEST, (ids) => {
    const matches = ids.map((id) => {
      const at = (table(id)?.at ?? 0) / 1000;
      return { ...(load(`result/${id}`) as OldResult), id, at };
    });
    return post("player/import", { matches }, { key });
  });
  await sendAll("table/", TABLES_PER_REQUEST, (ids) => {
    const tables = ids.map((id) => ({ id, tokens: table(id)?.tokens ?? [] }));
    return post("player/seats", { tables }, { key });
  });
  if (name && (!profile.name || name !== old?.name))
    await post("player/name", { name }, { key }).catch(passOverRefusal);
  switchTo({ key, player: profile.id, name: profile.name || (name ?? "") });
}

async function moveFiles() {
  for (const rest of keysUnder("upload")) {
    if (await saveFile(`file${rest}`, load(`upload${rest}`))) save(`upload${rest}`, undefined);
  }
  save("files", undefined);
}

async function run(key: string) {
  save("handover", { key });
  await moveFiles();
  try {
    if (hasOldPlayer()) await bringPlayer(key);
  } catch (error) {
    if (!hasCode(error, "player-gone")) throw error;
    signOuts.value++;
  }
  for (const start of ["player", "name", "table/", "result/", "handover"])
    for (const rest of keysUnder(start)) save(start + rest, undefined);
}

let running: Promise<void> | undefined;

export function isHandoverDue(): boolean {
  return Boolean(load("handover"));
}

export function handOver(): Promise<void> {
  const due = load<{ key?: string }>("handover");
  if (!due) return Promise.resolve();
  running ??= run(due.key ?? newKey()).finally(() => {
    running = undefined;
  });
  return running;
}

awaitPlayerFrom(handOver);
