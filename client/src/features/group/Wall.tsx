// This page is for a screen on the wall. It needs no touch, and fits a whole evening.

import { t } from "../../messages";
import { sharedAddress } from "../../net/info";
import { useTitle } from "../../ui/attention";
import { Icon } from "../../ui/Icon";
import { groupPath } from "../../ui/paths";
import { QrCode } from "../../ui/share/ShareLink";
import { useWakeLock } from "../../ui/wakeLock";
import { formatScore, type Group } from "./group";
import { MemberName } from "./Places";
import { TableCard } from "./TableCard";
import { texts } from "./texts";

const ROWS_IN_A_COLUMN = 20;

export function Wall({ group }: { group: Group }) {
  const { id, name, invitation, evening, places, terms } = group.page;
  const [tables, address] = [group.round, sharedAddress()];
  useTitle(name, false);
  useWakeLock();
  const columns = Math.ceil(Math.sqrt(tables.length * 1.3));
  const lists = Math.ceil(places.length / ROWS_IN_A_COLUMN) || 1;
  const tallest = Math.max(0, ...tables.map(({ seats }) => seats.length));
  // The type is as large as lets all these lines fit on the screen, down and across.
  const style = {
    "--columns": Math.min(columns, tables.length) || 1,
    "--lists": lists,
    "--rows": Math.ceil(places.length / lists),
    "--lines": Math.max(
      12,
      Math.ceil(tables.length / columns) * (tallest + 2.4) || 0,
      places.length / lists + 1.5,
    ),
  };
  const stage =
    evening &&
    (evening.is_over ? texts.finalStandings : texts.roundOf(evening.round, evening.rounds));
  return (
    <main tabIndex={-1} class={`wall cloth ${evening?.terms.game ?? terms.game}`} style={style}>
      <header>
        <a class="round" href={groupPath(id)} aria-label={t.group.back}>
          <Icon name="left" />
        </a>
        <hgroup>
          <h1 dir="auto">{name}</h1>
          <p>{stage ?? texts.noEvening}</p>
        </hgroup>
        {address && (
          <figure>
            <figcaption>{texts.scanToJoin}</figcaption>
            <QrCode text={address + groupPath(id, invitation)} />
          </figure>
        )}
      </header>
      <section>
        <h2>{texts.tables}</h2>
        <ul class="table-cards">
          {tables.map((table) => (
            <TableCard key={table.number} group={group} table={table} />
          ))}
        </ul>
      </section>
      <section class="wall-standings">
        <h2>{texts.standings}</h2>
        {!places.length && <p>{texts.noStandings}</p>}
        <ol>
          {places.map(({ rank, member, score }) => (
            <li key={member}>
              <span class={`rank rank-${rank}`}>{rank}</span>
              <MemberName group={group} member={member} />
              <b>{formatScore(score)}</b>
            </li>
          ))}
        </ol>
      </section>
    </main>
  );
}
