import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Info } from "../wire";
import { get } from "./api";
import { ignoreRefusal } from "./errors";
import { load, save, storageBlocked } from "./storage";

const ownBuild = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
// A cache that keeps serving an old page must not cause a loop.
const SECONDS_BETWEEN_RELOADS = 30;

/** Until the server answers, this is what it said at the last visit. */
export const info = signal<Info | null>(load<Info>("info") ?? null);
/** This counts the forms whose input a reload would lose. */
let unsavedForms = 0;
let upgradeWaits = false;
let isReplaced = false;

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

export function reloadPage() {
  if (Date.now() - lastReloadAt() < SECONDS_BETWEEN_RELOADS * 1000) return;
  save("reloaded", Date.now());
  location.reload();
}

/** Ask what the server offers, and reload the page if the server has been upgraded. */
export async function loadInfo(): Promise<Info> {
  info.value = await get("info", {});
  save("info", info.value);
  const outdated = isReplaced || info.value.build !== ownBuild;
  upgradeWaits = outdated && unsavedForms > 0;
  if (outdated && !upgradeWaits) reloadPage();
  return info.value;
}

export function checkForUpgrade() {
  loadInfo().catch(ignoreRefusal);
}

/** The site's service worker now has another version's files. */
export function noteReplaced() {
  isReplaced = true;
  save("reloaded", undefined);
  checkForUpgrade();
}

/** Put off the reload for an upgrade while a form has unsaved input. */
export function useDelayedUpgrade(unsaved: boolean) {
  useLayoutEffect(() => {
    if (!unsaved) return;
    unsavedForms++;
    return () => {
      unsavedForms--;
      // The server is asked again, since a reload without a network could leave an empty tab.
      if (upgradeWaits) checkForUpgrade();
    };
  }, [unsaved]);
}

/** Return the address that other devices can open, if there is one. */
export function sharedAddress(): string | null {
  const local = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(
    location.hostname,
  );
  return server().public_url ?? (local ? server().lan_url : location.origin + location.pathname);
}
