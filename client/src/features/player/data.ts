// A player can take away all that the server keeps of them, and have it deleted.
import { go } from "../../app/router";
import { forgetPlayer } from "../../app/storage/player";
import { get, post } from "../../net/api";
import { hasCode, isTemporary } from "../../net/errors";
import { perform } from "../../ui/actions";
import { download } from "../../ui/download";
import { toast } from "../../ui/Toast";
import type { DailyDeal, ListedGroup, PlayedMatch, PracticeData, Profile } from "../../wire";
import { playerKey } from "./sync";
import { texts } from "./texts";

const PAGE_TIMEOUT = 30_000;
/** The server asks for this pause once a long export has used up the client's allowance. */
const PAUSE = 5000;

async function allMatches(key: string): Promise<PlayedMatch[]> {
  const matches: PlayedMatch[] = [];
  for (;;) {
    const after = matches.length ? `?after=${matches.at(-1)?.id}` : "";
    try {
      const page = await get<PlayedMatch[]>(`player/matches${after}`, key, PAGE_TIMEOUT);
      if (!page.length) return matches.sort((one, other) => one.at - other.at);
      matches.push(...page);
    } catch (error) {
      if (!hasCode(error, "too-many-replays")) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
  }
}

/** A match that the server refuses must not keep a player from their data, or from leaving. */
function keyAfterSending(): Promise<string> {
  return playerKey({ withMatches: true }).catch((error) => {
    if (isTemporary(error) && !hasCode(error, "too-many-matches")) throw error;
    return playerKey();
  });
}

/** The file holds no key and no token, so it gives nobody a seat. */
export function exportPlayer() {
  return perform("export", async () => {
    const key = await keyAfterSending();
    const { name, wins } = await get<Profile>("player", key);
    const daily = await get<DailyDeal[]>("daily/deals", key);
    const practice = await get<PracticeData>("practice", key);
    const groups = await get<ListedGroup[]>("groups", key);
    const all = { name, wins, daily, groups, ...practice, matches: await allMatches(key) };
    download("kartentisch-player.json", "application/json", JSON.stringify(all, null, 1));
  });
}

export function deletePlayer() {
  return perform("delete the player", async () => {
    await post("player/deletion", {}, await keyAfterSending()).catch((error) => {
      // An earlier try has worked, and its answer got lost.
      if (!hasCode(error, "player-deleted")) throw error;
    });
    forgetPlayer();
    go("#/");
    toast(texts.deleted);
  });
}
