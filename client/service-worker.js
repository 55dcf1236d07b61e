// The service worker keeps one build of the page, so that the score pad opens without a network.
// It never answers for the API. build.js defines BUILD and FILES.

/** After this many milliseconds without the server's page, the stored one is shown. */
const PATIENCE = 2500;
const home = self.registration.scope;
// Several servers can share a host under different paths, and with it the browser's caches.
const CACHE_PREFIX = `kartentisch ${home} `;
const CACHE = CACHE_PREFIX + BUILD;
const files = FILES.map((name) => new URL(name, home).href);

async function download(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return new Response(await response.blob(), response);
}

/** Store all of the build or nothing. The browser tries again at the next visit. */
async function install() {
  const responses = await Promise.all(files.map(download));
  // The page comes last, and shows that the server has not been upgraded meanwhile.
  const page = await download(home);
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("the build has changed");
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((url, index) => cache.put(url, responses[index])));
  await cache.put(home, page);
  await self.skipWaiting();
}

async function activate() {
  const outdated = (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE;
  await Promise.all((await caches.keys()).filter(outdated).map((name) => caches.delete(name)));
  await self.clients.claim();
}

function stored(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

/** The server's page comes first, so that an upgrade shows at once. */
async function openPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  // A proxy answers with 500 or above when the server behind it is down.
  if (response && response.status < 500) return response;
  return (await stored(home)) ?? fresh;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [home, `${home}index.html`].includes(address)) {
    event.respondWith(openPage(request));
  } else if (files.includes(request.url)) {
    // Scripts and styles have the build or a hash in their address, so another build's are not found.
    event.respondWith(stored(request.url).then((response) => response ?? fetch(request)));
  }
});
