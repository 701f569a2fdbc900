// Keeps a whole copy of the built site, so that it works offline. The build fills in BUILD:
// its name, the address and integrity hash of each of its `files` and `extras`, and the addresses
// of the `starter`. The extras and the starter are kept only once the page asks for that.
const BUILD = {};

const SCOPE = self.registration.scope;
const PAGE = `${SCOPE}index.html`;
const EXTRAS_KEPT = `${SCOPE}lab-opened`; // an empty entry, which tells the next build too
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

// Hosts edit HTML as they serve it, so the page is known by the build that it names, not by a hash.
async function downloadPage() {
  const response = await fetch(SCOPE, { cache: "no-cache" });
  if (response.ok && (await response.clone().text()).includes(BUILD.name)) return response;
  throw new Error(`the page is not that of ${BUILD.name}`);
}

async function store(cache, files) {
  const copies = Object.entries(files).map(async ([path, integrity]) => {
    const url = SCOPE + path;
    if (await cache.match(url, { ignoreVary: true })) return;
    await cache.put(url, (await cached(url)) ?? (await download(url, integrity)));
  });
  await Promise.all(copies);
}

async function storeExtras(cache) {
  await store(cache, BUILD.extras);
  // The starter's files keep their plain names, so an older copy of one is of no use.
  for (const url of BUILD.starter.map((path) => SCOPE + path)) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    // Some hosts redirect index.html to its folder, and a redirected copy cannot be shown.
    const response = await fetch(url.replace(/index\.html$/, ""), { cache: "no-cache" });
    if (response.ok) await cache.put(url, response);
  }
  await cache.put(EXTRAS_KEPT, new Response());
}

async function newCopy() {
  const front = await downloadPage();
  const name = `${PREFIX}${BUILD.name} ${Date.now()}`;
  const cache = await caches.open(name);
  try {
    await store(cache, BUILD.files);
    if (await cached(EXTRAS_KEPT)) await storeExtras(cache);
    // The page goes in last: a cache that has it has everything.
    await cache.put(PAGE, front);
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
  return cache;
}

// Many service workers delete every cache but their own, or files in it.
async function refill({ withExtras }) {
  const cacheName = (await ownCaches()).find((name) => buildOf(name) === BUILD.name);
  const hasPage = cacheName && (await caches.match(PAGE, { cacheName, ignoreVary: true }));
  const cache = await (hasPage ? caches.open(cacheName) : newCopy());
  await store(cache, BUILD.files);
  if (withExtras) await storeExtras(cache);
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
async function serverFirst(request, storedAs) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_WAIT_MS));
  const response = await Promise.race([fresh.catch(() => {}), late]);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return (await cached(storedAs).catch(() => {})) ?? fresh;
}

async function storedFirst(request) {
  return (await cached(request.url).catch(() => {})) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(newCopy().then(() => self.skipWaiting()));
});
let refilled = Promise.resolve(); // one at a time, however many tabs ask
self.addEventListener("message", (event) => {
  refilled = refilled.then(() => refill(event.data)).catch(console.warn);
  event.waitUntil(refilled);
});
self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), prune()]));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && (url === SCOPE || url === PAGE)) {
    event.respondWith(serverFirst(request, PAGE));
    event.waitUntil(prune());
  } else if (url.startsWith(`${SCOPE}assets/`)) {
    event.respondWith(storedFirst(request));
  } else if (url.startsWith(`${SCOPE}starter/`)) {
    event.respondWith(serverFirst(request, url.replace(/\/$/, "/index.html")));
  }
});
