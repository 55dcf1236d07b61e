import { useRef, useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { placesOf } from "../../games/places";
import { t } from "../../messages";
import { formatTime } from "../../messages/dates";
import { isolated } from "../../messages/names";
import { get, post } from "../../net/api";
import { device } from "../../net/device";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { Face } from "../../ui/art/Face";
import { ConfirmDialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { tablePath } from "../../ui/paths";
import type { ListedMatch } from "../../wire";

const PAGE = 20;
const MAX_LISTED = 1000;

/** Follow the player's finished matches, or the running ones. */
export function useMatches(finished: boolean) {
  const count = useRef(PAGE);
  const resource = useResource(
    async () =>
      device.peek()
        ? get("player/matches", { finished, count: count.current })
        : { matches: [], has_more: false },
    [],
    { topic: "matches" },
  );

  function showMore() {
    count.current = Math.min(MAX_LISTED, 2 * count.current);
    void resource.reload();
  }

  const hasMore = resource.value?.has_more && count.current < MAX_LISTED;
  return { ...resource, showMore: hasMore ? showMore : undefined };
}

function progress({ game, deal, standing, losers, seat }: ListedMatch): string {
  if (!losers.length) return deal ? t.home.inDeal(deal) : t.home.notStarted;
  if (seat === null) return t.home.outcomes.over;
  const place = placesOf(gameNamed(game), standing, losers)[seat] ?? 0;
  return losers.includes(seat) ? t.home.outcomes.lost : t.results.place(place);
}

/** The time and the standing tell apart matches of one game against the same players. */
function MatchRow({ match, hide }: { match: ListedMatch; hide(): void }) {
  const { seats, standing, game } = match;
  const people = seats.flatMap(({ name }, seat) => (name ? [{ name, seat }] : []));
  const scores = people.map(({ name, seat }) =>
    standing.length ? `${isolated(name)}\u00a0${standing[seat]}` : isolated(name),
  );
  return (
    <li class={match.losers.length ? undefined : `cloth ${game}`}>
      <a href={tablePath(match.id)}>
        <span class="faces">
          {people.map((person) => (
            <Face {...person} />
          ))}
        </span>
        <span>
          <b>{gameNamed(game).title}</b> · {progress(match)}
          <small>{formatTime(match.at, "short")}</small>
          <small>{t.common.list(scores)}</small>
        </span>
      </a>
      <IconButton icon="close" label={t.home.hide} onClick={hide} />
    </li>
  );
}

export function MatchList(props: { title: string; matches: ReturnType<typeof useMatches> }) {
  const { value, reload, showMore } = props.matches;
  const [toHide, setToHide] = useState<string | null>(null);
  if (!value?.matches.length) return null;
  const practice = value.matches.filter((match) => match.origin === "practice");
  const hide = (id: string) =>
    perform(`hide ${id}`, () => post("player/matches/{id}/hiding", { id }).then(reload));
  const rows = (shown: ListedMatch[]) => (
    <ul>
      {shown.map((match) => (
        <MatchRow key={match.id} match={match} hide={() => setToHide(match.id)} />
      ))}
    </ul>
  );
  return (
    <section class="matches" aria-label={props.title}>
      <h2>{props.title}</h2>
      {rows(value.matches.filter((match) => !practice.includes(match)))}
      {practice.length > 0 && (
        <details>
          <summary>{t.home.practice(practice.length)}</summary>
          {rows(practice)}
        </details>
      )}
      {showMore && (
        <button type="button" class="quiet" onClick={showMore}>
          {t.home.showMore}
        </button>
      )}
      {toHide && (
        <ConfirmDialog
          question={t.home.hide}
          warning={t.home.aboutHiding}
          action={t.common.ok}
          confirm={() => hide(toHide)}
          close={() => setToHide(null)}
        />
      )}
    </section>
  );
}

export function RunningMatches() {
  return <MatchList title={t.home.running} matches={useMatches(false)} />;
}
