// Opened files are kept in IndexedDB, since they would fill the little room that keys and pads need.
const STORE = "files";
/** These are this visit's files, which suffice where the browser refuses to store any. */
const opened = new Map<string, unknown>();

function inStore<T>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T | undefined>((resolve, reject) => {
    const opening = indexedDB.open("kartentisch");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}

/** The result says whether the file will outlast this visit. */
export async function saveFile(id: string, value: unknown): Promise<boolean> {
  opened.set(id, value);
  return Boolean(await inStore("readwrite", (store) => store.put(value, id)));
}

export async function loadFile<T>(id: string): Promise<T | undefined> {
  return opened.get(id) ?? (await inStore("readonly", (store) => store.get(id)));
}
