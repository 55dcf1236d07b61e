// A browser has service workers only over HTTPS and on localhost.
import { signal } from "@preact/signals";
import { checkForUpgrade } from "./info";

/** This turns true once the browser holds the page's files. */
export const opensOffline = signal(false);

export async function registerServiceWorker() {
  try {
    const workers = navigator.serviceWorker;
    // On a slow network the page may have come from the old worker's cache.
    if (workers.controller) workers.addEventListener("controllerchange", checkForUpgrade);
    void workers.ready.then(() => {
      opensOffline.value = true;
    });
    await workers.register("service-worker.js");
  } catch {
    // The page works without one, and the score pad says that it must then stay open.
  }
}
