// The site's files in the browser's cache. A file is kept under its digest, so a download goes on
// where it broke off, and an update fetches only what has changed.
import type { Manifest } from "./protocol";

type File = Manifest["files"][number];

const IDLE_TIMEOUT = 30_000;
const AT_ONCE = 4;

/** The host has answered, but not with this version's file. */
export class WrongFile extends Error {}

/** Several sites can share a host under different paths, and with it the browser's caches. */
export const cacheName = (home: string) => `kartentisch-site ${home}`;
export const keyOf = (home: string, { name, digest }: File) => `${home}${name}?${digest}`;

async function digestOf(content: Blob): Promise<string> {
  const bytes = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function download(url: string, file: File, onBytes: (count: number) => void) {
  const connection = new AbortController();
  const giveUp = () => setTimeout(() => connection.abort(new TypeError("silence")), IDLE_TIMEOUT);
  let silence = giveUp();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(silence);
      silence = giveUp();
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, { cache: "no-store", signal: connection.signal });
    if (response.status >= 500) throw new TypeError("the host is down");
    const content = await new Response(response.body?.pipeThrough(counter)).blob();
    if ((await digestOf(content)) !== file.digest) throw new WrongFile(file.name);
    const type = response.headers.get("content-type");
    return new Response(content, { headers: type ? { "content-type": type } : {} });
  } finally {
    clearTimeout(silence);
  }
}

/** Store every file that is missing. `onProgress` gets the share of the bytes that are there. */
export async function storeFiles(home: string, files: File[], onProgress = (_: number) => {}) {
  const cache = await caches.open(cacheName(home));
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const missing = files.filter((file) => !stored.has(keyOf(home, file)));
  const sizeOf = (some: File[]) => some.reduce((sum, file) => sum + file.size, 0);
  const total = sizeOf(files);
  let done = total - sizeOf(missing);
  const count = (bytes: number) => {
    done += bytes;
    onProgress(Math.min(1, done / total));
  };
  count(0);

  async function storeNext() {
    for (let file = missing.pop(); file; file = missing.pop())
      await cache.put(keyOf(home, file), await download(keyOf(home, file), file, count));
  }

  // All must have ended before the next try, or two would fetch the same file.
  for (const outcome of await Promise.allSettled(Array.from({ length: AT_ONCE }, storeNext)))
    if (outcome.status === "rejected") throw outcome.reason;
}
