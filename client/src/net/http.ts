// The back end that is a server. No other file sends it anything.
import type { Problem } from "../wire";
import type { Backend, Call, Channel, ChannelListener } from "./backend";
import { RequestError } from "./errors";

const RETRY_DELAYS = [300, 1000, 3000];
const TIMEOUT = 8000;
/** A stream sends a line at least every ten seconds. */
const STREAM_IDLE_TIMEOUT = 25_000;
/** The server would only fail again after these, although their status is 500. */
const PERMANENT = ["analysis-failed", "damaged-table"];
/** A proxy may refuse with one of these statuses, and its own page in place of our JSON. */
const PROXY_REFUSALS: Record<number, string> = { 413: "too-large", 429: "too-many-requests" };
/** From this close code on, the reason is one of the server's error codes. */
const FIRST_OWN_CLOSE_CODE = 4000;

function send({ path, authorization, body }: Call, signal: AbortSignal): Promise<Response> {
  const headers: Record<string, string> = body ? { "content-type": "application/json" } : {};
  if (authorization) headers.authorization = authorization;
  return fetch(`api/${path}`, { method: body ? "POST" : "GET", body, headers, signal });
}

async function refusalIn(response: Response): Promise<RequestError> {
  const problem: Partial<Problem> | null = await response.json().catch(() => null);
  const code = problem?.code ?? PROXY_REFUSALS[response.status] ?? "offline";
  return new RequestError(code, problem?.values);
}

async function request(call: Call): Promise<unknown> {
  // Each try is the same request. One that changes something has a key, and takes effect only once.
  for (let tries = 0; ; tries++) {
    let error = new RequestError("offline");
    let delay = RETRY_DELAYS[tries];
    try {
      const response = await send(call, AbortSignal.timeout(call.timeout ?? TIMEOUT));
      if (response.ok) return response.status === 204 ? null : await response.json();
      error = await refusalIn(response);
      const isRefused = response.status < 500 && error.code !== "offline";
      if (isRefused || PERMANENT.includes(error.code)) delay = undefined;
    } catch {
      // No answer came, or a network's login page did.
    }
    if (delay === undefined) throw error;
    await new Promise((resolve) => setTimeout(resolve, delay));
    if (call.abortSignal?.aborted) throw error;
  }
}

async function stream(call: Call, onLine: (line: unknown) => void) {
  const connection = new AbortController();
  const abort = () => connection.abort();
  call.abortSignal?.addEventListener("abort", abort);
  let silence = setTimeout(abort, STREAM_IDLE_TIMEOUT);
  try {
    const response = await send(call, connection.signal);
    if (!response.ok) throw await refusalIn(response);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(abort, STREAM_IDLE_TIMEOUT);
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) onLine(JSON.parse(line));
    }
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError("offline");
  } finally {
    clearTimeout(silence);
  }
}

function connect(key: string | undefined, listener: ChannelListener): Channel {
  const address = new URL("api/live", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  socket.onopen = () => {
    socket.send(JSON.stringify({ key: key ?? null }));
    listener.onOpen();
  };
  socket.onmessage = (message) => listener.onDelivery(JSON.parse(message.data));
  socket.onclose = ({ code, reason }) =>
    listener.onClose(code >= FIRST_OWN_CLOSE_CODE ? reason : "offline");
  return {
    send(subscription) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(subscription));
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

export const httpBackend: Backend = { request, stream, connect, canFallSilent: true };
