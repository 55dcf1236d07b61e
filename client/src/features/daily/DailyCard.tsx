import { GAMES } from "../../games";
import { t } from "../../messages";
import { get } from "../../net/api";
import { useResource } from "../../net/resource";
import { dailyPath } from "../../ui/paths";
import { useReloadOnNewDay } from "./clock";

/** The links work without the server's answer, which only adds how far the player has come. */
export function DailyCard() {
  const { value: today, reload } = useResource(() => get("daily", {}), [], { topic: "matches" });
  useReloadOnNewDay(today, reload);
  return (
    <section class="daily-card" aria-label={t.daily.title}>
      <hgroup>
        <h2>{t.daily.title}</h2>
        <p>{today?.streak ? t.daily.streak(today.streak) : t.daily.pitch}</p>
      </hgroup>
      {GAMES.map((game) => {
        const finished = today?.finished[game.name] ?? 0;
        return (
          <a key={game.name} class={`button cloth ${game.name}`} href={dailyPath(game.name)}>
            {game.title}

            {finished > 0 && (
              <small>
                {finished}/{today?.deals}
              </small>
            )}
          </a>
        );
      })}
    </section>
  );
}
