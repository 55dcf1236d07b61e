// Starts Pyodide in a worker, with the site's packs as its files.
import type { Manifest, Report } from "./protocol";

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
  stat(path: string): { size: number };
  open(path: string, flags: string): Stream;
  read: Write;
}

interface Python {
  FS: FileSystem;
  pyimport<T>(module: string): T;
}

/** Pyodide insists on a zip file of the standard library, which here is in a pack. */
const EMPTY_ZIP = new Blob(["PK\x05\x06", new Uint8Array(18)]);
const FOLDER = "/packs/";
const ENVIRONMENT = { PYTHONPATH: FOLDER, PYTHONOPTIMIZE: "2", PYDANTIC_DISABLE_PLUGINS: "1" };

export function report(what: Report) {
  postMessage(what);
}

addEventListener("unhandledrejection", () => report("crashed"));

// WebKit never finishes compiling a stream that comes from a service worker. Pyodide would also
// wait for ever after a failure here.
WebAssembly.instantiateStreaming = async (response, imports) => {
  try {
    const code: ArrayBuffer & { transfer?(size: 0): void } = await (await response).arrayBuffer();
    const instantiated = await WebAssembly.instantiate(code, imports);
    code.transfer?.(0); // This frees it now. A worker's garbage is rarely collected.
    return instantiated;
  } catch (error) {
    report("crashed");
    throw error;
  }
};

async function fetchPack(name: string): Promise<Uint8Array> {
  const unpacked = (await fetch(name)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** The first line lists each file's path and size, and their bytes follow. */
function unpack(pack: Uint8Array, files: FileSystem) {
  let end = pack.indexOf("\n".charCodeAt(0)) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  for (const [name, size] of index) {
    const path = FOLDER + name;
    files.mkdirTree(path.replace(/[^/]*$/, ""));
    files.writeFile(path, pack.subarray(end, end + size), { canOwn: true });
    end += size;
  }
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
      for (const pack of contents) unpack(pack, files);
    },
  })) as Python;
}
