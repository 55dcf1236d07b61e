import type { ComponentChildren } from "preact";
import { gameNamed } from "../../games";
import { t } from "../../messages";
import { formatDay } from "../../messages/dates";
import { Icon } from "../../ui/Icon";
import { groupPath, tablePath } from "../../ui/paths";
import type { GroupTable } from "../../wire";
import { formatScore, type Group } from "./group";
import { MemberName } from "./Places";
import { TotalsButton } from "./TotalsDialog";
import { texts } from "./texts";

type Props = { group: Group; table: GroupTable };

function progress({ kind, state, is_struck, played, deals, seats, terms }: GroupTable): string {
  if (is_struck) return texts.struck;
  if (state === "waiting") return texts.freeSeats(terms.seats - seats.length);
  if (state !== "running") return texts.states[state];
  // A table that keeps score on paper may be at any deal.
  if (kind === "pad" && !played) return texts.noEntries;
  return deals ? texts.dealOf(Math.min(played + 1, deals), deals) : t.common.dealNumber(played + 1);
}

/** Offer what a member can do at the table: play, write the pad, watch, or look back. */
export function TableActions({ group, table }: Props) {
  const { kind, state, number, table_id, reviewed, seats, terms } = table;
  const isYours = group.sitsAt(table);
  if (kind === "pad") {
    return (
      <>
        {!table.totals && (
          <a class="button" href={groupPath(group.page.id, "pad", number)}>
            {t.home.pad}
          </a>
        )}
        <TotalsButton group={group} table={table} />
      </>
    );
  }
  const hasFreeSeat = state === "waiting" && seats.length < terms.seats;
  const canPlay = hasFreeSeat || (isYours && (state === "running" || state === "waiting"));
  return (
    <>
      {canPlay && (
        <button type="button" onClick={() => group.sitDown(table)}>
          {isYours ? texts.toTable : texts.sitDown}
        </button>
      )}
      {!canPlay && table_id && (
        <a class="button" href={tablePath(table_id)}>
          {texts.watch}
        </a>
      )}
      {isYours &&
        reviewed.map((id, index) => (
          <a class="button" href={`#/review/${id}/`}>
            {kind === "duplicate" ? texts.reviewDeal(index + 1) : t.review.link}
          </a>
        ))}
    </>
  );
}

export function StrikeButton({ group, table }: Props) {
  if (!group.you.is_organiser) return null;
  return (
    <button type="button" onClick={() => group.strike(table)}>
      {table.is_struck ? texts.restore : texts.strike}
    </button>
  );
}

/** Show who sits at a table and how far it is. A finished one shows each member's score. */
export function TableCard(props: Props & { isDated?: boolean; children?: ComponentChildren }) {
  const { group, table, isDated, children } = props;
  const { kind, terms, seats, state, played, deals, is_struck } = table;
  const game = gameNamed(terms.game);
  const title = table.table ? texts.table(table.table) : game.title;
  const bots = kind === "pad" || state !== "running" ? 0 : terms.seats - seats.length;
  const remarks = isDated
    ? [formatDay(table.day), texts.round(table.round)]
    : [texts.kinds[kind], bots > 0 && texts.withBots(bots)];
  const share = state === "running" || state === "waiting" ? played / (deals || Infinity) : 1;
  return (
    <li class={`table-card cloth ${game.name}${is_struck ? " struck" : ""}`}>
      <hgroup>
        <h3>{title}</h3>
        <p>{progress(table)}</p>
      </hgroup>
      <p class="kind">
        <Icon name={kind === "pad" ? "pencil" : "phone"} />
        {remarks.filter(Boolean).join(", ")}
      </p>
      <ol>
        {seats.map(({ member, penalty, score }) => (
          <li key={member} aria-current={member === group.page.you}>
            <MemberName group={group} member={member} />
            {Boolean(penalty) && (
              <small title={game.describePenalty(penalty ?? 0)}>{game.signed(penalty ?? 0)}</small>
            )}
            {typeof score === "number" && (
              <b>
                <small>{texts.score}</small> {formatScore(score)}
              </b>
            )}
          </li>
        ))}
      </ol>
      {children && <div class="buttons">{children}</div>}
      <i class="done" style={{ "--share": share }} />
    </li>
  );
}

export function TableCards({ group, tables }: { group: Group; tables: GroupTable[] }) {
  if (!tables.length) return null;
  return (
    <ul class="table-cards">
      {tables.map((table) => (
        <TableCard key={table.number} group={group} table={table}>
          <TableActions group={group} table={table} />
          {table.is_struck && <StrikeButton group={group} table={table} />}
        </TableCard>
      ))}
    </ul>
  );
}
