// The site's files in the browser's cache. A file is kept under its digest, so a download goes on
// where it broke off, and an update fetches only what has changed.
import type { Manifest } from "./protocol";

type File = Manifest["files"][number];

const IDLE_TIMEOUT = 30_000;
const AT_ONCE = 4;

/** The host has answered, but not with this version's file. */
export class WrongFile extends Error {}
/** The network or the host has failed, so another try may succeed. */
export class CutOff extends Error {}

/** These are the pieces so far of each file whose download has begun. */
const begun = new Map<string, Uint8Array<ArrayBuffer>[]>();
const sizeOf = (pieces: Uint8Array[] = []) => pieces.reduce((sum, each) => sum + each.length, 0);

/** Several sites can share a host under different paths, and with it the browser's caches. */
export const cacheName = (home: string) => `kartentisch-site ${home}`;
export const keyOf = (home: string, { name, digest }: File) => `${home}${name}?${digest}`;

async function digestOf(content: Blob): Promise<string> {
  const bytes = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Add the rest of the file to the pieces, or all of it if the host cannot send a part. */
async function fetchRest(
  url: string,
  pieces: Uint8Array[],
  onPiece: () => void,
): Promise<Response> {
  const connection = new AbortController();
  const giveUp = () => setTimeout(() => connection.abort(), IDLE_TIMEOUT);
  let silence = giveUp();
  try {
    const headers: HeadersInit = pieces.length ? { range: `bytes=${sizeOf(pieces)}-` } : {};
    const response = await fetch(url, { headers, cache: "no-store", signal: connection.signal });
    if (response.status >= 500) throw new CutOff();
    if (response.status !== 206) pieces.length = 0;
    // The pieces were the whole file, and the connection broke just before its end.
    if (response.status === 416) throw new CutOff();
    const reader = response.body?.getReader();
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      clearTimeout(silence);
      silence = giveUp();
      pieces.push(read.value);
      onPiece();
    }
    return response;
  } catch {
    throw new CutOff();
  } finally {
    clearTimeout(silence);
  }
}

async function download(url: string, file: File, onPiece: () => void): Promise<Response> {
  const pieces = begun.get(url) ?? [];
  begun.set(url, pieces);
  const type = (await fetchRest(url, pieces, onPiece)).headers.get("content-type");
  begun.delete(url);
  const content = new Blob(pieces);
  if ((await digestOf(content)) !== file.digest) throw new WrongFile(file.name);
  return new Response(content, { headers: type ? { "content-type": type } : {} });
}

/** Store every file that is missing. `onProgress` gets the share of the bytes that are there. */
export async function storeFiles(home: string, files: File[], onProgress = (_: number) => {}) {
  const cache = await caches.open(cacheName(home));
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const missing = files.filter((file) => !stored.has(keyOf(home, file)));
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let whole = missing.reduce((rest, file) => rest - file.size, total);
  const report = () => onProgress((whole + sizeOf([...begun.values()].flat())) / total);
  report();

  async function storeNext() {
    for (let file = missing.pop(); file; file = missing.pop()) {
      const response = await download(keyOf(home, file), file, report);
      whole += file.size;
      await cache.put(keyOf(home, file), response);
    }
  }

  // All must have ended before the next try, or two would fetch the same file.
  for (const outcome of await Promise.allSettled(Array.from({ length: AT_ONCE }, storeNext)))
    if (outcome.status === "rejected") throw outcome.reason;
}
