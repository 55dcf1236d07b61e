// Routes live in the URL's fragment, which reaches no server or log and works under any sub-path.
// Open dialogs share one extra entry in the browser's history, so that Back closes them.
import { signal } from "@preact/signals";
import { keepToken } from "./storage/knownTables";

interface EntryState {
  /** An entry is either the one that dialogs have added, or the page's own beneath it. */
  layer?: "dialog" | "page";
  /** Where the browser blocks storage, the table's tokens survive a reload here. */
  tokens?: string[];
}

export const route = signal<string[]>([]);

/** These functions close the open dialogs, the topmost last. */
const dialogs: (() => void)[] = [];
let current = { hash: "", layer: undefined as EntryState["layer"] };

function entryState(): EntryState {
  return history.state ?? {};
}

function write(how: "pushState" | "replaceState", state: EntryState, path?: string) {
  history[how](state, "", path);
  current = { hash: location.hash, layer: state.layer };
}

function readRoute(): string[] {
  const parts = location.hash.split("/").slice(1);
  const [page, id = "", secret] = parts;
  if (page === "player" && id) {
    // The key must not stay in the address bar, from where it could be passed on by mistake.
    replacePath("#/player");
    return [page, id.match(/^[0-9a-f]+/)?.[0] ?? "0"];
  }
  if (page !== "t") return parts;
  // A messenger may glue a full stop or a bracket to a link.
  const table = id.match(/^[0-9a-z]*/)?.[0] ?? "";
  const tokens = secret?.match(/[0-9a-f]{48}/g) ?? entryState().tokens ?? [];
  for (const token of tokens) keepToken(table, token);
  if (secret) replacePath(tablePath(table));
  return [page, table];
}

function showRoute() {
  current = { hash: location.hash, layer: entryState().layer };
  route.value = readRoute();
  scrollTo(0, 0);
}

function addDialogEntry() {
  if (entryState().layer === "dialog") return;
  write("replaceState", { ...entryState(), layer: "page" });
  write("pushState", { ...entryState(), layer: "dialog" });
}

function onPopState() {
  if (location.hash !== current.hash) return showRoute();
  const leftDialogEntry = current.layer === "dialog" && entryState().layer === "page";
  current.layer = entryState().layer;
  if (!leftDialogEntry) return;
  // A dialog that is closed by its button leaves its entry behind, since going back is
  // asynchronous and would race with the next navigation. Back skips such an entry.
  if (!dialogs.length) return history.back();
  if (dialogs.length > 1) addDialogEntry();
  dialogs.at(-1)?.();
}

function onClick(event: MouseEvent) {
  const path = (event.target as Element).closest("a[href^='#/']")?.getAttribute("href");
  if (!path || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(path);
}

export function startRouter() {
  addEventListener("popstate", onPopState);
  addEventListener("click", onClick);
  showRoute();
}

export function tablePath(id: string): string {
  return `#/t/${id}`;
}

/** Show another page. It replaces the dialogs' entry, so that one Back returns to this page. */
export function go(path: string) {
  if (path !== location.hash) {
    write(entryState().layer === "dialog" ? "replaceState" : "pushState", {}, path);
  }
  showRoute();
}

/** Change the address of the page that is shown. */
export function replacePath(path: string) {
  write("replaceState", entryState(), path);
}

export function keepTokensInHistory(tokens: string[]) {
  write("replaceState", { ...entryState(), tokens });
}

/** Have Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  addDialogEntry();
  return () => dialogs.splice(dialogs.indexOf(close), 1);
}
