// The player's matches are listed from storage, while the server is asked what has changed.
import { useState } from "preact/hooks";
import { tablePath } from "../../app/router";
import {
  forgetTable,
  type KnownTable,
  knownTables,
  saveState,
} from "../../app/storage/knownTables";
import { gameNamed } from "../../games";
import { language, t } from "../../messages";
import { isolated } from "../../messages/names";
import { get } from "../../net/api";
import { hasCode } from "../../net/errors";
import { useResource } from "../../net/resource";
import { Face } from "../../ui/art/Face";
import { ConfirmDialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import type { State } from "../../wire";
import { syncPlayer } from "../player/sync";
import { baselineOf } from "../review/retry";

/** Each request may make the server load a table, so only the latest few are asked about. */
const MAX_TABLES_REFRESHED = 8;
/** For this long after a match, the others may still start a rematch. */
const REMATCH_WINDOW = 24 * 60 * 60 * 1000;
/** The table's own page explains these when it is opened. */
const LASTING_PROBLEMS = ["no-such-table", "wrong-token", "damaged-table"];

export const listedTables = () => knownTables().filter((table) => table.game && !table.duplicate);

export const isOpen = ({ outcome }: KnownTable) => outcome === "waiting" || outcome === "running";

async function refresh({ id, tokens, at }: KnownTable) {
  try {
    saveState(id, await get<State>(`tables/${id}`, tokens[0]), at);
  } catch (error) {
    if (!LASTING_PROBLEMS.some((code) => hasCode(error, code))) throw error;
  }
}

export async function refreshMatches(): Promise<unknown> {
  await syncPlayer();
  const mayGetRematch = (table: KnownTable) =>
    !table.rematch && Date.now() - table.at < REMATCH_WINDOW;
  const changeable = knownTables().filter(
    (table) => !table.duplicate && (isOpen(table) || mayGetRematch(table)),
  );
  return Promise.all(changeable.slice(0, MAX_TABLES_REFRESHED).map(refresh));
}

function progress({ outcome = "waiting", deal = 0 }: KnownTable): string {
  if (outcome === "waiting") return t.home.notStarted;
  return outcome === "running" ? t.home.inDeal(deal) : t.home.outcomes[outcome];
}

/** The time and the standing tell apart matches of one game against the same players. */
function MatchRow({ table, forget }: { table: KnownTable; forget(): void }) {
  const { players = [], standing } = table;
  const game = gameNamed(table.game ?? "");
  const format = { dateStyle: "medium", timeStyle: "short" } as const;
  const scores = players.map((name, seat) => `${isolated(name)}\u00a0${standing?.[seat]}`);
  return (
    <li class={isOpen(table) ? `cloth ${table.game}` : undefined}>
      <a href={tablePath(table.id)}>
        <span class="faces">
          {players.map((name, seat) => (
            <Face name={name} seat={seat} />
          ))}
        </span>
        <span>
          <b>{game.title}</b> · {progress(table)}
          <small>{new Date(table.at).toLocaleString(language.value, format)}</small>
          <small>{t.common.list(standing ? scores : players.map(isolated))}</small>
        </span>
      </a>
      <IconButton icon="close" label={t.home.forget} onClick={forget} />
    </li>
  );
}

/** List the matches that are `open`, or the others. `onChange` follows when one is forgotten. */
export function MatchList(props: { title: string; open: boolean; onChange(): void }) {
  const { title, open, onChange } = props;
  const [toForget, setToForget] = useState<string | null>(null);
  const tables = listedTables().filter((table) => isOpen(table) === open);
  if (!tables.length) return null;
  const practice = tables.filter((table) => baselineOf(table.id));

  function forget(id: string) {
    forgetTable(id);
    onChange();
  }

  const rows = (shown: KnownTable[]) => (
    <ul>
      {shown.map((table) => (
        <MatchRow key={table.id} table={table} forget={() => setToForget(table.id)} />
      ))}
    </ul>
  );
  return (
    <section class="matches" aria-label={title}>
      <h2>{title}</h2>
      {rows(tables.filter((table) => !practice.includes(table)))}
      {practice.length > 0 && (
        <details>
          <summary>{t.home.practice(practice.length)}</summary>
          {rows(practice)}
        </details>
      )}
      {toForget && (
        <ConfirmDialog
          question={t.home.forget}
          warning={t.home.forgetWarning}
          action={t.home.forget}
          confirm={() => forget(toForget)}
          close={() => setToForget(null)}
        />
      )}
    </section>
  );
}

export function RunningMatches() {
  const refreshed = useResource(refreshMatches, []);
  return (
    <>
      {Boolean(refreshed.error) && (
        <div class="note">
          <p>{t.home.mayBeOutdated}</p>
          <Loaded resource={refreshed}>{() => null}</Loaded>
        </div>
      )}
      <MatchList title={t.home.running} open onChange={() => refreshed.reload()} />
    </>
  );
}
