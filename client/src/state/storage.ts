// localStorage, or memory where the browser forbids it.
const PREFIX = `kartentisch${location.pathname.replace(/index\.html$/, "")}`;
const unsaved = new Map<string, string>();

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
  }
}

export function loadAll<T>(start: string): T[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Only what is in memory, then.
  }
  return [...keys].flatMap((key) => (key.startsWith(start) && load<T>(key)) || []);
}
