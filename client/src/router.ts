// Routes live in the fragment: it reaches no server or log, and works under any sub-path.
import { signal } from "@preact/signals";
import { keepToken } from "./state/tables";

function read(): string[] {
  const parts = location.hash.split("/").slice(1);
  const [page, id = "", tokens] = parts;
  if (page !== "t") return parts;
  // A messenger may glue a full stop or a bracket to a link.
  const table = id.match(/^[0-9a-z]*/)?.[0] ?? "";
  for (const token of tokens?.match(/[0-9a-f]{48}/g) ?? []) keepToken(table, token);
  if (tokens) history.replaceState(null, "", tablePath(table));
  return [page, table];
}

export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
  scrollTo(0, 0);
});

export function tablePath(id: string): string {
  return `#/t/${id}`;
}

export function go(path: string) {
  location.hash = path;
}
