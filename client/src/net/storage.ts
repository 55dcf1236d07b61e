// Values are kept as JSON in localStorage, or in memory where the browser refuses that.
import { signal } from "@preact/signals";

const PREFIX = `kartentisch${location.pathname.replace(/index\.html$/, "")}`;
const unsaved = new Map<string, string>();

/** This turns true once the browser has refused to store something. */
export const storageBlocked = signal(false);

export function load<T>(key: string): T | undefined {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "") as T;
  } catch {
    return undefined;
  }
}

/** Saving undefined removes the key. */
export function save(key: string, value: unknown) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value) ?? "");
    storageBlocked.value = true;
  }
}

/** Return the rest of each key that begins with `start` and has a value. */
export function keysUnder(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked, so memory holds all that there is.
  }
  const found = [...keys].filter((key) => key.startsWith(start) && load(key));
  return found.map((key) => key.slice(start.length));
}

/** Return the values of all keys that begin with `start`. */
export function loadAll<T>(start: string): T[] {
  return keysUnder(start).map((rest) => load<T>(start + rest) as T);
}

function listen(wanted: (storedKey: string) => boolean, listener: () => void): () => void {
  const onStorage = (event: StorageEvent) => wanted(event.key ?? "") && listener();
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}

/** Call the listener when another tab changes the key, until the returned function is called. */
export function watch(key: string, listener: () => void): () => void {
  return listen((storedKey) => storedKey === PREFIX + key, listener);
}

/** Watch all keys that begin with `start`. */
export function watchAll(start: string, listener: () => void): () => void {
  return listen((storedKey) => storedKey.startsWith(PREFIX + start), listener);
}

// A trial write lets the page warn of blocked storage before anything can be lost.
save("trial", true);
save("trial", undefined);
