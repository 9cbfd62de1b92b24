// A session is kept as instants in localStorage, so its timer is right after a locked screen or a reload.
import { closest, element, elements, word } from "../dom.js";
import { enqueue } from "../outbox/outbox.js";
import { render } from "../page/page.js";
import { own, recordID } from "../records.js";
import { ask } from "../rules/rules.js";

/** @typedef {{ address: string, start: number, end?: number, current?: string, since: number, done: string[], skipped: string[] }} Session */

const KEY = "focus";
const LONGEST = 12 * 3600000;
/** A timer that has run for more minutes than this may have been forgotten. */
const PLAUSIBLE = 180;

/** @returns {Session} */
function load(address = subject()) {
  /** @type {Session | null} */
  const session = JSON.parse(localStorage.getItem(KEY) ?? "null");
  const now = Date.now();
  return session?.address === address && now - session.since < LONGEST
    ? session
    : { address, start: now, since: now, done: [], skipped: [] };
}

/** What is focused on. It stays the same when more cards are loaded. */
function subject() {
  const query = new URLSearchParams(location.search);
  return query.get("checklist") || query.get("project") || "";
}

/** @param {Session} session */
function store(session) {
  localStorage.setItem(KEY, JSON.stringify(session));
}

/** @param {HTMLElement} screen */
export function attach(screen) {
  const address = subject();
  screen.addEventListener("click", ({ target }) => {
    const side = closest(target, "[data-part=swipe]")?.dataset.key;
    if (!side) return;
    const session = load();
    session[side === "left" ? "skipped" : "done"].push(recordID(closest(target, "li")) ?? "");
    store(session);
    const field = element(closest(target, "form"), '[name="focusMinutes"]');
    if (side === "right") return field?.setAttribute("value", minutesOf(session));
    sendMinutes(session);
    render();
  });
  const timer = setInterval(() => (screen.isConnected ? showTime(screen, load()) : clearInterval(timer)), 1000);
  document.addEventListener("hub:navigate", function leave() {
    if (screen.isConnected) return;
    sendMinutes(load(address));
    localStorage.removeItem(KEY);
    document.removeEventListener("hub:navigate", leave);
  });
}

/** The time on the present task, as a field holds it. Empty if none is to be counted. @param {Session} session */
function minutesOf({ since }) {
  const minutes = Math.floor((Date.now() - since) / 60000);
  const isCounted =
    minutes > 0 &&
    (minutes <= PLAUSIBLE || confirm(word("long-focus").replace("{time}", ask(["length", minutes])[0]?.[0] ?? "")));
  return isCounted ? String(minutes) : "";
}

/** For a task that is left open. @param {Session} session */
function sendMinutes(session) {
  const id = session.current;
  const minutes = id && minutesOf(session);
  if (id && minutes)
    enqueue({
      effect: "update",
      address: `/todos/${id}`,
      records: [id],
      fields: [["focusMinutes", minutes]],
      shown: {},
    });
}

/** @param {HTMLElement} screen */
export function update(screen) {
  const session = load();
  const cards = elements(screen, ".focus-card");
  const open = cards
    .filter((card) => own(card, '[data-field="done"]')[0].dataset.value !== "true")
    .map((card) => card.dataset.record ?? "");
  const left = open.filter((id) => !session.skipped.includes(id));
  if (left[0] !== session.current) Object.assign(session, { current: left[0], since: Date.now() });
  session.end = left.length === 0 ? session.since : undefined;
  store(session);

  for (const card of cards) card.hidden = card.dataset.record !== session.current;
  const counter = element(screen, "[data-part=left]");
  counter?.replaceChildren(counter.textContent.replace(/\d+/, String(left.length)));
  element(screen, "[data-part=summary]")?.toggleAttribute("hidden", left.length > 0);
  // One that was ticked and then undone is open again, and does not count.
  const totals = {
    done: new Set(session.done.filter((id) => !open.includes(id))).size,
    skipped: session.skipped.length,
  };
  for (const [name, total] of Object.entries(totals))
    element(screen, `[data-part=total][data-key="${name}"]`)?.replaceChildren(String(total));
  element(screen, totals.done + totals.skipped > 0 ? "[data-part=summary] p" : "[data-part=summary] dl")?.setAttribute(
    "hidden",
    "",
  );
  showTime(screen, session);
}

/** @param {HTMLElement} screen @param {Session} session */
function showTime(screen, session) {
  element(screen, "[data-part=timer]")?.replaceChildren(session.end ? "" : clock(Date.now() - session.since));
  element(screen, '[data-part=total][data-key="time"]')?.replaceChildren(
    clock((session.end ?? Date.now()) - session.start),
  );
}

/** @param {number} milliseconds */
function clock(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
