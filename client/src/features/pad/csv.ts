import type { Game } from "../../games/game";
import { t } from "../../messages";
import { download } from "../../ui/download";
import type { Pad, Score } from "./score";

type Cell = string | number | null;

/** A spreadsheet must not run a name as a formula, or turn it into a date. */
function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = /^\p{L}/u.test(value) ? value : `'${value}`;
  return `"${text.replaceAll('"', '""')}"`;
}

/** Write CSV with the language's separator, and the byte-order mark that Excel needs for UTF-8. */
function csv(rows: Cell[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(t.language.csvSeparator)}\r\n`).join("")}`;
}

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
  download(`${game.name}.csv`, "text/csv", csv([head, ...rows]));
}
