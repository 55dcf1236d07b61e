// The worker that searches, for the one that holds the tables. It starts Python at its first job.
import type { Start } from "./protocol";
import { dropLoadedFiles, type Python, startPython } from "./python";

interface Entry {
  run_search(job: Uint8Array): Uint8Array;
}

addEventListener("message", ({ data, ports }: MessageEvent<Start>) => {
  const tables = ports[0] as MessagePort;
  let started: Promise<Python> | undefined;
  tables.onmessage = async ({ data: job }) => {
    started ??= startPython(data.manifest, "search");
    const python = await started;
    tables.postMessage(python.pyimport<Entry>("kartentisch.site.workers.entry").run_search(job));
    dropLoadedFiles(python);
  };
});
