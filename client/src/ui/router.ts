// Routes live in the URL's fragment, which reaches no server or log and works under any sub-path.
// Open dialogs share one extra entry in the browser's history, so that Back closes them.
import { effect, signal } from "@preact/signals";
import { type Device, device } from "../net/device";
import { storageBlocked } from "../net/storage";

interface EntryState {
  /** An entry is either the one that dialogs have added, or the page's own beneath it. */
  layer?: "dialog" | "page";
  /** A sign-in link's code survives a reload here, until it is used. */
  code?: string;
  /** Where the browser blocks storage, so does the player's key. */
  device?: Device | null;
}

export const route = signal<string[]>([]);

/** These functions close the open dialogs, the topmost last. */
const dialogs: (() => void)[] = [];
let current = { hash: "", layer: undefined as EntryState["layer"] };

function entryState(): EntryState {
  return history.state ?? {};
}

function write(how: "pushState" | "replaceState", state: EntryState, path?: string) {
  history[how]({ ...state, device: storageBlocked.peek() ? device.peek() : null }, "", path);
  current = { hash: location.hash, layer: state.layer };
}

function readRoute(): string[] {
  const parts = location.hash.split("/").slice(1);
  const [page, id = ""] = parts;
  // A messenger may glue a full stop or a bracket to a link.
  const word = id.match(/^[0-9a-z]*/)?.[0] ?? "";
  // Players have saved the second kind of link, with their code in it.
  if (page === "sign-in" || (page === "player" && /^[0-9a-f]{8}/.test(id))) {
    // The code must not stay in the address bar, from where it could be passed on by mistake.
    const code = word || entryState().code || "";
    write("replaceState", { code }, "#/sign-in");
    return ["sign-in", code];
  }
  return page === "t" ? [page, word] : parts;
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
  if (storageBlocked.peek()) device.value ??= entryState().device ?? null;
  showRoute();
  effect(() => {
    if (storageBlocked.value) write("replaceState", { ...entryState(), device: device.value });
  });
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

/** Show another page in place of this one, to which Back then does not return. */
export function leaveFor(path: string) {
  write("replaceState", {}, path);
  showRoute();
}

/** Have Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  addDialogEntry();
  return () => dialogs.splice(dialogs.indexOf(close), 1);
}
