// A score pad for real cards. This browser keeps the entries, and the server's engine scores them.
import { useEffect } from "preact/hooks";
import { load, save, watch } from "../../app/storage/storage";
import type { Game, HouseRules } from "../../games/game";
import { perform } from "../../net/actions";
import { post } from "../../net/api";
import { useResource } from "../../net/resource";
import type { PadScore } from "../../wire";

export interface Pad {
  players: string[];
  first_dealer: number;
  rules: HouseRules;
  deals: object[];
}

export interface ScoredPad {
  pad: Pad;
  score: PadScore;
}

/** The result is undefined if the server refused the pad or could not be reached. */
export type SavePad = (pad: Pad, replacing?: Pad) => Promise<"saved" | "conflict" | undefined>;

/** The server checks a new entry more strictly than those that the `stored` pad has already. */
async function scored(game: Game, pad: Pad, stored?: Pad): Promise<ScoredPad> {
  const { players, ...rest } = pad;
  const accepted = pad.deals.flatMap((deal, index) =>
    stored?.deals.includes(deal) ? [index] : [],
  );
  const request = { game: game.name, seats: players.length, accepted, ...rest };
  const score = await post<PadScore>("pads", request);
  return { pad, score };
}

/** Return the game's pad as a resource, which is null if there is none, and a way to save it. */
export function usePad(game: Game) {
  const key = `pad/${game.name}`;
  const resource = useResource(async () => {
    const pad = load<Pad>(key);
    return pad ? scored(game, pad, pad) : null;
  }, [key]);
  useEffect(() => watch(key, resource.reload), [key]);

  // Only a pad that the engine accepts is stored, and only if no other tab got there first.
  const savePad: SavePad = (pad, replacing) =>
    perform(key, async () => {
      const result = await scored(game, pad, replacing);
      if (JSON.stringify(load(key)) !== JSON.stringify(replacing)) {
        resource.reload();
        return "conflict";
      }
      save(key, pad);
      resource.set(result);
      return "saved";
    });

  function erase() {
    save(key, undefined);
    resource.reload();
  }

  return { resource, savePad, erase };
}
