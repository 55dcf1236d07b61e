// Starts Pyodide in a worker, with the site's packs as its files.
import type { Manifest, Report } from "./protocol";

type Bytes = Uint8Array<ArrayBuffer>;

interface Stream {
  node: object;
}

type Write = (
  stream: Stream,
  from: Uint8Array,
  offset: number,
  length: number,
  at: number,
) => number;

/** This is the part of Emscripten's file system that the workers use. */
export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options?: { canOwn: boolean }): void;
  lookupPath(path: string): { node: { stream_ops: { write: Write } } };
  chmod(path: string, mode: number): void;
  unlink(path: string): void;
  stat(path: string): { size: number };
  open(path: string, flags: string): Stream;
  read: Write;
}

export interface Python {
  FS: FileSystem;
  pyimport<T>(module: string): T;
  runPython(code: string): string;
}

/** Pyodide insists on a zip file of the standard library, which here is in a pack. */
const EMPTY_ZIP = new Blob(["PK\x05\x06", new Uint8Array(18)]);
const FOLDER = "/packs/";
const HEADER_SIZE = 8;
const ENVIRONMENT = { PYTHONPATH: FOLDER, PYTHONOPTIMIZE: "2", PYDANTIC_DISABLE_PLUGINS: "1" };

const LOADED_FILES = `import sys
" ".join([str(getattr(module, "__dict__", {}).get("__file__")) for module in sys.modules.values()])`;

/** These are the files of compiled code, by their paths. */
const code = new Map<string, ArrayBuffer>();

/** Give the memory back now, since a worker's garbage is rarely collected. */
function free(buffer: ArrayBuffer & { transfer?(size: 0): void }) {
  buffer.transfer?.(0);
}

/** Delete the file of each module that Python has imported, and so never reads again. */
export function dropLoadedFiles(python: Python) {
  for (const path of python.runPython(LOADED_FILES).split(" ")) {
    const content = code.get(path);
    if (!content) continue;
    python.FS.unlink(path);
    code.delete(path);
    free(content);
  }
}

export function report(what: Report) {
  postMessage(what);
}

addEventListener("unhandledrejection", () => report("crashed"));

// WebKit never finishes compiling a stream that comes from a service worker. Pyodide would also
// wait for ever after a failure here.
WebAssembly.instantiateStreaming = async (response, imports) => {
  try {
    const bytes = await (await response).arrayBuffer();
    const instantiated = await WebAssembly.instantiate(bytes, imports);
    free(bytes);
    return instantiated;
  } catch (error) {
    report("crashed");
    throw error;
  }
};

/** Return a function that reads so many bytes. It frees each chunk, so that none piles up. */
function readerOf(stream: ReadableStream<Bytes>): (size: number) => Promise<Bytes> {
  const chunks = stream.getReader();
  let rest: Bytes = new Uint8Array(0);
  return async (size) => {
    const bytes = new Uint8Array(size);
    for (let filled = 0; filled < size; ) {
      if (!rest.length) {
        free(rest.buffer);
        rest = (await chunks.read()).value as Bytes;
      }
      const part = rest.subarray(0, size - filled);
      bytes.set(part, filled);
      filled += part.length;
      rest = rest.subarray(part.length);
    }
    return bytes;
  };
}

/** Return a pack's files by their paths. `site/build/packs.py` describes its format. */
async function fetchPack(name: string): Promise<[string, Bytes][]> {
  const packed = (await fetch(name)).body as ReadableStream<Bytes>;
  const read = readerOf(packed.pipeThrough(new DecompressionStream("gzip")));
  const readJson = async (size: number) => JSON.parse(new TextDecoder().decode(await read(size)));
  const files: [string, Bytes][] = [];
  for (const [path, size] of await readJson(await readJson(HEADER_SIZE)))
    files.push([FOLDER + path, await read(size)]);
  return files;
}

export async function startPython({ pyodide, packs }: Manifest, worker: keyof Manifest["packs"]) {
  const indexURL = new URL(pyodide.folder, location.href).href;
  const [{ loadPyodide }, runtime, ...contents] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
    ...packs[worker].map(fetchPack),
  ]);
  return (await loadPyodide({
    indexURL,
    env: ENVIRONMENT,
    createPyodideModule: runtime.default,
    stdLibURL: URL.createObjectURL(EMPTY_ZIP),
    // No package is ever loaded from elsewhere.
    lockFileContents: { info: pyodide.info, packages: {} },
    packageBaseUrl: indexURL,
    async fsInit(files: FileSystem) {
      for (const [path, content] of contents.flat() as [string, Bytes][]) {
        files.mkdirTree(path.replace(/[^/]*$/, ""));
        files.writeFile(path, content, { canOwn: true });
        if (/\.(pyc|so)$/.test(path)) code.set(path, content.buffer);
      }
    },
  })) as Python;
}
