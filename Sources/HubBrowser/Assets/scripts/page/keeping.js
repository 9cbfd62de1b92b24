// Keeps what the server lists for use offline, and fetches again only what has a new version.
import { announce, element, isInstalled } from "../dom.js";
import { installWorker } from "../installing.js";
import { forgetSent } from "../outbox/outbox.js";
import { recordID } from "../records.js";
import { kept, storeKept } from "./kept.js";

/** @import { Kept } from "./kept.js" */
/** @typedef {[address: string, version: string][]} Items */
/**
 * @typedef {object} List
 * @property {string} account
 * @property {string} release
 * @property {number} cursor
 * @property {number} badge
 * @property {{ day: string, startsIn: number }[]} days
 * @property {Record<string, string>} placeholders
 * @property {string[]} moneyless The projects whose money is hidden.
 * @property {Items} soon
 * @property {[id: string, version: string | null][]} projects Each that is kept has a list of its own.
 * @property {Items} later The days to come.
 */

const ADDRESS = "/keeping";
/** Pages that are not on the list are kept as they are visited, up to this many. */
const MOST_VISITED = 300;
const HEADERS = { Keeping: "true", Accept: "application/json" };

/** The days to come are fetched only if it `isThorough`. @param {string} account @param {{ isThorough: boolean }} options */
export function keepPages(account, options) {
  // Whatever stops it, the next run goes on from where it got to.
  return navigator.locks.request("kept", () => update(account, options).catch(() => undefined));
}

/** @param {string} account @param {{ isThorough: boolean }} options */
async function update(account, { isThorough }) {
  const pages = await caches.open("pages");
  const isWhole = await pages.match(ADDRESS);
  /** @type {List} */
  const list = await (await get(ADDRESS)).json();
  if (list.account !== account) return;
  // A newer release's pages need its files, which come with its worker.
  if (!(await caches.has(`assets-${list.release}`))) return installWorker();
  navigator.setAppBadge?.(list.badge).catch(() => undefined);
  // Only the time until each day is taken, so this device's clock may be wrong.
  const days = list.days.map(({ day, startsIn }) => ({ day, start: Date.now() + startsIn }));
  await pages.put(ADDRESS, new Response(JSON.stringify({ days, isInstalled: isInstalled() })));
  const { groups, projects, moneyless, cursor, syncedAt } = kept();
  const state = {
    groups: isWhole ? groups : {},
    projects,
    moneyless,
    days,
    placeholders: list.placeholders,
    cursor,
    syncedAt,
  };
  try {
    await dropUnwanted(pages, state, list, isThorough);
    const onScreen = list.projects.filter(([id]) => id === recordID(element(document, "main")));
    await refillProjects(pages, state, onScreen);
    await refill(pages, state, "soon", list.soon);
    await refillProjects(pages, state, list.projects);
    if (isThorough) {
      await refill(pages, state, "later", list.later);
      state.cursor = list.cursor;
      forgetSent(list.cursor);
    }
    state.syncedAt = Date.now();
  } finally {
    await store(state);
    announce("hub:kept");
  }
}

/** @param {Cache} pages @param {Kept} state @param {List["projects"]} projects */
async function refillProjects(pages, state, projects) {
  for (const [index, [id, version]] of projects.entries()) {
    if (version === null || state.groups[id]?.version === version) continue;
    const answer = await get(`/projects/${id}${ADDRESS}`);
    await refill(pages, state, id, answer.ok ? await answer.json() : []);
    state.groups[id].version = version;
    if (index % 10 === 0) await store(state);
  }
}

/** @param {Cache} pages @param {Kept} state @param {string} name @param {Items} items */
async function refill(pages, state, name, items) {
  const old = state.groups[name]?.items ?? {};
  const wanted = new Map(items);
  // When a day has passed, the next one's pages only change their group.
  const isListed = (/** @type {string} */ address) =>
    wanted.has(address) || (name === "later" && address in (state.groups.soon?.items ?? {}));
  for (const address of Object.keys(old).filter((address) => !isListed(address))) await drop(pages, address);
  const held = Object.fromEntries(Object.entries(old).filter(([address]) => wanted.has(address)));
  state.groups[name] = { items: held };
  for (const [address, version] of items.filter(([address, version]) => held[address] !== version)) {
    const response = await get(address);
    if (response.ok) await pages.put(address, response);
    held[address] = version;
  }
}

/** @param {Cache} pages @param {Kept} state @param {List} list @param {boolean} isThorough */
async function dropUnwanted(pages, state, list, isThorough) {
  const versions = new Map(list.projects);
  // Any page that was visited may show something of a project that is no longer shared, or whose money is not.
  const hasLost =
    state.projects.some((id) => !versions.has(id)) || list.moneyless.some((id) => !state.moneyless?.includes(id));
  for (const id of state.projects.filter((id) => id in state.groups && !versions.get(id))) {
    await refill(pages, state, id, []);
    delete state.groups[id];
  }
  state.projects = [...versions.keys()];
  state.moneyless = list.moneyless;
  if (hasLost) await refill(pages, state, "later", []);
  if (!hasLost && !isThorough) return;
  const present = new Set((await pages.keys()).map(({ url }) => url.slice(location.origin.length)));
  const listed = new Set([ADDRESS, ...[...list.soon, ...list.later].map(([address]) => address)]);
  for (const group of Object.values(state.groups)) {
    for (const address of Object.keys(group.items)) {
      listed.add(address);
      if (present.has(address)) continue;
      // The browser has thrown it away, or the server did not find it.
      delete group.items[address];
      group.version = undefined;
    }
  }
  const visited = [...present].filter((address) => !listed.has(address));
  for (const [index, address] of visited.entries())
    if (hasLost || address.includes("?on=") || index < visited.length - MOST_VISITED) await drop(pages, address);
}

/** @param {Cache} pages @param {string} address */
function drop(pages, address) {
  return pages.delete(address, { ignoreVary: true });
}

/** Something that has gone since the list was made is passed over. A hidden tab does nothing. @param {string} address */
async function get(address) {
  if (document.hidden) throw new Error("The tab is hidden.");
  const response = await fetch(address, { headers: HEADERS, signal: AbortSignal.timeout(30000) });
  if (!response.ok && response.status !== 404) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** It stops a run during which the person has signed out. @param {Kept} state */
async function store(state) {
  if (!(await caches.match(ADDRESS))) throw new Error("The kept pages were cleared.");
  storeKept(state);
}
