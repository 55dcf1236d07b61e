import { useState } from "preact/hooks";
import { t } from "../../messages";
import { formatDay } from "../../messages/dates";
import { isolated } from "../../messages/names";
import { get } from "../../net/api";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { Chart } from "../../ui/Chart";
import { downloadCsv } from "../../ui/csv";
import { ConfirmButton, Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { groupPath } from "../../ui/paths";
import { go } from "../../ui/router";
import type { GroupTable, Season, SeasonEvening } from "../../wire";
import type { Group } from "./group";
import { Heading } from "./Heading";
import { Places } from "./Places";
import { StrikeButton, TableActions, TableCard } from "./TableCard";
import { texts } from "./texts";

const AVERAGE = 50;
const SHOWN_AT_FIRST = 10;

type Props = { group: Group; season: Season };

function exportTable({ group, season }: Props) {
  const rows = season.places.map((each) => [
    each.rank,
    group.nameOf(each.member),
    each.matches,
    each.score,
  ]);
  const head = [texts.place, t.common.player, texts.matches, texts.scoreColumn];
  downloadCsv(texts.tableFile(season.number), [head, ...rows]);
}

function exportScores({ group, season }: Props) {
  return perform("export", async () => {
    const wanted = { id: group.page.id, number: season.number };
    const rows = (await get("groups/{id}/seasons/{number}/scores", wanted)).map((row) => [
      { day: row.day },
      row.evening || null,
      row.round || null,
      row.number,
      group.nameOf(row.member),
      row.penalty,
      Math.round(row.score * 1000) / 1000,
      Number(!row.is_struck),
    ]);
    downloadCsv(texts.scoresFile(season.number), [texts.scoreColumns, ...rows]);
  });
}

function titleOf({ day, evening }: SeasonEvening): string {
  return evening ? texts.eveningOf(evening, formatDay(day)) : texts.matchesOf(formatDay(day));
}

function ResultsDialog(props: Props & { shown: SeasonEvening; close(): void }) {
  const { group, season, shown, close } = props;
  const { id } = group.page;
  const wanted = { id, number: season.number, day: shown.day, evening: shown.evening };
  const results = useResource(() => get("groups/{id}/seasons/{number}/results", wanted), [], {
    topic: "group",
    subject: id,
  });

  const round = (number: number, tables: GroupTable[]) => (
    <>
      {number > 0 && <h3>{texts.round(number)}</h3>}
      <ul class="table-cards">
        {tables.map((table) => (
          <TableCard key={table.number} group={group} table={table}>
            <TableActions group={group} table={table} />
            <StrikeButton group={group} table={table} />
          </TableCard>
        ))}
      </ul>
    </>
  );
  return (
    <Dialog title={titleOf(shown)} close={close}>
      <Loaded resource={results}>
        {({ places, tables }) => (
          <>
            {places.length > 0 && <Places group={group} places={places} label={texts.standings} />}
            {[...new Set(tables.map((table) => table.round))].map((number) =>
              round(
                number,
                tables.filter((table) => table.round === number),
              ),
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Evenings({ group, season }: Props) {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const [shown, show] = useState<SeasonEvening>();
  const winners = (each: SeasonEvening) =>
    t.common.list(each.winners.map((member) => isolated(group.nameOf(member))));
  return (
    <section class="panel">
      <h2>{texts.results}</h2>
      <ul class="members">
        {season.evenings
          .toReversed()
          .slice(0, limit)
          .map((each) => (
            <li key={`${each.day} ${each.evening}`}>
              <button type="button" aria-haspopup="dialog" onClick={() => show(each)}>
                <span class="evening">
                  {titleOf(each)}
                  <small class="name">
                    {each.people ? texts.wonBy(winners(each), each.people) : texts.nothingCounts}
                  </small>
                </span>
                <Icon name="right" />
              </button>
            </li>
          ))}
      </ul>
      {season.evenings.length > limit && (
        <button type="button" onClick={() => setLimit(Infinity)}>
          {t.pad.showAll(season.evenings.length)}
        </button>
      )}
      {shown && <ResultsDialog {...{ group, season, shown }} close={() => show(undefined)} />}
    </section>
  );
}

/** Name the chart's steps by their days. In a long season, each spans several evenings. */
function stepsOf({ chart, evenings }: Season): string[] {
  const steps = (chart[0]?.scores.length ?? 1) - 1;
  const stride = Math.ceil(evenings.length / steps);
  const ends = evenings.filter((_, index) => (evenings.length - 1 - index) % stride === 0);
  return ["", ...ends.map(({ day }) => formatDay(day))];
}

function SeasonTable({ group, season }: Props) {
  if (!season.evenings.length) return <p class="note">{texts.noResults}</p>;
  const lines = season.chart.map(({ member, scores }) => ({
    name: group.nameOf(member),
    values: scores,
  }));
  return (
    <div class="group">
      <section class="panel">
        {season.places.length ? (
          <Places group={group} places={season.places} label={texts.standings} />
        ) : (
          <p class="note">{texts.noResults}</p>
        )}
        <p class="about">{texts.aboutSeasonScore}</p>
        <div class="buttons">
          <button type="button" onClick={() => exportTable({ group, season })}>
            {texts.exportTable}
          </button>
          <button type="button" onClick={() => exportScores({ group, season })}>
            {texts.exportScores}
          </button>
        </div>
      </section>
      <div class="group-part">
        {lines.length > 0 && (
          <section class="panel">
            <Chart label={texts.chart} base={AVERAGE} lines={lines} steps={stepsOf(season)} />
            <ul class="legend">
              {lines.map(({ name }, line) => (
                <li key={name} style={{ "--colour": `var(--line-${line})` }}>
                  <bdi class="name">{name}</bdi>
                </li>
              ))}
            </ul>
          </section>
        )}
        <Evenings group={group} season={season} />
      </div>
    </div>
  );
}

export function SeasonPage({ group, number }: { group: Group; number: number }) {
  const { id, season: latest } = group.page;
  const season = useResource(() => get("groups/{id}/seasons/{number}", { id, number }), [number], {
    topic: "group",
    subject: id,
  });
  const link = (to: number) => (
    <a class="button" href={groupPath(id, "season", to)}>
      {texts.seasonNumber(to)}
    </a>
  );
  const begin = async () =>
    (await group.change("groups/{id}/seasons/{number}", { number: latest + 1 })) &&
    go(groupPath(id, "season"));
  return (
    <Frame>
      <Heading group={group} title={texts.seasonNumber(number)} />
      <Loaded resource={season}>{(found) => <SeasonTable group={group} season={found} />}</Loaded>
      <div class="buttons centred">
        {number > 1 && link(Math.min(number, latest + 1) - 1)}
        {number < latest && link(number + 1)}
        {group.you.is_organiser && number === latest && Boolean(season.value?.evenings.length) && (
          <ConfirmButton
            action={texts.newSeason}
            question={texts.newSeasonQuestion}
            warning={texts.newSeasonWarning}
            confirm={begin}
          />
        )}
      </div>
    </Frame>
  );
}
