import { GAMES } from "../../games";
import { t } from "../../messages";
import { get } from "../../net/api";
import { useResource } from "../../net/resource";
import { LinkRow } from "../../ui/LinkRow";
import { dailyPath } from "../../ui/paths";
import { useReloadOnNewDay } from "./clock";

/** The links work without the server's answer, which only adds how far the player has come. */
export function DailyRows() {
  const { value: today, reload } = useResource(() => get("daily", {}), [], { topic: "matches" });
  useReloadOnNewDay(today, reload);
  return (
    <>
      {GAMES.map((game) => {
        const [finished, deals] = [today?.finished[game.name], today?.deals ?? 0];
        return (
          <LinkRow
            key={game.name}
            icon={finished === deals ? "tick" : "calendar"}
            title={`${t.daily.title}: ${game.title}`}
            about={finished ? t.daily.played(finished, deals) : t.daily.pitch}
            to={dailyPath(game.name)}
          />
        );
      })}
    </>
  );
}
