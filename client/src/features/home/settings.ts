// The settings of the next table are remembered for each game.
import type { Game } from "../../games/game";
import { DEFAULT_SEATS, type TableSettings } from "../../games/setup/Options";
import { server } from "../../net/info";
import { load, save } from "../../net/storage";
import { useForceUpdate } from "../../ui/hooks";

const storageKey = (game: Game) => `terms/${game.name}`;

/** Return the settings that were last chosen, or else those of the published game. */
function lastSettings(game: Game): TableSettings {
  const { bots, default_bot } = server();
  const kept = load<TableSettings>(storageKey(game));
  const level = kept && bots.includes(kept.bots) ? kept.bots : default_bot;
  return { seats: DEFAULT_SEATS, rules: {}, ...kept, bots: level };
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
