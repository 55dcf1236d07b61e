// The worker that searches, for the one that holds the tables. It starts Python at its first job.
import type { Start } from "./protocol";
import { startPython } from "./python";

interface Entry {
  run_search(job: Uint8Array): Uint8Array;
}

addEventListener("message", ({ data, ports }: MessageEvent<Start>) => {
  const tables = ports[0] as MessagePort;
  let entry: Promise<Entry> | undefined;
  tables.onmessage = async ({ data: job }) => {
    entry ??= startPython(data.manifest, "search").then((python) =>
      python.pyimport<Entry>("kartentisch.site.workers.entry"),
    );
    tables.postMessage((await entry).run_search(job));
  };
});
