// Answers from what is kept when the server is out of reach, and shows pushes. page/keeping.js fills the cache.
// The server puts `RELEASE` in front of this file.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ASSETS = `assets-${RELEASE.version}`;
const PAGES = { cacheName: "pages", ignoreVary: true };
/** How long a page may take before its kept copy is shown: at first, once the server has failed, and for a refresh. */
const PATIENCE = { usual: 1200, down: 250, unhurried: 10000 };

let isDown = false;

worker.addEventListener("install", (event) => {
  const install = async () => {
    // An install that never ends would hold up every later one.
    const signal = AbortSignal.timeout(120000);
    const requests = [...RELEASE.assets, RELEASE.offlinePage].map((address) => new Request(address, { signal }));
    await (await caches.open(ASSETS)).addAll(requests);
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
  const { origin, pathname } = new URL(request.url);
  const isOurs = request.method === "GET" && origin === location.origin && !pathname.startsWith("/api/");
  if (!isOurs || pathname === RELEASE.events || request.headers.has("Keeping")) return;
  const neverChanges = pathname.startsWith("/assets/") || request.destination === "image";
  if (neverChanges) event.respondWith(keptFirst(event));
  else if (request.mode === "navigate") event.respondWith(launch(event));
  else event.respondWith(request.headers.has("Hurried") ? hurried(event) : freshFirst(event));
});

// An iPhone shows the declarative payload by itself. Every push must show something, or the subscription is revoked.
worker.addEventListener("push", (event) => {
  const { title, body, lang, navigate, app_badge: badge } = event.data?.json().notification ?? {};
  const shown = worker.registration.showNotification(title, { body, lang, tag: navigate, data: navigate });
  event.waitUntil(Promise.allSettled([shown, navigator.setAppBadge?.(badge)]));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data));
});

/** @param {FetchEvent} event */
async function keptFirst(event) {
  return (await caches.match(event.request, { ignoreVary: true })) ?? fetchAndKeep(event);
}

/** The installed app starts from its kept copy, and is told to ask again. @param {FetchEvent} event */
async function launch(event) {
  // A page that loads itself again has found its copy to be of no use.
  const isLaunch = !event.request.referrer && (await keptFacts()).isInstalled;
  const kept = isLaunch ? await copyToShowAtOnce(event.request.url) : undefined;
  if (kept) event.waitUntil(tellOfLateAnswer(event));
  return kept ?? freshFirst(event);
}

/** A page that gets a kept copy sees so by its header, and asks again. @param {FetchEvent} event */
async function hurried(event) {
  const kept = await copyToShowAtOnce(event.request.url);
  kept?.headers.set("Kept-Copy", "true");
  return kept ?? freshFirst(event);
}

/** @param {string} address */
async function copyToShowAtOnce(address) {
  // A query or a fragment asks for something that the copy may lack.
  const kept = /[?#]/.test(address) ? undefined : await keptCopy(address);
  return kept?.headers.get("Keep-Offline") === "at-once" ? kept : undefined;
}

/** @param {FetchEvent} event @returns {Promise<Response>} */
async function freshFirst(event) {
  const { request } = event;
  const patience = PATIENCE[request.headers.has("Unhurried") ? "unhurried" : isDown ? "down" : "usual"];
  const fresh = fetchAndKeep(event)
    .catch(() => undefined)
    .then((response) => {
      // A proxy whose server is down answers 502, which is as good as no answer.
      isDown = !response || response.status > 500;
      return isDown ? undefined : response;
    });
  event.waitUntil(fresh);
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, patience));
  const prompt = await Promise.race([fresh, tooLate]);
  if (prompt) return prompt;
  isDown = true;
  const kept = await keptCopy(request.url);
  if (kept) event.waitUntil(fresh.then((late) => late && tellOfLateAnswer(event)));
  const response = kept ?? (await fresh);
  if (response || request.mode !== "navigate") return response ?? Response.error();
  return (await caches.match(RELEASE.offlinePage, { cacheName: ASSETS, ignoreVary: true })) ?? Response.error();
}

/** The page that got a kept copy then asks again, with more patience. @param {FetchEvent} event */
async function tellOfLateAnswer({ request, clientId, resultingClientId }) {
  if (request.headers.has("Unhurried")) return;
  (await worker.clients.get(resultingClientId || clientId))?.postMessage("late");
}

/** @param {string} address */
async function keptCopy(address) {
  const { pathname, searchParams } = new URL(address);
  // Some pages are kept once, whatever their query. So is the budget, to which a link adds the id of an expense, and a page for today.
  const [todays] = searchParams.has("day") ? await datedKeys(pathname) : [""];
  const isQueryless =
    RELEASE.queryless.includes(pathname) ||
    searchParams.has("expense") ||
    todays === `${pathname}?on=${searchParams.get("day")}`;
  for (const candidate of [...wholeList(address), address, ...(isQueryless ? [pathname] : [])]) {
    for (const key of [...(await datedKeys(candidate)), candidate]) {
      const found = await caches.match(key, PAGES);
      // It is copied so that it does not carry its own address, which may name a day or lack the query.
      if (found) return new Response(found.body, { headers: found.headers });
    }
  }
}

/** The whole of a long list stands in for any longer part of it. @param {string} address */
function wholeList(address) {
  const { pathname, searchParams } = new URL(address);
  const named = [...searchParams].filter(([, value]) => value !== "").map(([name]) => name);
  return named.join() === "limit" ? [`${pathname}?limit=all`] : [];
}

/** What page/keeping.js has noted. @returns {Promise<{ days?: { day: string, start: number }[], isInstalled?: boolean }>} */
async function keptFacts() {
  return (await (await caches.match(RELEASE.keeping, PAGES))?.json()) ?? {};
}

/** A page that depends on the day is kept once for each. These are its keys, from today's backwards. @param {string} address */
async function datedKeys(address) {
  const { days = [] } = await keptFacts();
  const begun = days.filter(({ start }, index) => index === 0 || start <= Date.now());
  return address.includes("?") ? [] : begun.reverse().map(({ day }) => `${address.split("#")[0]}?on=${day}`);
}

/** @param {FetchEvent} event */
async function fetchAndKeep(event) {
  const { request } = event;
  const response = await fetch(request);
  // Thumbnails are kept. The files that they were made from, and previews, would fill the device.
  const isWholeFile = /\/((original|preview)\/\w+|file)$/.test(request.url);
  const isWanted =
    response.headers.has("Keep-Offline") || (response.ok && request.destination === "image" && !isWholeFile);
  if (isWanted && !response.redirected) event.waitUntil(keep(request.url, response.clone()));
  if (response.status === 404)
    event.waitUntil(caches.open(PAGES.cacheName).then((pages) => pages.delete(request, PAGES)));
  return response;
}

/** @param {string} address @param {Response} response */
async function keep(address, response) {
  const pages = await caches.open(PAGES.cacheName);
  const [todays] = await datedKeys(address);
  await pages.put(todays && (await pages.match(todays, PAGES)) ? todays : address, response);
}
