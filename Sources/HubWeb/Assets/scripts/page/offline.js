import { installWorker } from "./installing.js";
import { scheduleKeeping } from "./keeping.js";
import { scheduleRefresh } from "./page.js";
import { sendSubscription } from "./push.js";

const OWNER = "pages-owner";

/** Starts the service worker, and keeps this account's pages up to date for it. @param {string} account */
export async function keepForOffline(account) {
  if (localStorage.getItem(OWNER) !== account) {
    await forgetPages();
    localStorage.setItem(OWNER, account);
    scheduleRefresh(0);
  }
  // Plain HTTP on a home network has no service workers.
  if (!("serviceWorker" in navigator)) return;
  // The page that is open came before the worker did, so it is fetched again, through it.
  navigator.serviceWorker.addEventListener("controllerchange", () => scheduleRefresh(0));
  if (!navigator.serviceWorker.controller) installWorker();
  // An install that the network has cut short is tried again whenever the server is heard from.
  document.addEventListener("hub:live", installWorker);
  const { active } = await navigator.serviceWorker.ready;
  document.removeEventListener("hub:live", installWorker);
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A page that was loading while the worker started is missed by it, or taken over before anyone listened.
  if (!navigator.serviceWorker.controller) active?.postMessage("claim");
  else if (!load?.workerStart) scheduleRefresh(0);
  navigator.storage?.persist?.();
  sendSubscription();
  document.addEventListener("hub:live", () => scheduleKeeping(account, 3000));
  document.addEventListener("visibilitychange", () => scheduleKeeping(account, 0));
  scheduleKeeping(account, 1000);
}

export async function forgetPages() {
  localStorage.clear();
  if ("caches" in window) await caches.delete("pages");
}
