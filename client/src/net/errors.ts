import type { Problem } from "../wire";

/** `code` is the back end's error code, or "offline" if no answer came. */
export class RequestError extends Error {
  constructor(
    readonly code: string,
    readonly values: Problem["values"] = {},
  ) {
    super(code);
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof RequestError && error.code === code;
}

/** Whether the same request may succeed later. */
export function isTemporary(error: unknown): boolean {
  return error instanceof RequestError && /^(offline|unavailable|too-many-)/.test(error.code);
}

/** Pass over a failed request, but not over a fault in the page. */
export function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof RequestError)) throw error;
}

/** Return how many milliseconds to wait after so many failures in a row. */
export function backoff(failures: number, longest: number): number {
  return Math.min(longest, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
}
