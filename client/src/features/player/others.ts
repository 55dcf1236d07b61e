import { get } from "../../net/api";
import { otherKeys, switchTo } from "../../net/device";
import { hasCode } from "../../net/errors";
import type { Profile } from "../../wire";

export interface OtherPlayer {
  key: string;
  profile: Profile;
}

/** Return the players to whom this browser can switch, each once. */
export async function otherPlayers(): Promise<OtherPlayer[]> {
  const found = new Map<string, OtherPlayer>();
  for (const key of otherKeys.peek()) {
    try {
      const profile = await get("player", {}, { key });
      found.set(profile.id, { key, profile });
    } catch (error) {
      if (!hasCode(error, "signed-out")) throw error;
    }
  }
  return [...found.values()];
}

export function playAs({ key, profile }: OtherPlayer) {
  switchTo({ key, player: profile.id, name: profile.name });
}
