// The first download of the site, and its updates.
import { signal } from "@preact/signals";
import { backoff } from "../errors";
import { CutOff, storeFiles, WrongFile } from "./files";
import type { Manifest } from "./protocol";

const LONGEST_BACKOFF = 10_000;
const TRIES_TO_REGISTER = 3;

export const home = new URL(".", location.href).href;
export const manifest: Manifest = JSON.parse(
  (document.querySelector("meta[name=site]") as HTMLMetaElement).content,
);

/** This is set during the first download. `share` runs from 0 to 1. */
export const download = signal<{ share: number; isCutOff: boolean } | null>(null);
/** This is undefined until it is known. */
export const isStored = signal<boolean | undefined>(undefined);
/** The service worker now has a newer version's files, so this page must load again. */
export const isReplaced = signal(false);
let registration: ServiceWorkerRegistration | undefined;

/** Change to a newer version, if one is stored whole. */
export function applyUpdate() {
  registration?.waiting?.postMessage("take over");
}

function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve, reject) =>
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new TypeError("the installation has failed"));
    }),
  );
}

function pause(failures: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, backoff(failures + 2, LONGEST_BACKOFF)));
}

/** Keep trying for as long as it is the network that fails. */
async function downloadAll() {
  for (let failures = 0; ; failures++) {
    try {
      return await storeFiles(home, manifest.files, (exact) => {
        const share = Math.floor(100 * exact) / 100;
        if (share !== download.peek()?.share) download.value = { share, isCutOff: false };
      });
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      download.value = { share: download.peek()?.share ?? 0, isCutOff: true };
      await pause(failures);
    }
  }
}

async function register(failures = 0): Promise<ServiceWorkerRegistration> {
  try {
    const made = await navigator.serviceWorker.register("service-worker.js");
    if (made.installing) await settled(made.installing);
    return made;
  } catch (error) {
    if (failures + 1 === TRIES_TO_REGISTER) throw error;
    return pause(failures).then(() => register(failures + 1));
  }
}

async function installOrFind(): Promise<ServiceWorkerRegistration> {
  const known = await navigator.serviceWorker.getRegistration();
  // The service worker of a server one folder up is found too.
  if (known?.scope !== home || !known.active) return downloadAll().then(() => register());
  // Something else on this host may have emptied the cache.
  storeFiles(home, manifest.files).catch(() => {
    isStored.value = false;
  });
  return known;
}

/** Resolve once the workers can load their files. Reject if the host has another version. */
export async function install() {
  try {
    registration = await installOrFind();
  } catch (error) {
    if (error instanceof WrongFile) throw error;
    // Without HTTPS or without room, nothing is stored, and the workers load from the network.
    isStored.value = false;
    return;
  } finally {
    download.value = null;
  }
  isStored.value ??= true;
  const { active } = registration;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isReplaced.value = registration?.active !== active;
  });
  // A phone keeps an app open for weeks, and a browser by itself looks only when a page loads.
  const look = () => document.hidden || registration?.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}
