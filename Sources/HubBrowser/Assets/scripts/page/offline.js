import { isInstalled } from "../dom.js";
import { installWorker } from "../installing.js";
import { loadLedgers } from "../rules/ledgers.js";
import { keepPages } from "./keeping.js";
import { forgetPages, kept } from "./kept.js";
import { scheduleRefresh } from "./page.js";
import { sendSubscription } from "./push.js";
import { loadLaterStyles } from "./styles.js";

const OWNER = "pages-owner";
const REPORTED = "reported";
/** How long all must be quiet before what a change has touched is fetched again, and before the days to come are. */
const QUIET = { soon: 3000, later: 120000 };

/** Starts the service worker, and keeps this account's pages up to date for it. @param {string} account */
export async function keepForOffline(account) {
  if (localStorage.getItem(OWNER) !== account) {
    await forgetPages();
    localStorage.setItem(OWNER, account);
    scheduleRefresh(0);
  }
  // These two come once the first screen is there.
  requestAnimationFrame(() => setTimeout(() => Promise.allSettled([loadLedgers(), loadLaterStyles()])));
  document.addEventListener("hub:navigate", loadLedgers);
  document.addEventListener("hub:kept", loadLedgers);
  // Plain HTTP on a home network has no service workers.
  if (!("serviceWorker" in navigator)) return whenQuiet(QUIET.soon, loadLedgers);
  reportDevice();
  document.addEventListener("hub:kept", reportDevice);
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
  const keepAll = () => document.hidden || keepPages(account, { isThorough: true });
  whenQuiet(QUIET.soon, () => keepPages(account, { isThorough: kept().cursor === undefined }));
  whenQuiet(QUIET.later, keepAll);
  document.addEventListener("visibilitychange", keepAll);
  setTimeout(keepAll, 1000);
}

/** Does `work` after news from the server, once there has been no more, and no typing, for a while. @param {number} pause @param {() => unknown} work */
function whenQuiet(pause, work) {
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      if (!document.hidden) work();
    }, pause);
  };
  document.addEventListener("hub:live", wait);
  document.addEventListener("input", () => timer && wait());
}

/** Tells the computer that is waiting for this phone how far it has got. Each state is told once. */
async function reportDevice() {
  const steps = { installed: isInstalled(), kept: kept().syncedAt !== undefined };
  const body = new URLSearchParams(Object.entries(steps).map(([name, isDone]) => [name, String(isDone)]));
  if (location.protocol !== "https:" || localStorage.getItem(REPORTED) === String(body)) return;
  const request = { method: "POST", headers: { Accept: "application/json" }, body };
  const response = await fetch("/settings/device/report", request).catch(() => undefined);
  if (response?.ok) localStorage.setItem(REPORTED, String(body));
}
