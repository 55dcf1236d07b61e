// SQLite's file lies in the worker's memory, and IndexedDB keeps a copy of it in blocks.
//
// Each write counts the copy's version up, in a transaction that also checks it. So a tab that has
// missed another's write can overwrite nothing.
import type { FileSystem } from "./python";

const PATH = "/tables.sqlite";
const BLOCK = 4096;
const READ_ONLY = 0o444;
const STORES = ["blocks", "version"];

/** Another tab has written since this one read the database. */
export class Outdated extends Error {}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Do all of the work or none of it, and resolve once it is on the disk. */
async function inTransaction<T>(
  stored: IDBDatabase,
  mode: IDBTransactionMode,
  work: (blocks: IDBObjectStore, version: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const transaction = stored.transaction(STORES, mode, { durability: "strict" });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const done = work(transaction.objectStore("blocks"), transaction.objectStore("version"));
  // The browser would commit the part that was done before the failure.
  done.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([done, committed]))[0];
}

export class StoredDatabase {
  private readonly changed = new Set<number>();

  private constructor(
    private readonly stored: IDBDatabase,
    private version: number,
    private blocks: Uint8Array[],
  ) {}

  static async open(): Promise<StoredDatabase> {
    const opening = indexedDB.open(`kartentisch${new URL(".", location.href).pathname}`, 1);
    opening.onupgradeneeded = () => STORES.map((name) => opening.result.createObjectStore(name));
    const stored = await result(opening);
    const [count, all] = await inTransaction(stored, "readonly", (blocks, version) =>
      Promise.all([result(version.get(0)), result(blocks.getAll())]),
    );
    return new StoredDatabase(stored, count ?? 0, all);
  }

  /** Write the file, and return the function that stores what has changed in it since. */
  mount(files: FileSystem, isReadOnly: boolean, onChange: () => void): () => Promise<void> {
    const content = new Uint8Array(BLOCK * this.blocks.length);
    for (const [index, block] of this.blocks.splice(0).entries()) content.set(block, BLOCK * index);
    files.writeFile(PATH, content, { canOwn: true });
    if (isReadOnly) files.chmod(PATH, READ_ONLY);
    const { node } = files.lookupPath(PATH);
    const { write } = node.stream_ops;
    node.stream_ops = {
      ...node.stream_ops,
      write: (stream, from, offset, length, at) => {
        if (!this.changed.size) onChange();
        for (let index = Math.floor(at / BLOCK); index * BLOCK < at + length; index++)
          this.changed.add(index);
        return write(stream, from, offset, length, at);
      },
    };
    const file = files.open(PATH, "r");
    const read = (index: number) => {
      const block = new Uint8Array(BLOCK);
      files.read(file, block, 0, BLOCK, BLOCK * index);
      return block;
    };
    return () => this.store(read, Math.ceil(files.stat(PATH).size / BLOCK));
  }

  /** Python ends each transaction before it lets JavaScript run, so the file is whole here. */
  private async store(read: (index: number) => Uint8Array, count: number) {
    const changed = [...this.changed].filter((index) => index < count);
    const copies = changed.map(read);
    this.changed.clear();
    if (!changed.length) return;
    await inTransaction(this.stored, "readwrite", async (blocks, version) => {
      const [found, expected] = [result(version.get(0)), this.version];
      found.catch(() => {}); // If a write fails first, that failure is the one to report.
      version.put(++this.version, 0);
      for (const [at, index] of changed.entries()) blocks.put(copies[at], index);
      blocks.delete(IDBKeyRange.lowerBound(count));
      // This takes the writes back. Waiting for it first would delay every move.
      if (((await found) ?? 0) !== expected) throw new Outdated();
    });
  }
}
