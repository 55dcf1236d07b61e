import { t } from "../../messages";

/** A spreadsheet must not run a name as a formula, or turn it into a date. */
function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = /^\p{L}/u.test(value) ? value : `'${value}`;
  return `"${text.replaceAll('"', '""')}"`;
}

/** Write CSV with the language's separator, and the byte-order mark that Excel needs for UTF-8. */
export function csv(rows: (string | number)[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(t.language.csvSeparator)}\r\n`).join("")}`;
}
