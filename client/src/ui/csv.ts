import { t } from "../messages";
import { download } from "./download";

/** A `day` is written as YYYY-MM-DD, which every spreadsheet reads as a date. */
type Cell = string | number | null | { day: string };

/** A spreadsheet reads these as a formula, a number, a date such as "Jan 2", or a truth value. */
const NOT_READ_AS_TEXT = /^\P{L}|^\p{L}+[\s./-]*\d[\d\s.,:/-]*$|^(true|false|wahr|falsch)$/iu;

function cell(value: Cell): string {
  if (value && typeof value === "object") return value.day;
  // A language that separates cells by semicolons does so because it has a decimal comma.
  const point = t.language.csvSeparator === ";" ? "," : ".";
  if (typeof value !== "string") return String(value ?? "").replace(".", point);
  const text = NOT_READ_AS_TEXT.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

export function csvText(rows: Cell[][]): string {
  return rows.map((row) => `${row.map(cell).join(t.language.csvSeparator)}\r\n`).join("");
}

/** Save CSV with the language's separator, and the byte-order mark that Excel needs for UTF-8. */
export function downloadCsv(name: string, rows: Cell[][]) {
  download(`${name}.csv`, "text/csv", `\ufeff${csvText(rows)}`);
}
