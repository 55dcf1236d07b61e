// The back end that runs in this browser. Whatever goes wrong with its workers, they are ended and
// start again from what is stored, as a server would after a crash.
import { signal } from "@preact/signals";
import type { Problem } from "../../wire";
import type { Backend, Call, Channel, ChannelListener } from "../backend";
import { RequestError } from "../errors";
import { home, install, isReplaced, manifest } from "./install";
import type { Closed, Connect, Piece, Report, Request, Start, Trouble } from "./protocol";

/** A second failure within this many milliseconds is shown, and not mended silently. */
const RETRY_PERIOD = 60_000;

/** While this is set, calls wait. */
export const trouble = signal<Trouble | null>(null);
export const isReady = signal(false);
/** The device is full, but the player can still look at everything and download it. */
export const isReadOnly = signal(false);
const tabs = new BroadcastChannel(`kartentisch ${home}`);
/** Each of these tells a call or a channel that its worker has ended. */
const inProgress = new Set<() => void>();
const waiting: ((tables: Worker) => void)[] = [];
let workers: Worker[] = [];
let startedAt = 0;
let failedAt = -RETRY_PERIOD;
let hasAskedToPersist = false;

function stop(why: Trouble | null) {
  for (const worker of workers.splice(0)) worker.terminate();
  isReady.value = false;
  trouble.value = why;
  for (const abandon of inProgress) abandon();
  inProgress.clear();
}

function onReport(report: Report) {
  if (report === "ready") {
    isReady.value = true;
    for (const go of waiting.splice(0)) go(workers[0] as Worker);
  } else if (performance.now() - failedAt > RETRY_PERIOD) {
    failedAt = performance.now();
    start();
  } else if (report === "cannot-store" && !isReadOnly.peek()) {
    start(true);
  } else {
    stop(report);
  }
}

/** Start the workers, and take the data over from any other tab. */
export function start(readOnly = false) {
  if (isReplaced.peek()) return location.reload();
  stop(null);
  isReadOnly.value = readOnly;
  startedAt = Date.now() + Math.random();
  tabs.postMessage(startedAt);
  const { port1, port2 } = new MessageChannel();
  workers = [port1, port2].map((port, index) => {
    const script = `${index ? "search" : "tables"}-worker.js?${manifest.info.build}`;
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }) => workers.includes(worker) && onReport(data);
    worker.onerror = () => workers.includes(worker) && onReport("crashed");
    worker.postMessage({ type: "start", manifest, isReadOnly: readOnly } satisfies Start, [port]);
    return worker;
  });
}

/** The tab that was last looked at has the data, so one that opens unseen takes nothing. */
export async function open() {
  try {
    await install();
  } catch {
    return stop("not-downloaded");
  }
  const startIfSeen = () => document.hidden || workers.length || start();
  tabs.onmessage = ({ data }) => workers.length && data > startedAt && stop("other-tab");
  document.addEventListener("visibilitychange", startIfSeen);
  // WebKit keeps the workers of a page that was left, and the next page's then never start.
  addEventListener("pagehide", () => stop(trouble.peek()));
  startIfSeen();
}

/** Give the worker a port of its own for this message, as soon as it is ready. */
function send(message: Request | Connect, onSent: (port: MessagePort) => void) {
  const go = (tables: Worker) => {
    const { port1, port2 } = new MessageChannel();
    tables.postMessage(message, [port2]);
    onSent(port1);
  };
  if (isReady.peek()) go(workers[0] as Worker);
  else waiting.push(go);
}

async function exchange(call: Call, onText: (text: string) => void) {
  const { path, authorization = "" } = call;
  const body = new Uint8Array(await new Response(call.body).arrayBuffer());
  if (body.length && !hasAskedToPersist) {
    // Firefox asks the player, who by now has something to keep.
    hasAskedToPersist = true;
    void navigator.storage?.persist?.();
  }
  let refusal = "";
  await new Promise<void>((resolve, reject) =>
    send({ type: "request", path, authorization, body }, (port) => {
      const abandon = () => reject(new RequestError("unavailable"));
      inProgress.add(abandon);
      port.onmessage = ({ data }: MessageEvent<Piece | null>) => {
        if (!data) {
          inProgress.delete(abandon);
          port.close();
          resolve();
        } else if (data.status >= 400) refusal += data.text;
        else if (!call.abortSignal?.aborted) onText(data.text);
      };
    }),
  );
  if (!refusal) return;
  const problem: Partial<Problem> = refusal.startsWith("{") ? JSON.parse(refusal) : {};
  throw new RequestError(problem.code ?? "failed", problem.values);
}

async function request(call: Call): Promise<unknown> {
  // The home page and the score pad need this, and must not wait for the workers.
  if (call.path === "info") return manifest.info;
  let whole = "";
  await exchange(call, (text) => {
    whole += text;
  });
  return JSON.parse(whole || "null");
}

/** Each piece holds whole lines. */
function stream(call: Call, onLine: (line: unknown) => void): Promise<void> {
  return exchange(call, (text) => {
    for (const line of text.split("\n")) if (line) onLine(JSON.parse(line));
  });
}

function connect(key: string | undefined, listener: ChannelListener): Channel {
  let port: MessagePort | undefined;
  let isClosed = false;

  function close() {
    isClosed = true;
    inProgress.delete(abandon);
    port?.postMessage("");
    port?.close();
  }

  function end(code: string) {
    close();
    listener.onClose(code);
  }

  const abandon = () => end("connect-again");
  send({ type: "connect" }, (given) => {
    port = given;
    if (isClosed) return close();
    inProgress.add(abandon);
    port.onmessage = ({ data }: MessageEvent<string | Closed>) => {
      if (isClosed) return;
      if (typeof data === "string") listener.onDelivery(JSON.parse(data));
      else end(data.code || "unavailable");
    };
    port.postMessage(JSON.stringify({ key: key ?? null }));
    listener.onOpen();
  });
  return { send: (subscription) => port?.postMessage(JSON.stringify(subscription)), close };
}

export default { request, stream, connect, canFallSilent: false } satisfies Backend;
