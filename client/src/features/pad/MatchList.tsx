import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../messages";
import { formatDay, formatTime } from "../../messages/dates";
import { isolated, Names } from "../../messages/names";
import { Face } from "../../ui/art/Face";
import { Icon } from "../../ui/Icon";
import { padPath } from "../../ui/paths";
import { type Match, scoreOf } from "./matches";

const SHOWN_AT_FIRST = 5;

/** List the date on which the match began, if it has one. */
export function dateOf({ pad: { begun_at, table } }: Match): string[] {
  if (table) return [formatDay(table.day)];
  return begun_at ? [formatTime(begun_at)] : [];
}

function Summary({ game, match }: { game: Game; match: Match }) {
  const score = scoreOf(game, match);
  if (!score) return <span>{t.pad.damaged}</span>;
  const losers = score.ending?.losers;
  const [face = score.next.leader] = losers ?? [];
  const names = new Names(match.players, null);
  const facts = [...dateOf(match), t.pad.dealCount(score.deals.length)];
  return (
    <>
      {losers ? <Face name={match.players[face]} seat={face} /> : <Icon name="pencil" />}
      <span>
        <b>{losers ? t.results.lostMatchHeading(names.subject(losers)) : t.pad.unfinished}</b>
        <small class="name">{[...facts, match.players.map(isolated).join(", ")].join(" · ")}</small>
      </span>
    </>
  );
}

/** List the game's matches but the one that is shown. */
export function MatchList({ game, all, shown }: { game: Game; all: Match[]; shown?: Match }) {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const others = all.filter((match) => match !== shown);
  if (!others.length) return null;
  return (
    <section class="panel pad-matches">
      <h2>{shown === all[0] ? t.pad.earlierMatches : t.pad.otherMatches}</h2>
      <ul>
        {others.slice(0, limit).map((match) => (
          <li key={match.pad.id}>
            <a href={padPath(game.name, match.pad.id)}>
              <Summary game={game} match={match} />
              <Icon name="right" />
            </a>
          </li>
        ))}
      </ul>
      {others.length > limit && (
        <button type="button" onClick={() => setLimit(Infinity)}>
          {t.pad.showAll(others.length)}
        </button>
      )}
    </section>
  );
}
