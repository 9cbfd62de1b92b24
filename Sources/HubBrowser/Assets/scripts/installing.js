// Installs the service worker, or its newer release. This file runs in the page, and again in a helper Worker.
// WebKit goes on with an install only once whoever asked for it has taken the answer. If that is a page which has
// just been left, this install and all later ones hang. For a Worker it waits only if the answer comes just as it is ended.

/** @type {Worker | undefined} */
let helper;
let watchdog = 0;

/** An install that has taken longer has hung. Each further one gets twice as long, for the sake of slow networks. */
let patience = 15000;

export function installWorker() {
  if (!watchdog) watchdog = setTimeout(checkOnInstall, patience);
  if (helper) return;
  helper = new Worker(import.meta.url, { type: "module" });
  helper.onmessage = ({ data: hasAsked }) => {
    endHelper();
    // Chromium lets only a page ask.
    if (!hasAsked) ask();
  };
  helper.onerror = endHelper;
  addEventListener("pagehide", endHelper);
}

/** Ending the helper ends what it asked for. A first worker that is half installed is dropped, and asked for anew. */
async function checkOnInstall() {
  watchdog = 0;
  endHelper();
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.active) return;
  patience *= 2;
  registration?.unregister();
  installWorker();
}

function endHelper() {
  helper?.terminate();
  helper = undefined;
}

/** False if it cannot be asked for from here. */
async function ask() {
  if (!("serviceWorker" in navigator)) return false;
  const registration = await navigator.serviceWorker.getRegistration();
  const asked = registration?.active ? registration.update() : navigator.serviceWorker.register("/service-worker.js");
  await asked.catch(() => undefined);
  return true;
}

if (!("document" in globalThis)) ask().then((hasAsked) => postMessage(hasAsked));
