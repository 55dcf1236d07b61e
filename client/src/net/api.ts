import type { Problem } from "../wire";

const RETRY_DELAYS = [300, 1000, 3000];
const TIMEOUT = 8000;
/** A stream sends a line at least every ten seconds. */
const STREAM_IDLE_TIMEOUT_MS = 25_000;
/** The server would only fail again after these, although their status is 500. */
const PERMANENT = ["analysis-failed", "damaged-table", "damaged-group"];
/** A proxy may refuse with one of these statuses, and its own page in place of our JSON. */
const PROXY_REFUSALS: Record<number, string> = { 413: "too-large", 429: "too-many-requests" };

/** `code` is the server's error code, or "offline" if no answer came. */
export class RequestError extends Error {
  constructor(
    readonly code: string,
    readonly values: Problem["values"] = {},
  ) {
    super(code);
  }
}

function errorFor({ code, values }: Problem): RequestError {
  return new RequestError(code, values);
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof RequestError && error.code === code;
}

/** Whether the same request may succeed later. */
export function isTemporary(error: unknown): boolean {
  return error instanceof RequestError && /^(offline|unavailable|too-many-)/.test(error.code);
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function fetchOptions(token?: string, body?: BodyInit): RequestInit {
  const headers: Record<string, string> = body ? { "content-type": "application/json" } : {};
  if (token) headers.authorization = `Bearer ${token}`;
  return body ? { method: "POST", body, headers } : { headers };
}

async function request<T>(
  path: string,
  options: RequestInit,
  timeout = TIMEOUT,
  abortSignal?: AbortSignal,
): Promise<T> {
  // Each try is the same request. One that changes a table has a key, and takes effect only once.
  for (let tries = 0; ; tries++) {
    let error = new RequestError("offline");
    let delay = RETRY_DELAYS[tries];
    try {
      const signal = AbortSignal.timeout(timeout);
      const response = await fetch(`api/${path}`, { ...options, signal });
      const refusal = PROXY_REFUSALS[response.status];
      if (refusal) [error, delay] = [new RequestError(refusal), undefined];
      const content: unknown = response.status === 204 ? null : await response.json();
      if (response.ok) return content as T;
      error = errorFor(content as Problem);
      if (response.status < 500 || PERMANENT.includes(error.code)) delay = undefined;
    } catch {
      // No answer came, or a proxy sent its own error page.
    }
    if (delay === undefined) throw error;
    await pause(delay);
    abortSignal?.throwIfAborted();
  }
}

/** Once `abortSignal` has fired, a failed request is not tried again. */
export function get<T>(
  path: string,
  token?: string,
  timeout?: number,
  abortSignal?: AbortSignal,
): Promise<T> {
  return request<T>(path, fetchOptions(token), timeout, abortSignal);
}

export function post<T>(
  path: string,
  body: object,
  token?: string,
  timeout?: number,
  abortSignal?: AbortSignal,
): Promise<T> {
  return request<T>(
    path,
    fetchOptions(token, JSON.stringify({ ...body, key: randomKey() })),
    timeout,
    abortSignal,
  );
}

export function upload<T>(path: string, file: Blob): Promise<T> {
  return request<T>(path, fetchOptions(undefined, file));
}

/** Post a request whose answer comes as JSON Lines, and hand each line to `onLine`. */
export async function stream<T>(
  path: string,
  body: object,
  {
    token,
    abortSignal,
    onLine,
  }: { token?: string; abortSignal: AbortSignal; onLine(line: T): void },
) {
  const connection = new AbortController();
  const abort = () => connection.abort();
  abortSignal.addEventListener("abort", abort);
  let silence = setTimeout(abort, STREAM_IDLE_TIMEOUT_MS);
  try {
    const options = { ...fetchOptions(token, JSON.stringify(body)), signal: connection.signal };
    const response = await fetch(`api/${path}`, options);
    const refusal = PROXY_REFUSALS[response.status];
    if (!response.ok)
      throw errorFor(await response.json().catch(() => ({ code: refusal ?? "offline" })));
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(abort, STREAM_IDLE_TIMEOUT_MS);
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
