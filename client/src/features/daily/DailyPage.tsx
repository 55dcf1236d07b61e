import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { GamePicture } from "../../games/parts/GamePicture";
import { withPassphrase } from "../../games/setup/openTable";
import { levelName, t } from "../../messages";
import { get, post } from "../../net/api";
import { hasCode } from "../../net/errors";
import { server } from "../../net/info";
import { introduce, playerName } from "../../net/player";
import { useResource } from "../../net/resource";
import { Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Loaded } from "../../ui/Loaded";
import { tablePath } from "../../ui/paths";
import { NameForm } from "../../ui/TextForm";
import type { DailyPage as Page } from "../../wire";
import { timeIn, useReloadOnNewDay } from "./clock";
import { Deals, dayName, Figures, RankingTable, ShareResult } from "./Result";
import { texts } from "./texts";
import "./style.css";

function playNext(game: Game, name: string, reload: () => void) {
  return withPassphrase(async (passphrase) => {
    await introduce(name);
    try {
      return tablePath(
        (await post("daily/games/{game}", { game: game.name, name: t.common.guest, passphrase }))
          .id,
      );
    } catch (error) {
      if (hasCode(error, "already-played")) reload();
      throw error;
    }
  });
}

function Day({ game, page, reload }: { game: Game; page: Page; reload(): void }) {
  const { attempt, previous, deals } = page;
  const next = (page.finished[game.name] ?? 0) + 1;
  const overtime = page.seconds_to_finish[game.name];
  const [asksName, setAsksName] = useState(false);
  useReloadOnNewDay(page, reload);

  function play(name: string) {
    const lacksName = !server().is_alone && !name;
    setAsksName(lacksName);
    if (!lacksName) void playNext(game, name, reload);
  }

  return (
    <Frame narrow>
      <section class="panel daily">
        <GamePicture
          game={game}
          about={`${game.title} · ${dayName(attempt.day).replaceAll(" ", "\u00a0")}`}
        >
          <h1>{t.daily.title}</h1>
        </GamePicture>
        {attempt.ranking ? (
          <Figures game={game} ranking={attempt.ranking} />
        ) : (
          <p>{texts.about(deals, levelName(page.level))}</p>
        )}
        <Deals game={game} attempt={attempt} count={deals} unfinished={texts.begun} />
        {!attempt.ranking && (
          <button type="button" class="primary" onClick={() => play(playerName.value)}>
            {attempt.deals[next - 1] ? texts.resume(next) : texts.play(next, deals)}
          </button>
        )}
        <p class="small">
          {overtime ? texts.finishBy(timeIn(overtime)) : texts.nextCards(timeIn(page.seconds_left))}
        </p>
      </section>
      {attempt.ranking && (
        <>
          <RankingTable game={game} ranking={attempt.ranking} />
          <ShareResult game={game} attempt={attempt} />
        </>
      )}
      {previous && (
        <section class="panel">
          <h2>{texts.previous(dayName(previous.day))}</h2>
          {previous.ranking && <Figures game={game} ranking={previous.ranking} />}
          <Deals game={game} attempt={previous} count={deals} unfinished={texts.tooLate} />
        </section>
      )}
      {asksName && (
        <Dialog title={t.home.giveName} close={() => setAsksName(false)}>
          <p>{texts.nameIsShown}</p>
          <NameForm label={t.common.yourName} action={t.common.ok} submit={play} />
        </Dialog>
      )}
    </Frame>
  );
}

export function DailyPage({ game }: { game: Game }) {
  const page = useResource(
    () => get("daily/games/{game}", { game: game.name }),
    [],
    { topic: "matches" },
    { topic: "daily" },
  );
  return (
    <Loaded page resource={page}>
      {(found) => <Day game={game} page={found} reload={page.reload} />}
    </Loaded>
  );
}
