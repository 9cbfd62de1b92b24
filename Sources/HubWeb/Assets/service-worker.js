// Keeps the app's files and the pages that were visited, for when the server is out of reach.
// The server puts `RELEASE` in front of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ASSETS = `assets-${RELEASE.version}`;
const PAGES = "pages";
/** How long a page may take before its kept copy is shown. */
const PATIENCE = 1500;
const MOST_KEPT = 1000;

worker.addEventListener("install", (event) => {
  const install = async () => {
    await (await caches.open(ASSETS)).addAll([...RELEASE.assets, RELEASE.offlinePage]);
    await worker.skipWaiting();
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  const activate = async () => {
    // Kept pages still refer to the files of the releases that made them, so the last few sets stay.
    const older = (await caches.keys()).filter((name) => name.startsWith("assets-") && name !== ASSETS);
    await Promise.all(older.slice(0, -2).map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(activate());
});

worker.addEventListener("message", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== location.origin || url.pathname.startsWith("/api/")) return;
  const neverChanges = url.pathname.startsWith("/assets/") || request.destination === "image";
  event.respondWith(neverChanges ? keptFirst(event) : freshFirst(event));
});

/** @param {FetchEvent} event */
async function keptFirst(event) {
  return (await caches.match(event.request, { ignoreVary: true })) ?? fetchAndKeep(event);
}

/** @param {FetchEvent} event @returns {Promise<Response>} */
async function freshFirst(event) {
  const fresh = fetchAndKeep(event).then(
    // A proxy whose server is down answers 502, which is as good as no answer.
    (response) => (response.status > 500 ? undefined : response),
    () => undefined,
  );
  event.waitUntil(fresh);
  const kept = await caches.match(event.request, { cacheName: PAGES, ignoreVary: true });
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = (await (kept ? Promise.race([fresh, tooLate]) : fresh)) ?? kept;
  if (response || event.request.mode !== "navigate") return response ?? Response.error();
  return (await caches.match(RELEASE.offlinePage, { cacheName: ASSETS, ignoreVary: true })) ?? Response.error();
}

/** @param {FetchEvent} event */
async function fetchAndKeep(event) {
  const { request } = event;
  const response = await fetch(request);
  const isWanted = response.headers.has("Keep-Offline") || (response.ok && request.destination === "image");
  if (isWanted && !response.redirected) event.waitUntil(keep(request, response.clone()));
  if (response.status === 404)
    event.waitUntil(caches.open(PAGES).then((pages) => pages.delete(request, { ignoreVary: true })));
  return response;
}

/** @param {Request} request @param {Response} response */
async function keep(request, response) {
  const pages = await caches.open(PAGES);
  await pages.put(request.url, response);
  for (const oldest of (await pages.keys()).slice(0, -MOST_KEPT)) await pages.delete(oldest);
}
