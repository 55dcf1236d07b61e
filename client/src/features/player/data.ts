// A player can take away all that the server keeps of them, bring it back, and have it deleted.

import { get, post } from "../../net/api";
import { deviceKey, forgetKey } from "../../net/device";
import { hasCode, ignoreRefusal, isTemporary } from "../../net/errors";
import { forgetPads, presentOwner } from "../../net/pads/store";
import { syncPads } from "../../net/pads/sync";
import { ensurePlayer, introduce } from "../../net/player";
import { perform } from "../../ui/actions";
import { download } from "../../ui/download";
import { go } from "../../ui/router";
import { toast } from "../../ui/Toast";
import type { PlayedMatch } from "../../wire";
import type { DataFile } from "./dataFile";
import { texts } from "./texts";

const options = { timeout: 30_000 };
const PAUSE = 5000;
const ALLOWANCES = ["replays", "requests", "kilobytes", "imports"];

/** A long export or import uses up the client's allowance, which then comes back by itself. */
async function patiently<T>(request: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!ALLOWANCES.some((name) => hasCode(error, `too-many-${name}`))) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
  }
}

async function allMatches(key?: string): Promise<PlayedMatch[]> {
  const matches: PlayedMatch[] = [];
  for (;;) {
    const after = matches.at(-1)?.id;
    const page = await patiently(() =>
      get("player/export/matches", { after }, { ...options, key }),
    );
    if (!page.length) return matches.sort((one, other) => one.at - other.at);
    matches.push(...page);
  }
}

/** The file holds no key, so it gives nobody a seat. */
export function exportPlayer() {
  return perform("export", async () => {
    await patiently(syncPads);
    const key = deviceKey.peek();
    const data = await patiently(() => get("player/export", {}, { ...options, key }));
    const all = { ...data, matches: await allMatches(key) };
    download("kartentisch-player.json", "application/json", JSON.stringify(all, null, 1));
  });
}

/** Return what to tell the player, or nothing after a failure that has been explained. */
export function importPlayer(file: DataFile): Promise<string | undefined> {
  return perform("import", async () => {
    await ensurePlayer();
    const key = deviceKey.peek();
    try {
      for (const only_check of [true, false])
        for (const part of file.parts)
          await patiently(() =>
            post("player/import", { ...part, only_check }, { ...options, key }),
          );
    } catch (error) {
      if (isTemporary(error)) throw error;
      ignoreRefusal(error);
      return texts.damagedFile;
    }
    await introduce(file.name).catch(ignoreRefusal);
    return texts.imported;
  });
}

/** Make a request that voids this browser's key, and go on without that. */
export async function leaveDevice(request: () => Promise<unknown>, farewell: string) {
  const key = deviceKey.peek();
  await request().catch((error) => {
    // An earlier try has worked, and its answer got lost.
    if (!hasCode(error, "signed-out")) throw error;
  });
  if (key) forgetKey(key);
  go("#/");
  toast(farewell);
}

export function deletePlayer() {
  const owner = presentOwner();
  return perform("delete the player", async () => {
    await leaveDevice(() => post("player/deletion", {}, options), texts.deleted);
    forgetPads(owner);
  });
}
