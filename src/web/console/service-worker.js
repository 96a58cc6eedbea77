// Keeps a copy of the app, so that a lane's pages load with no network. It never answers for the API.
// The build puts two constants before this: ASSETS, the paths of its files, and CACHE, a name that changes with them.

/** Every address of the app has the same HTML. */
const PAGE = "/";
/** Bad wifi more often says nothing than says no. */
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (ASSETS.includes(new URL(request.url).pathname)) event.respondWith(asset(request));
});

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, ...ASSETS]);
  await self.skipWaiting();
}

async function dropOlderCopies() {
  for (const name of await caches.keys()) if (name.startsWith("pinfall-") && name !== CACHE) await caches.delete(name);
}

const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** The server's page comes first, so that a new release is seen at the next reload. */
async function page(request) {
  const fresh = fetch(request);
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, silence]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await kept(PAGE)) ?? fresh;
}

async function asset(request) {
  return (await kept(request)) ?? fetch(request);
}
