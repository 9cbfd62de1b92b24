// What is on screen is always the server's last page with the outbox laid over it.
import { loadBehaviours } from "../behaviours.js";
import { announce, element, elements, pageFacts } from "../dom.js";
import { addEditTools } from "../lists/editing.js";
import { changes, waitingChanges } from "../outbox/outbox.js";
import { layOver, TICK_PAUSE } from "../outbox/overlay.js";
import { sendingObstacle } from "../outbox/sender.js";
import { recordElements, recordID } from "../records.js";
import { drawFigures, isAged, replay, unseenChanges } from "../rules/foresight.js";
import { isKeyboardHeld } from "./keyboard.js";
import { morphAttributes, morphChildren } from "./morph.js";
import { animateRows, rowPlaces } from "./moving-rows.js";
import { isOutOfReach } from "./reach.js";
import { loadLaterStyles } from "./styles.js";

/** @typedef {{ document: Document, app: HTMLElement | null, url: string, status: number, isFile: boolean, isKeptCopy: boolean }} Fetched */

/** A change that takes longer than this to arrive makes the figures that leave it out say so. */
const GRACE = 2000;

/** The server's `#app`, untouched. @type {HTMLElement} */
let base;
/** Rises with each page shown, so that a late answer for an earlier one is dropped. */
let generation = 0;
let isHeld = false;
let quietUntil = 0;
let refreshTimer = 0;
let redrawTimer = 0;
let isRefreshNeeded = false;
let pollDelay = 300;
let knownCursor = 0;
/** The newest cursor that the server has announced. */
let liveCursor = 0;

/** What is shown is a kept copy. The worker may say so before the page has started, so it is listened for from the first. */
let isOutdated = false;
navigator.serviceWorker?.addEventListener("message", () => {
  isOutdated = true;
  if (base) scheduleRefresh(0);
});

export function startPage() {
  base = /** @type {HTMLElement} */ (element(document, "#app")?.cloneNode(true));
  knownCursor = latestCursor();
  document.addEventListener("hub:outbox", () => {
    render();
    if (latestCursor() <= knownCursor) return;
    knownCursor = latestCursor();
    pollDelay = 300;
    scheduleRefresh(0);
  });
  for (const news of ["hub:rules", "hub:reach"]) document.addEventListener(news, () => isOutdone(base) && render());
  document.addEventListener("visibilitychange", () => document.hidden || scheduleRefresh(0));
  addEventListener("online", () => scheduleRefresh(0));
  render();
  announce("hub:navigate");
  if (isOutdated) scheduleRefresh(0);
  else poll();
}

/** Something has changed on the server. If it is our own change, its answer is let in first. @param {number} cursor */
export function catchUp(cursor) {
  liveCursor = cursor;
  pollDelay = 300;
  if (cursor > pageFacts(base).cursor) scheduleRefresh(waitingChanges().length > 0 ? 250 : 0, { onlyIfTouched: true });
}

/**
 * Undefined when the server is out of reach and no copy is kept.
 * @param {string} address @param {Record<string, string>} headers @returns {Promise<Fetched | undefined>}
 */
export async function fetchPage(address, headers = {}) {
  try {
    const response = await fetch(address, {
      headers: { Accept: "text/html", ...headers },
      signal: AbortSignal.timeout(15000),
    });
    if (response.status > 500) return undefined;
    const isFile = !response.headers.get("Content-Type")?.startsWith("text/html");
    const fetched = new DOMParser().parseFromString(isFile ? "" : await response.text(), "text/html");
    // This parser runs no scripts, so it makes elements of what is meant for a browser without them.
    for (const fallback of elements(fetched, "noscript")) fallback.replaceChildren();
    if (fetched.documentElement.dataset.version === document.documentElement.dataset.version)
      await Promise.all([loadBehaviours(fetched), loadLaterStyles()]);
    const { url, status } = response;
    const isKeptCopy = response.headers.has("Kept-Copy");
    return { document: fetched, app: element(fetched, "#app"), url, status, isFile, isKeptCopy };
  } catch {
    return undefined;
  }
}

/** Whether these scripts can show it: it is a page of the app, of the same release and account. @param {Fetched} page */
export function canShow(page) {
  const isSameRelease = page.document.documentElement.dataset.version === document.documentElement.dataset.version;
  return isSameRelease && pageFacts(page.app).account === pageFacts(base).account;
}

/** @param {Fetched} page @param {{ afresh?: boolean }} options With `afresh`, nothing of the page before is kept. */
export function showPage(page, { afresh = false } = {}) {
  if (!page.app) return;
  generation += 1;
  base = document.adoptNode(page.app);
  isOutdated = page.isKeptCopy;
  document.title = page.document.title;
  morphAttributes(document.documentElement, page.document.documentElement);
  if (afresh) {
    // Removing a focused field would fire its `change` in the middle of the removal.
    if (!isKeyboardHeld()) /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    element(document, "#main")?.remove();
    pollDelay = 300;
  }
  render();
  if (isOutdated) scheduleRefresh(0);
  else poll();
}

/** Puts a newer copy of one part into the server's page. @param {string} selector @param {HTMLElement} fresh */
export function replacePart(selector, fresh) {
  element(base, selector)?.replaceWith(document.importNode(fresh, true));
  render();
}

export function render() {
  const live = element(document, "#app");
  if (!live || isHeld) return;
  const wanted = /** @type {HTMLElement} */ (base.cloneNode(true));
  bringUpToDate(wanted);
  addEditTools(wanted);
  const focused = document.activeElement;
  const row = focused?.matches(":focus-visible") ? focused.closest("[data-list] > [data-record]") : null;
  const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
  const places = rowPlaces(live);
  morphAttributes(live, wanted);
  morphChildren(live, wanted);
  // When its row leaves the list, the keyboard goes on from the next or, if it was the only one, follows it.
  if (row && document.activeElement === document.body) {
    const next = neighbour?.isConnected ? neighbour : recordElements(live, recordID(row) ?? "")[0];
    element(next, 'input[type="checkbox"], a[href], button')?.focus({ preventScroll: true });
  }
  if (places) animateRows(live, places);
  announce("hub:render");
}

/** Whether it lacks a change, or was made on an earlier day. @param {HTMLElement} page */
function isOutdone(page) {
  return unseenChanges(page).length > 0 || isAged(page);
}

/** @param {HTMLElement} page */
function bringUpToDate(page) {
  clearTimeout(redrawTimer);
  if (!isOutdone(page)) return layOver(page, changes(), []);
  layOver(page, changes(), replay(page));
  const ages = unseenChanges(page).map(({ madeAt }) => Math.abs(Date.now() - madeAt));
  const isLasting = Boolean(sendingObstacle()) || isOutOfReach() || ages.some((age) => age >= GRACE);
  drawFigures(page, { marksStale: isLasting });
  const waits = ages.flatMap((age) => [TICK_PAUSE - age, GRACE - age]).filter((wait) => wait > 0);
  if (waits.length > 0) redrawTimer = setTimeout(render, Math.min(...waits));
}

/** The page stands still under a finger. @param {boolean} shouldHold */
export function holdPage(shouldHold) {
  isHeld = shouldHold;
  render();
}

/** A tick shows by itself, and should not wait for all that follows from it to be drawn. */
export function letFramePass() {
  isHeld = true;
  requestAnimationFrame(() => setTimeout(() => holdPage(false)));
}

/** Keeps the server's version of the page away for a moment. @param {number} delay */
export function refreshAfter(delay) {
  quietUntil = performance.now() + delay;
}

/** With `onlyIfTouched`, the server may answer that the latest changes leave the page alone. @param {number} delay */
export function scheduleRefresh(delay, { onlyIfTouched = false } = {}) {
  isRefreshNeeded ||= !onlyIfTouched;
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(refresh, Math.max(delay, quietUntil - performance.now()));
}

async function refresh() {
  if (document.hidden || element(document, "[data-is~=shown-once]")) return;
  if (quietUntil > performance.now()) return scheduleRefresh(0);
  const [started, address] = [generation, location.pathname + location.search];
  const [facts, heard] = [pageFacts(base), liveCursor];
  const condition = isRefreshNeeded ? undefined : { "Unchanged-Since": String(facts.cursor) };
  isRefreshNeeded = false;
  const page = await fetchPage(address, { Unhurried: "true", ...condition });
  if (started !== generation || address !== location.pathname + location.search) return;
  if (page?.status === 204) {
    base.dataset.page = JSON.stringify({ ...facts, cursor: Math.max(facts.cursor, heard) });
    render();
    return poll();
  }
  if (quietUntil > performance.now()) return scheduleRefresh(0);
  // What is being written stays on screen though it was deleted elsewhere. The edits are saved to it in the trash.
  if (page?.status === 404 && element(document, "main textarea[data-is~=merges]")) return;
  // The copy was of another release or account, or the sign-in has ended since.
  if (isOutdated && page?.status === 200 && !canShow(page)) return location.replace(page.url);
  const { cursor, today } = pageFacts(page?.app);
  const isNewer = cursor >= pageFacts(base).cursor || today > pageFacts(base).today;
  if (page && canShow(page) && isNewer) showPage(page);
  else poll();
}

/** A title or a picture that a job is fetching arrives without a reload. */
function poll() {
  const isBehind = latestCursor() > pageFacts(base).cursor;
  if (!isBehind && !element(base, "[data-is~=pending]")) return;
  scheduleRefresh(pollDelay);
  pollDelay = Math.min(pollDelay * 1.4, 20000);
}

function latestCursor() {
  return Math.max(liveCursor, ...changes().map(({ cursor }) => cursor ?? 0));
}
