// Keeps a whole copy of the built site, so that it works offline. The build fills in BUILD:
// its name, and each file's address and integrity hash.
const BUILD = {};

const SCOPE = self.registration.scope;
const PAGE = `${SCOPE}index.html`;
// Other projects share this origin, and so its caches.
const PREFIX = `pyscript-blackjack ${SCOPE} `;
const PAGE_WAIT_MS = 3000;

const buildOf = (cacheName) => cacheName.slice(PREFIX.length).split(" ")[0];

async function ownCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(PREFIX)).reverse(); // newest first
}

async function cached(url) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function download(url, integrity) {
  const attempt = (cache) => fetch(url, { integrity, cache });
  // The page has just fetched most files. Go to the server only if that copy is bad or stale.
  return attempt("force-cache").catch(() => attempt("reload"));
}

async function install() {
  const name = `${PREFIX}${BUILD.name} ${Date.now()}`;
  const cache = await caches.open(name);
  try {
    const copies = Object.entries(BUILD.files).map(async ([path, integrity]) => {
      const url = SCOPE + path;
      await cache.put(url, (await cached(url)) ?? (await download(url, integrity)));
    });
    await Promise.all(copies);
    // The page goes in last: a cache that has it has everything.
    await cache.put(PAGE, await download(SCOPE, BUILD.page));
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
  await self.skipWaiting();
}

// Drop the builds before this one, unless an open page still runs them.
async function prune() {
  const inUse = (await navigator.locks.query()).held.map((lock) => lock.name);
  const names = await ownCaches();
  const own = names.findIndex((name) => buildOf(name) === BUILD.name);
  const older = own < 0 ? [] : names.slice(own + 1);
  await Promise.all(older.filter((n) => !inUse.includes(buildOf(n))).map((n) => caches.delete(n)));
}

// The page names every other file by its content, so the newest page brings a whole new build.
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_WAIT_MS));
  const response = await Promise.race([fresh.catch(() => {}), late]);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return (await cached(PAGE).catch(() => {})) ?? fresh;
}

async function file(request) {
  return (await cached(request.url).catch(() => {})) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), prune()]));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && (url === SCOPE || url === PAGE)) {
    event.respondWith(page(request));
    event.waitUntil(prune());
  } else if (url.startsWith(`${SCOPE}assets/`)) {
    event.respondWith(file(request));
  }
});
