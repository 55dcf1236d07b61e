// The settings of the next table are remembered for each game.
import { server } from "../../net/info";
import { load, save } from "../../net/storage";
import { useForceUpdate } from "../../ui/hooks";
import type { ProgressPage } from "../../wire";
import type { Game } from "../game";
import { DEFAULT_SEATS, type TableSettings } from "./Options";

const storageKey = (game: Game) => `terms/${game.name}`;

/** Return the settings that were last chosen, or else those of the published game. */
function lastSettings(game: Game): TableSettings {
  const { bots, default_bot } = server();
  const kept = load<TableSettings>(storageKey(game));
  const level = kept && bots.includes(kept.bots) ? kept.bots : default_bot;
  return { seats: DEFAULT_SEATS, rules: {}, ...kept, bots: level };
}

/** Return the level to try next, if the player has outgrown the one that they have chosen. */
export function suggestedLevel(game: Game, { levels, outgrown }: ProgressPage): string | undefined {
  const order = Object.keys(levels);
  const [chosen, behind] = [order.indexOf(lastSettings(game).bots), order.indexOf(outgrown ?? "")];
  const next = order[behind + 1] ?? "";
  return chosen >= 0 && chosen <= behind && server().bots.includes(next) ? next : undefined;
}

export function useSettings(games: Game[]) {
  const forceUpdate = useForceUpdate();
  return games.map((game) => {
    const value = lastSettings(game);
    function change(changed: Partial<TableSettings>) {
      save(storageKey(game), { ...value, ...changed, rules: { ...value.rules, ...changed.rules } });
      forceUpdate();
    }
    return { game, value, change };
  });
}
