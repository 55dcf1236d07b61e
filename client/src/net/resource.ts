// Every screen loads its data with `useResource`, and shows it with `Loaded`.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { RequestError } from "./api";

/** A resource has failed if it has an error, and is loading if it has neither that nor a value. */
export interface Resource<T> {
  value?: T;
  error?: unknown;
  /** Load it again. A value that is there stays until the new one arrives or the request fails. */
  reload(): void;
}

function createResource<T>(load: (abortSignal: AbortSignal) => Promise<T>) {
  const state = signal<{ value?: T; error?: unknown }>({});
  let loading = new AbortController();
  const stop = () => loading.abort();

  function set(value: T) {
    stop();
    state.value = { value };
  }

  async function reload() {
    stop();
    loading = new AbortController();
    const own = loading.signal;
    if (state.peek().error) state.value = {};
    try {
      const value = await load(own);
      if (!own.aborted) set(value);
    } catch (error) {
      if (own.aborted) return;
      state.value = { error };
      if (!(error instanceof RequestError)) throw error;
    }
  }

  return { state, set, reload, stop };
}

/** Load a value, and start afresh whenever one of the inputs changes. */
export function useResource<T>(
  load: (abortSignal: AbortSignal) => Promise<T>,
  inputs: unknown[],
): Resource<T> & { set(value: T): void } {
  const { state, set, reload, stop } = useMemo(() => createResource(load), inputs);
  useEffect(() => {
    const onOnline = () => state.peek().error && reload();
    void reload();
    addEventListener("online", onOnline);
    return () => {
      removeEventListener("online", onOnline);
      stop();
    };
  }, [state]);
  return { ...state.value, set, reload };
}
