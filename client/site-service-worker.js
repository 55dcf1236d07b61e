// The site's service worker answers from one whole version. A new one installs beside it, and takes
// over when no tab is open or when the page says so. `kartentisch site` defines MANIFEST.
import { cacheName, keyOf, storeFiles } from "./src/net/site/files";

const home = self.registration.scope;
const page = `${home}?${MANIFEST.version}`;
const keys = new Map(MANIFEST.files.map((file) => [home + file.name, keyOf(home, file)]));
keys.set(home, page).set(`${home}index.html`, page);

/** If this fails, the browser tries again at the next visit, and keeps the version that it has. */
async function install() {
  await storeFiles(home, MANIFEST.files);
  // Some hosts add lines of their own to a page, so it has no digest.
  const text = await (await fetch(page, { cache: "no-store" })).text();
  if (!text.includes(MANIFEST.version)) throw new Error("the site has changed meanwhile");
  const headers = { "content-type": "text/html" };
  await (await caches.open(cacheName(home))).put(page, new Response(text, { headers }));
}

async function activate() {
  const [cache, needed] = [await caches.open(cacheName(home)), new Set(keys.values())];
  for (const { url } of await cache.keys()) {
    const hasSuccessor = self.registration.installing ?? self.registration.waiting;
    if (!needed.has(url) && !hasSuccessor) await cache.delete(url);
  }
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const key = keys.get(origin + pathname);
  // A page that was loaded past this worker asks for its scripts under another build's name.
  if (!key || (key !== page && search && search !== `?${MANIFEST.info.build}`)) return;
  const stored = caches.match(key, { cacheName: cacheName(home) });
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
