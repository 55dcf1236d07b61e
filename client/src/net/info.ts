import { signal } from "@preact/signals";
import { load, save, storageBlocked } from "../app/storage/storage";
import type { Info } from "../wire";
import { get } from "./api";

const ownBuild = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
// A cache that keeps serving an old page must not cause a loop.
const SECONDS_BETWEEN_RELOADS = 30;

export const info = signal<Info | null>(null);

/** Return what the server offers. Pages can rely on it, as none is shown before it has loaded. */
export function server(): Info {
  return info.value as Info;
}

/** Where storage is blocked, the navigation timing tells whether this load was a reload. */
function lastReloadAt(): number {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (storageBlocked.value && visit?.type === "reload") return performance.timeOrigin;
  return load<number>("reloaded") ?? 0;
}

/** Ask what the server offers, and reload the page if the server has been upgraded. */
export async function loadInfo(): Promise<Info> {
  info.value = await get<Info>("info");
  const since = Date.now() - lastReloadAt();
  if (info.value.build !== ownBuild && since > SECONDS_BETWEEN_RELOADS * 1000) {
    save("reloaded", Date.now());
    location.reload();
  }
  return info.value;
}

/** Return the address that other devices can open, if there is one. */
export function sharedAddress(): string | null {
  const local = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(
    location.hostname,
  );
  return server().public_url ?? (local ? server().lan_url : location.origin + location.pathname);
}
