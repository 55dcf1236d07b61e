import { signal } from "@preact/signals";
import { load, save } from "../state/storage";
import type { Info } from "../wire";
import { get, pause } from "./api";

const ownBuild = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
const SECONDS_BETWEEN_RELOADS = 30; // a cache that serves an old page must not cause a loop

export const info = signal<Info | null>(null);

/** For pages, which are shown only once it is known. */
export function server(): Info {
  return info.value as Info;
}

/** Also after each reconnection, since the server may have been upgraded meanwhile. */
export async function loadInfo() {
  do {
    try {
      info.value = await get<Info>("info");
    } catch {
      await pause(2000);
    }
  } while (!info.value);
  const since = Date.now() - (load<number>("reloaded") ?? 0);
  if (info.value.build !== ownBuild && since > SECONDS_BETWEEN_RELOADS * 1000) {
    save("reloaded", Date.now());
    location.reload();
  }
}

/** The address that other devices can open, if there is one. */
export function sharedAddress(): string | null {
  const local = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(
    location.hostname,
  );
  return server().public_url ?? (local ? server().lan_url : location.origin + location.pathname);
}
