// SQLite's file lies in the worker's memory, and IndexedDB keeps a copy of it in blocks.
//
// The worker that has opened it last is its owner. Each write checks that in its own transaction,
// so a tab that has been asleep can overwrite nothing.
import type { Trouble } from "./protocol";
import type { FileSystem } from "./python";

const PATH = "/tables.sqlite";
const BLOCK = 4096;
const STORES = ["blocks", "owner"];

export class StorageError extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Do all of the work or none of it, and resolve once it is on the disk. */
async function change<T>(
  stored: IDBDatabase,
  work: (blocks: IDBObjectStore, owner: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const transaction = stored.transaction(STORES, "readwrite", { durability: "strict" });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const done = work(transaction.objectStore("blocks"), transaction.objectStore("owner"));
  // The browser would commit the part that was done before the failure.
  done.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([done, committed]))[0];
}

export class StoredDatabase {
  private readonly changed = new Set<number>();

  private constructor(
    private readonly stored: IDBDatabase,
    private readonly ownId: number,
    private blocks: Uint8Array[],
  ) {}

  static async takeOver(): Promise<StoredDatabase> {
    const opening = indexedDB.open(`kartentisch${new URL(".", location.href).pathname}`, 1);
    opening.onupgradeneeded = () => STORES.map((name) => opening.result.createObjectStore(name));
    const [stored, ownId] = [await result(opening), Math.random()];
    const all = await change(stored, (blocks, owner) => {
      owner.put(ownId, "id");
      return result(blocks.getAll());
    });
    return new StoredDatabase(stored, ownId, all);
  }

  /** Write the file, and return the function that stores what has changed in it since. */
  mount(files: FileSystem, onChange: () => void): () => Promise<void> {
    const content = new Uint8Array(BLOCK * this.blocks.length);
    for (const [index, block] of this.blocks.splice(0).entries()) content.set(block, BLOCK * index);
    files.writeFile(PATH, content, { canOwn: true });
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
    await change(this.stored, async (blocks, owner) => {
      if ((await result(owner.get("id"))) !== this.ownId) throw new StorageError("other-tab");
      for (const [at, index] of changed.entries()) blocks.put(copies[at], index);
      blocks.delete(IDBKeyRange.lowerBound(count));
    });
  }
}
