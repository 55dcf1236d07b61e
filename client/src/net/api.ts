import type { Problem } from "../wire";

const PAUSES = [300, 1000, 3000];
const PATIENCE = 8000;

export class Refused extends Error {
  constructor(
    readonly code: string,
    message = code,
  ) {
    super(message);
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

async function request<T>(path: string, token?: string, body?: BodyInit, patience = PATIENCE) {
  const headers: Record<string, string> = body ? { "content-type": "application/json" } : {};
  if (token) headers.authorization = `Bearer ${token}`;
  const sent = body ? { method: "POST", body } : {};
  // Each try is the same request with the same key, so it takes effect once at most.
  for (let tries = 0; ; tries++) {
    let refusal = new Refused("offline");
    try {
      const signal = AbortSignal.timeout(patience);
      const response = await fetch(`api/${path}`, { ...sent, headers, signal });
      const content: unknown = response.status === 204 ? null : await response.json();
      if (response.ok) return content as T;
      refusal = new Refused((content as Problem).code, (content as Problem).message);
      if (response.status < 500) tries = PAUSES.length;
    } catch {
      // No answer, or a proxy's error page.
    }
    const wait = PAUSES[tries];
    if (wait === undefined) throw refusal;
    await pause(wait);
  }
}

export function get<T>(path: string, token?: string, patience?: number): Promise<T> {
  return request<T>(path, token, undefined, patience);
}

export function post<T>(path: string, body: object, token?: string): Promise<T> {
  return request<T>(path, token, JSON.stringify({ ...body, key: randomKey() }));
}

export function upload<T>(path: string, file: Blob): Promise<T> {
  return request<T>(path, undefined, file);
}
