import { useState } from "preact/hooks";
import type { DealResult as Result } from "../../../games/board/pacer";
import { ScoreSheet } from "../../../games/board/ScoreSheet";
import type { Game } from "../../../games/game";
import { describeEnding } from "../../../games/houseRules";
import { OpenHands } from "../../../games/parts/OpenHands";
import { placesOf } from "../../../games/places";
import { baselineOf, describeBaseline } from "../../../games/setup/retry";
import { t } from "../../../messages";
import type { Names } from "../../../messages/names";
import { get } from "../../../net/api";
import { useResource } from "../../../net/resource";
import { Dialog } from "../../../ui/Dialog";
import { download } from "../../../ui/download";
import { Loaded } from "../../../ui/Loaded";
import { dailyPath, groupPath, tablePath } from "../../../ui/paths";
import { go } from "../../../ui/router";
import { Friends } from "../../player";
import { dealsBefore, type TableConnection, type TableProps } from "../connection";
import { describeSeatChanges, namesInDeal } from "../seating/formerPlayers";
import { DealOutcome, MatchOutcome, Ranking } from "./Outcome";

type Props = TableProps & { game: Game; close(): void };

function ReviewLink({ table, deal }: { table: TableConnection; deal?: number }) {
  if (!table.allows("review")) return null;
  return (
    <a class="button" href={`#/review/${table.id}/${deal ?? ""}`}>
      {t.review.link}
    </a>
  );
}

function DealtHands(props: TableProps & { game: Game; names: Names; deal: number }) {
  const { game, table, state, names, deal } = props;
  const wanted = { id: table.id, deal, seat: state.seat ?? 0 };
  const replay = useResource(() => get("tables/{id}/deals/{deal}", wanted, table.asViewer), []);
  return (
    <Loaded resource={replay}>
      {({ frames }) => <OpenHands game={game} names={names} hands={frames[0]?.hands ?? []} />}
    </Loaded>
  );
}

export function DealResult({ game, table, state, close, result }: Props & { result: Result }) {
  const { event, deal, matchEnd } = result;
  const names = namesInDeal(
    table.names.value,
    state.former_players,
    table.firstDeal.value + deal - 1,
  );
  const [handsShown, setHandsShown] = useState(false);
  const picture = {
    game: game.name,
    content: <DealOutcome game={game} event={event} names={names} />,
  };
  const isWithheld = state.seat !== null && !table.allows("review");
  const baseline = deal === 1 && baselineOf(table.id);
  const footer = (
    <>
      {baseline ? (
        <a class="button" href={baseline.review}>
          {t.review.back}
        </a>
      ) : (
        <ReviewLink table={table} deal={deal} />
      )}
      {state.duplicate ? (
        <RematchButton table={table} state={state} />
      ) : (
        <button type="button" class="primary" data-focus onClick={close}>
          {matchEnd ? t.results.finalScore : t.results.nextDeal}
        </button>
      )}
    </>
  );
  return (
    <Dialog
      persistent
      title={game.resultHeading(event, names)}
      picture={picture}
      close={close}
      footer={footer}
    >
      <game.Result event={event} names={names} last={Boolean(matchEnd)} />
      {matchEnd && !state.duplicate && (
        <p class="arithmetic">{describeEnding(game, state.rules, matchEnd.ended_by)}</p>
      )}
      {baseline && <p class="note">{describeBaseline(game, baseline)}</p>}
      {isWithheld && <p class="small">{t.group.reviewLater}</p>}
      {state.seat !== null && !isWithheld && (
        <details onToggle={(toggle) => setHandsShown(toggle.currentTarget.open)}>
          <summary>{t.results.dealtHands}</summary>
          {handsShown && (
            <DealtHands game={game} table={table} state={state} names={names} deal={deal} />
          )}
        </details>
      )}
    </Dialog>
  );
}

/** A daily deal and a group's table have no rematch, and lead back to where they belong. */
export function RematchButton({ table, state }: TableProps) {
  async function openRematch() {
    const id = state.rematch ?? (await table.send("rematch", {}))?.rematch;
    if (id) go(tablePath(id));
  }

  const { group, duplicate } = state;
  if (state.is_over && group) {
    const path = duplicate ? groupPath(group, "next") : groupPath(group);
    return (
      <button type="button" class="primary" data-focus onClick={() => go(path)}>
        {duplicate ? t.daily.onward : t.group.back}
      </button>
    );
  }
  if (!state.is_over) return null;
  if (state.origin === "daily") {
    return (
      <button type="button" class="primary" data-focus onClick={() => go(dailyPath(state.game))}>
        {t.daily.onward}
      </button>
    );
  }
  if (!state.rematch && !table.allows("rematch")) return null;
  return (
    <button type="button" class="primary" data-focus onClick={openRematch}>
      {state.rematch ? t.results.toRematch : t.results.rematch}
    </button>
  );
}

/** Show the score and, once the match is over, the places and why it has ended. */
export function MatchResult({ game, table, state, close }: Props) {
  const names = table.names.value;
  const events = table.events.value.slice(0, table.pacer.shown.value);
  const deals = events.filter((event) => event.type === "deal-ended");
  const end = events.find((event) => event.type === "match-ended");
  const standing = deals.at(-1)?.standing ?? [];
  const places = end ? placesOf(game, standing, end.losers) : [];
  // The title names the reader's place, unless they have lost.
  const place = names.you !== null && !end?.losers.includes(names.you) && places[names.you];
  const seated = table.ownSeats.value.length > 0;

  async function save() {
    const record = await table.record();
    // The Swedish locale gives YYYY-MM-DD, in local time.
    const name = `${game.name}-${new Date().toLocaleDateString("sv")}.json`;
    if (record) download(name, "application/json", JSON.stringify(record, null, 1));
  }

  function title(): string {
    if (!end) return t.results.scoreSheet;
    return place
      ? t.results.yourPlace(place)
      : t.results.lostMatchHeading(names.subject(end.losers));
  }

  const footer = deals.length > 0 && (
    <>
      {table.allows("download") && (
        <button type="button" onClick={save}>
          {t.results.download}
        </button>
      )}
      <ReviewLink table={table} />
      {end && <RematchButton table={table} state={state} />}
    </>
  );
  return (
    <Dialog
      persistent={Boolean(end)}
      title={title()}
      picture={
        end && {
          game: game.name,
          content: <MatchOutcome names={names} places={places} losers={end.losers} />,
        }
      }
      close={close}
      footer={footer}
    >
      {end && (
        <Ranking
          game={game}
          names={names}
          standing={standing}
          places={places}
          losers={end.losers}
        />
      )}
      {end && (
        <p class="small">
          {place && t.results.lostMatch(names.subject(end.losers))}{" "}
          {describeEnding(game, state.rules, end.ended_by)}
        </p>
      )}
      {end && seated && <Friends table={table.id} isShared={names.you === null} />}
      <ScoreSheet
        game={game}
        names={names}
        opening={state.opening}
        deals={deals}
        firstDeal={table.firstDeal.value + dealsBefore(state)}
      />
      {describeSeatChanges(state).map((sentence) => (
        <p class="small">{sentence}</p>
      ))}
      {seated && !deals.length && <p class="note">{t.results.nothingToDownload}</p>}
    </Dialog>
  );
}
