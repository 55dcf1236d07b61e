// Everything that the player asks the server to do goes through `perform`.
import { computed, signal } from "@preact/signals";
import { lookUp, t } from "../messages";
import { RequestError } from "../net/errors";
import { server } from "../net/info";
import { toast } from "./Toast";

const SLOW_AFTER = 1000;
const pending = new Set<string>();
const slowCount = signal(0);

/** This is true while an action has been waiting for more than a second. */
export const slow = computed(() => slowCount.value > 0);

/** Describe an error in the page's language. The server's own message is always English. */
export function explain(error: unknown, fallback = t.problems.other): string {
  if (!(error instanceof RequestError)) return fallback;
  if (error.code === "bad-name") return t.problems.badName(server().longest_name);
  const general = error.code.startsWith("too-many-") ? t.problems.tooMuch : fallback;
  const withValues = lookUp(t.problems.withValues, error.code)?.(error.values ?? {});
  return withValues ?? lookUp(t.problems.byCode, error.code) ?? general;
}

/**
 * Run an action, unless one with the same key is still running, as after a double tap.
 * A failure is shown in a toast and gives undefined. `fallback` is for codes without a message.
 */
export async function perform<T>(
  key: string,
  action: () => Promise<T>,
  fallback?: string,
): Promise<T | undefined> {
  if (pending.has(key)) return undefined;
  pending.add(key);
  let wasSlow = false;
  const timer = setTimeout(() => {
    wasSlow = true;
    slowCount.value++;
  }, SLOW_AFTER);
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    toast(explain(error, fallback));
    return undefined;
  } finally {
    pending.delete(key);
    clearTimeout(timer);
    if (wasSlow) slowCount.value--;
  }
}
