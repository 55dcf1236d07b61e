import { useEffect, useRef, useState } from "preact/hooks";
import { isTemporary } from "./api";
import { loadInfo } from "./info";
import { type Resource, useResource } from "./resource";

const INTERVAL = 3000;

/** Call the function every few seconds while the page is visible, one call at a time. */
export function usePolling(poll: () => Promise<unknown>) {
  const latest = useRef(poll);
  latest.current = poll;
  useEffect(() => {
    let isBusy = false;
    async function tick() {
      if (isBusy || document.hidden) return;
      isBusy = true;
      await latest.current().finally(() => {
        isBusy = false;
      });
    }
    const timer = setInterval(tick, INTERVAL);
    addEventListener("online", tick);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      removeEventListener("online", tick);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
}

export interface LiveResource<T> extends Resource<T> {
  /** The server does not answer, so the value is the last one that it gave. */
  isOutdated: boolean;
  refresh(): Promise<void>;
}

/** Load a value, and keep it up to date. */
export function useLiveResource<T>(load: () => Promise<T>): LiveResource<T> {
  const resource = useResource(load, []);
  const [isOutdated, setOutdated] = useState(false);
  const requests = useRef(0);

  async function refresh() {
    const own = ++requests.current;
    try {
      const value = await load();
      if (own !== requests.current) return;
      resource.set(value);
      // The server may have been away for an upgrade.
      if (isOutdated) loadInfo().catch(() => {});
      setOutdated(false);
    } catch (error) {
      if (isTemporary(error)) setOutdated(true);
      else resource.reload();
    }
  }

  usePolling(async () => (resource.value || isTemporary(resource.error)) && refresh());
  return { ...resource, isOutdated, refresh };
}
