import type { Game } from "../../games/game";
import { t } from "../../messages";
import { downloadCsv } from "../../ui/csv";
import type { Pad, Score } from "./score";

/** Download a row for each deal. Whoever sat it out has an empty cell in place of a penalty. */
export function exportMatch(game: Game, { players }: Pad, { deals }: Score) {
  const head = [
    t.common.deal,
    ...players.map(t.pad.penaltyColumn),
    ...players.map((name) => t.pad.standingColumn(name, game.texts().standing)),
  ];
  const rows = deals.map(({ number, penalties, out, standing }) => [
    number,
    ...penalties.map((penalty, person) => (out.includes(person) ? null : penalty)),
    ...standing,
  ]);
  downloadCsv(game.name, [head, ...rows]);
}
