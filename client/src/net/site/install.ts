// The first download of the site, and its updates.
import { signal } from "@preact/signals";
import { backoff } from "../errors";
import { storeFiles, WrongFile } from "./files";
import type { Manifest } from "./protocol";

const LONGEST_BACKOFF = 10_000;

export const home = new URL(".", location.href).href;
export const manifest: Manifest = JSON.parse(
  (document.querySelector("meta[name=site]") as HTMLMetaElement).content,
);

/** This is set during the first download. `share` runs from 0 to 1. */
export const download = signal<{ share: number; isCutOff: boolean } | null>(null);
export const isStored = signal(false);
/** A newer version is stored whole, and waits for `applyUpdate`. */
export const update = signal<ServiceWorker | null>(null);

export function applyUpdate() {
  update.peek()?.postMessage("take over");
}

function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve, reject) =>
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new TypeError("the installation has failed"));
    }),
  );
}

async function installOnce(): Promise<ServiceWorkerRegistration> {
  const known = await navigator.serviceWorker.getRegistration();
  // The service worker of a server one folder up is found too.
  if (known?.scope === home && known.active) return known;
  await storeFiles(home, manifest.files, (exact) => {
    const [share, last] = [Math.floor(100 * exact) / 100, download.peek()];
    if (share !== last?.share) download.value = { share, isCutOff: false };
  });
  const registration = await navigator.serviceWorker.register("service-worker.js");
  if (registration.installing) await settled(registration.installing);
  return registration;
}

function watchForUpdates(registration: ServiceWorkerRegistration) {
  const note = () => {
    update.value = registration.waiting;
    registration.installing?.addEventListener("statechange", note);
  };
  note();
  registration.addEventListener("updatefound", note);
  // A phone keeps an app open for weeks, and a browser by itself looks only when a page loads.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}

/** Resolve once the workers can load their files. Reject if the host has another version. */
export async function install() {
  // Without HTTPS a browser stores no site, and the workers load theirs from the network.
  for (let failures = 0; navigator.serviceWorker && !isStored.peek(); failures++) {
    try {
      watchForUpdates(await installOnce());
      isStored.value = true;
    } catch (error) {
      if (error instanceof WrongFile) throw error;
      // So they do if the browser refuses to store it.
      if (error instanceof DOMException && /Quota|Security|NotSupported/.test(error.name)) break;
      download.value = { share: download.peek()?.share ?? 0, isCutOff: true };
      await new Promise((resolve) => setTimeout(resolve, backoff(failures + 2, LONGEST_BACKOFF)));
    }
  }
  download.value = null;
}
