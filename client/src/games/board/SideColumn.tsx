// On a wide screen the score and the log stand beside the table. Elsewhere the log is only spoken.

import { t } from "../../messages";
import type { Names } from "../../messages/names";
import type { GameEvent } from "../../net/table";
import type { Game, View } from "../game";
import { SheetHead } from "./ScoreSheet";

const DEALS_LISTED = 7;

export function describeEvent(
  game: Game,
  event: GameEvent,
  names: Names,
  hidePoints?: boolean,
  dealsBefore = 0,
): string {
  if (event.type === "deal-started") return t.table.dealStarted(dealsBefore + event.deal);
  if (event.type === "match-ended") return t.results.lostMatch(names.subject(event.losers));
  return game.describeEvent(event, names, hidePoints);
}

interface Props {
  game: Game;
  view: View;
  names: Names;
  /** These are the events of the whole match, and `deal` those of its last deal. */
  events: GameEvent[];
  deal: GameEvent[];
  dealsBefore: number;
  hidePoints?: boolean;
}

function Scores({ game, view, names, events, deal, dealsBefore }: Props) {
  const ended = events.filter((event) => event.type === "deal-ended").slice(-DEALS_LISTED);
  const current =
    dealsBefore + (deal.find((event) => event.type === "deal-started")?.deal ?? view.deal);
  const last = deal.some((event) => event.type === "deal-ended") ? current : current - 1;
  const blanks = Array.from({ length: Math.max(0, 3 - ended.length) }, (_, index) => index);
  return (
    <table class="scores">
      <caption>{game.texts().standing}</caption>
      <SheetHead names={names} />
      <tbody>
        {ended.map(({ penalties }, index) => (
          <tr>
            <th scope="row">{last - ended.length + index + 1}</th>
            {penalties.map((penalty) => (
              <td class={penalty ? "marked" : undefined}>{penalty ? game.signed(penalty) : "·"}</td>
            ))}
          </tr>
        ))}
        {blanks.map((index) => (
          <tr>
            <th scope="row">{last + index + 1}</th>
            <td colSpan={names.all.length} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.results.total}</th>
          {view.standing.map((value) => (
            <td>{value}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

export function SideColumn(props: Props) {
  const { game, view, names, deal } = props;
  return (
    <aside aria-label={t.table.sideColumn}>
      <Scores {...props} />
      <div key={view.deal} class="log" role="log" aria-label={t.table.log}>
        {deal.map((event) => (
          <p class={event.type}>
            {describeEvent(game, event, names, props.hidePoints, props.dealsBefore)}
          </p>
        ))}
      </div>
    </aside>
  );
}
