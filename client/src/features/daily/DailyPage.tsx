import { useEffect, useRef, useState } from "preact/hooks";
import { tablePath } from "../../app/router";
import {
  forgetTable,
  keepToken,
  knownTable,
  knownTables,
  saveTable,
} from "../../app/storage/knownTables";
import type { Game } from "../../games/game";
import { GamePicture } from "../../games/shared/GamePicture";
import { levelName, t } from "../../messages";
import { get, post } from "../../net/api";
import { hasCode } from "../../net/errors";
import { playerName } from "../../net/player";
import { useResource } from "../../net/resource";
import { Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Loaded } from "../../ui/Loaded";
import { NameForm } from "../../ui/TextForm";
import type { Attempt, DailyPage as Page, Ticket } from "../../wire";
import { withPassphrase } from "../lobby/openTable";
import { playerKey } from "../player/sync";
import { timeIn, useReloadOnNewDay } from "./clock";
import { dailyNumber } from "./link";
import { Deals, dayName, Figures, RankingTable, ShareResult } from "./Result";
import { texts } from "./texts";
import "./style.css";

const FIRST_POLL = 1000;
/** Each wait is longer by this factor, so that a review that keeps failing costs little. */
const BACKOFF = 1.3;
const MINUTE = 60_000;

/** The table's and the review's pages find a seat's token in the browser's storage. */
function keepSeats(game: Game, attempts: Attempt[]) {
  const shown = attempts.flatMap(({ deals }) => deals.map((deal) => deal.table_id));
  for (const { id, duplicate = null, game: name } of knownTables()) {
    if (dailyNumber({ duplicate }) && name === game.name && !shown.includes(id)) forgetTable(id);
  }
  for (const { deals, tokens } of attempts) {
    deals.forEach(({ table_id: id, day, number }, index) => {
      const seat = { game: game.name, tokens: tokens.slice(index, index + 1) };
      saveTable({ ...knownTable(id), ...seat, duplicate: `daily/${day}/${number}` });
    });
  }
}

async function loadPage(game: Game, key: string): Promise<Page> {
  const page = await get<Page>(`daily/games/${game.name}`, key);
  keepSeats(game, page.previous ? [page.attempt, page.previous] : [page.attempt]);
  return page;
}

function playNext(game: Game, reload: () => void) {
  return withPassphrase(async (passphrase) => {
    const body = { name: playerName.value, passphrase };
    try {
      const { id, token } = await post<Ticket>(`daily/games/${game.name}`, body, await playerKey());
      keepToken(id, token);
      return tablePath(id);
    } catch (error) {
      if (hasCode(error, "already-played")) reload();
      throw error;
    }
  });
}

/** Ask again soon while a review is running, and otherwise each minute, for the others' results. */
function usePolling({ attempt }: Page, reload: () => void) {
  const wait = useRef(FIRST_POLL);
  useEffect(() => {
    const reviewing = attempt.deals.some((deal) => deal.penalty !== null && deal.cost === null);
    wait.current = reviewing ? wait.current * BACKOFF : FIRST_POLL;
    const delay = Math.min(reviewing ? wait.current : MINUTE, MINUTE);
    const timer = setTimeout(reload, delay);
    return () => clearTimeout(timer);
  }, [attempt]);
}

function Day({ game, page, reload }: { game: Game; page: Page; reload(): void }) {
  const { attempt, previous, deals } = page;
  const next = (page.finished[game.name] ?? 0) + 1;
  const overtime = page.seconds_to_finish[game.name];
  const [asksName, setAsksName] = useState(false);
  usePolling(page, reload);
  useReloadOnNewDay(page, reload);

  function play(name: string) {
    playerName.value = name;
    setAsksName(!name);
    if (name) void playNext(game, reload);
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
        {page.streak > 0 && <p class="streak">{t.daily.streak(page.streak)}</p>}
        <p class="small">
          {overtime ? texts.finishBy(timeIn(overtime)) : texts.nextCards(timeIn(page.seconds_left))}
        </p>
      </section>
      {attempt.ranking && (
        <>
          <RankingTable game={game} ranking={attempt.ranking} />
          <ShareResult game={game} attempt={attempt} streak={page.streak} />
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
  const page = useResource(async () => loadPage(game, await playerKey()), []);
  return (
    <Loaded page resource={page}>
      {(found) => <Day game={game} page={found} reload={page.reload} />}
    </Loaded>
  );
}
