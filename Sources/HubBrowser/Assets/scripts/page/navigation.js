// Follows links without a reload, so that the outbox keeps sending and an Undo stays on screen.
import { animate, announce, closest, element, elements, is, isInstalledOnIPhone, on, word } from "../dom.js";
import { addUnentered } from "../forms/add-rows.js";
import { saveTyping } from "../forms/autosave.js";
import { dismiss, openSheet } from "../forms/sheets.js";
import { setEditing } from "../lists/editing.js";
import { say } from "../outbox/notices.js";
import { own, recordElements } from "../records.js";
import { shareFile } from "./files.js";
import { isKeyboardHeld, raiseKeyboard } from "./keyboard.js";
import { canShow, fetchPage, showPage } from "./page.js";

/** @typedef {{ inPlace?: boolean, replaces?: boolean, isReturn?: boolean, fallback?: string }} Manner */

const LAST_PROJECT = "last-project";
/** How long a page that is being left takes no taps. After that the server may never answer, so it works again. */
const LONGEST_LEAVING = 2000;
let latest = 0;
let leavingTimer = 0;
let shownAddress = location.pathname + location.search;

export function watchLinks() {
  history.scrollRestoration = "manual";
  on("click", "a[href]:not([target], [download], [data-edit], [data-part=sign-in])", (target, event) => {
    const link = /** @type {HTMLAnchorElement} */ (target);
    if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || link.origin !== location.origin)
      return;
    event.preventDefault();
    if (is(link, "keyboard")) raiseKeyboard(link);
    const returnsToProject = link.matches('[data-part=tab][data-key="projects"]') && !link.ariaCurrent;
    const project = returnsToProject ? localStorage.getItem(LAST_PROJECT) : null;
    const inPlace = is(link, "in-place");
    if (project) navigate(project, { fallback: link.href });
    else navigate(link.href, { inPlace, replaces: inPlace || link.href === location.href });
  });
  on("click", "html", (_, { target }) => {
    for (const menu of elements(document, ".drop-menu[open]"))
      if (closest(target, "summary")?.parentElement !== menu) menu.removeAttribute("open");
  });
  on("submit", "form[data-is~=in-place]", (form, event) => {
    event.preventDefault();
    const fields = [...new FormData(/** @type {HTMLFormElement} */ (form), event.submitter)].filter(
      ([, value]) => value !== "",
    );
    const query = new URLSearchParams(/** @type {string[][]} */ (fields));
    navigate(form.getAttribute("action") + (query.size > 0 ? `?${query}` : ""), { inPlace: true, replaces: true });
  });
  addEventListener("popstate", () => {
    if (location.pathname + location.search === shownAddress) openFromHash();
    else if (dismiss()) navigate(location.href, { isReturn: true });
    else history.pushState(null, "", shownAddress);
  });
  document.addEventListener("hub:navigate", () => {
    rememberProject();
    openFromHash();
  });
}

/**
 * With `inPlace`, focus and scroll stay as they are. A `fallback` is opened if the address gives no page.
 * @param {string} address @param {Manner} manner
 * @returns {Promise<void>}
 */
export async function navigate(address, { inPlace = false, replaces = false, isReturn = false, fallback } = {}) {
  latest += 1;
  const ticket = latest;
  setLeaving(!inPlace);
  const page = await fetchPage(address, inPlace || address.includes("#") ? {} : { Hurried: "true" });
  if (ticket !== latest) return;
  setLeaving(false);
  if (fallback && page?.status !== 200) return navigate(fallback);
  if (!page && !isReturn) return say(word("needs-server"));
  if (page?.isFile && isInstalledOnIPhone()) return shareFile(new URL(address, location.href).href);
  if (!inPlace && !dismiss()) return;
  saveTyping();
  if (!page || !canShow(page)) return isReturn ? location.reload() : location.assign(address);

  const url = page.url + new URL(address, location.href).hash;
  if (!isReturn) history.replaceState({ scroll: scrollY }, "");
  if (replaces) history.replaceState(null, "", url);
  else if (!isReturn) history.pushState(null, "", url);
  shownAddress = location.pathname + location.search;
  if (inPlace) return showPage(page);

  addUnentered(document);
  setEditing(false);
  const scroll = isReturn ? (history.state?.scroll ?? 0) : 0;
  showPage(page, { afresh: true });
  document.body.classList.toggle("measured", scroll > 0);
  scrollTo(0, scroll);
  const start = element(document, "main h1");
  start?.setAttribute("tabindex", "-1");
  if (!isKeyboardHeld()) start?.focus({ preventScroll: true });
  announce("hub:navigate");
}

/** Shows the page with more of its rows. Unlike a tap, it gives way to any other navigation, and fails without a word. @param {string} address */
export async function lengthen(address) {
  const ticket = latest;
  const page = await fetchPage(address, { Unhurried: "true" });
  if (ticket !== latest || document.body.matches(".leaving") || page?.status !== 200 || !canShow(page)) return;
  history.replaceState(history.state, "", address);
  shownAddress = location.pathname + location.search;
  showPage(page);
}

/** @param {boolean} isLeaving */
function setLeaving(isLeaving) {
  clearTimeout(leavingTimer);
  document.body.classList.toggle("leaving", isLeaving);
  if (isLeaving) leavingTimer = setTimeout(() => setLeaving(false), LONGEST_LEAVING);
}

/** The Projects tab leads back to the project that was open, until the list of projects has been seen again. */
function rememberProject() {
  if (!element(document, '[data-part=tab][data-key="projects"][aria-current]')) return;
  if (element(document, "main[data-record]")) localStorage.setItem(LAST_PROJECT, location.pathname);
  else localStorage.removeItem(LAST_PROJECT);
}

/** `#ID` opens that record, and `#new` does what the add button does. */
async function openFromHash() {
  const name = location.hash.slice(1);
  if (!name) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (name === "new") return element(document, ".add-button")?.click();
  if (recordElements(document, name).length === 0 && /^[0-9a-f-]{36}$/.test(name)) await showWholeList();
  const [record] = recordElements(document, name);
  if (!record) return;
  closest(record, "details")?.setAttribute("open", "");
  document.body.classList.add("measured");
  record.scrollIntoView({ block: "center" });
  animate(record, [{ opacity: 0.3 }, { opacity: 1 }], 900);
  const sheet = own(record, ".row-main[data-edit]")[0]?.dataset.edit;
  if (sheet) openSheet(sheet, name);
}

async function showWholeList() {
  const more = element(document, "a.show-more");
  if (!(more instanceof HTMLAnchorElement)) return;
  const whole = new URL(more.href);
  whole.searchParams.set("limit", "all");
  await lengthen(whole.href);
}
