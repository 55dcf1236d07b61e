// The worker that runs the server's Python. Nothing leaves it before the database is stored.
import { Outdated, StoredDatabase } from "./database";
import type { Closed, Connect, Piece, Request, Start } from "./protocol";
import { dropLoadedFiles, report, startPython } from "./python";

type Reply = (status: number, text: string) => void;
type Serve = [
  request: (path: string, authorization: string, body: Uint8Array, reply: Reply) => Promise<void>,
  connect: (receive: () => Promise<string>, deliver: (text: string) => void) => Promise<string>,
];

interface Entry {
  start_tables(handOver: (job: Uint8Array) => Promise<Uint8Array>): Promise<Serve>;
}

let serve: Serve;
let store: () => Promise<void>;
let stored = Promise.resolve();

/** Report the failure. What waits for this goes on waiting, until the page ends the worker. */
function giveUp(error: unknown): Promise<never> {
  report(error instanceof Outdated ? "other-tab" : "cannot-store");
  return new Promise(() => {});
}

function onceStored(then?: () => void) {
  stored = stored.then(store).catch(giveUp).then(then);
}

/** Return a function that waits for the port's next message. */
function receiverOf<T>(port: MessagePort): () => Promise<T> {
  const messages = new ReadableStream<T>({
    start(stream) {
      port.onmessage = ({ data }) => stream.enqueue(data);
    },
  }).getReader();
  return async () => (await messages.read()).value as T;
}

async function start({ manifest, isReadOnly = false }: Start, search: MessagePort) {
  const [python, database] = await Promise.all([
    startPython(manifest, "tables"),
    StoredDatabase.open().catch(giveUp),
  ]);
  store = database.mount(python.FS, isReadOnly, onceStored);
  // The other worker answers in the order in which it is asked.
  const nextResult = receiverOf<Uint8Array>(search);
  serve = await python.pyimport<Entry>("kartentisch.site.workers.entry").start_tables((job) => {
    search.postMessage(job);
    return nextResult();
  });
  dropLoadedFiles(python);
  onceStored(() => report("ready"));
}

async function answer(message: Request | Connect, port: MessagePort) {
  const [request, connect] = serve;
  const send = (sent: Piece | Closed | string | null) => onceStored(() => port.postMessage(sent));
  if (message.type === "connect") return send({ code: await connect(receiverOf(port), send) });
  const { path, authorization, body } = message;
  await request(path, authorization, body, (status, text) => send({ status, text }));
  send(null);
}

addEventListener("message", ({ data, ports }: MessageEvent<Start | Request | Connect>) => {
  const port = ports[0] as MessagePort;
  void (data.type === "start" ? start(data, port) : answer(data, port));
});
