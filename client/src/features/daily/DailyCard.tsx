import { player } from "../../app/storage/player";
import { GAMES } from "../../games";
import { t } from "../../messages";
import { get } from "../../net/api";
import { useResource } from "../../net/resource";
import type { Today } from "../../wire";
import { useReloadOnNewDay } from "./clock";
import { dailyPath } from "./link";

/** The links work without the server's answer, which only adds how far the player has come. */
export function DailyCard() {
  const key = player.value?.id && player.value.key;
  const { value: today, reload } = useResource(
    async () => (key ? get<Today>("daily", key) : null),
    [key],
  );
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
