import { closest, element, elements } from "../dom.js";
import { dismiss, isBeside, openSheet } from "../forms/sheets.js";
import { stepRow } from "../lists/edit-mode.js";
import { isEditing } from "../lists/editing.js";
import { openSheetFor, selectedRows } from "../lists/selection.js";
import { remove } from "../lists/swipe.js";
import { own, recordElements, recordID } from "../records.js";

const ROW = "main [data-list] > [data-record]";

/** @type {Record<string, () => void>} */
const PAGE_KEYS = {
  n: () => element(document, ".add-button")?.click(),
  "/": () => {
    const search = element(document, "#search input");
    if (search) search.focus();
    else element(document, '[data-part=tab][data-key="search"]')?.click();
  },
  "?": () => openSheet("keys"),
};

/** They are about the task that has the focus, or in Edit mode those that are selected. @type {Record<string, (row: HTMLElement) => void>} */
const TASK_KEYS = {
  " ": (row) => own(row, ".tick, .counter")[0]?.click(),
  w: (row) => openSheetFor("when", targets(row)),
  m: (row) => openSheetFor("move", targets(row)),
  t: (row) => openSheetFor("add-tags", targets(row)),
  s: select,
  Delete: discard,
  Backspace: discard,
};

export function watchKeys() {
  document.addEventListener("keydown", (event) => {
    const act = event.defaultPrevented || event.isComposing ? undefined : actionFor(event);
    if (!act) return;
    event.preventDefault();
    act();
  });
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionFor(event) {
  // A letter goes by its place too, so that it works on a Cyrillic layout.
  const key =
    /^[^ -~]$/.test(event.key) && event.code.startsWith("Key") ? event.code.slice(3).toLowerCase() : event.key;
  if (event.metaKey || event.ctrlKey) return key === "k" ? () => dismiss() && openSheet("palette") : undefined;
  if (key === "Escape" && isBeside()) return dismiss;
  const isTyping = closest(event.target, "textarea, select, input:not([type=checkbox]), [contenteditable=true]");
  if (isTyping || closest(event.target, "dialog") || element(document, "dialog:modal")) return undefined;
  if (key === "Escape" && isEditing()) return toggleEditing;
  const row = closest(event.target, ROW);
  if (key === "ArrowUp" || key === "ArrowDown") {
    const isUp = key === "ArrowUp";
    if (event.altKey) return row ? () => stepRow(row, { isUp }) : undefined;
    return element(document, "main .todo") ? () => focusNeighbour(row, { isUp }) : undefined;
  }
  if (event.altKey) return undefined;
  const isOwnSpace = key === " " && closest(event.target, "input, button");
  if (row?.matches(".todo, .habit") && TASK_KEYS[key] && !isOwnSpace && !row.closest("[data-is~=readonly]"))
    return () => TASK_KEYS[key](row);
  return PAGE_KEYS[key];
}

/** @param {HTMLElement | null} row @param {{ isUp: boolean }} options */
function focusNeighbour(row, { isUp }) {
  const links = elements(document, `${ROW} > a.row-main`).filter((link) => link.checkVisibility());
  const place = links.findIndex((link) => link.parentElement === row);
  links[place < 0 ? 0 : place + (isUp ? -1 : 1)]?.focus();
}

/** @param {HTMLElement} row */
function targets(row) {
  return selectedRows().length > 0 ? selectedRows() : [row];
}

/** @param {HTMLElement} row */
function select(row) {
  if (!isEditing()) toggleEditing();
  const drawn = row.isConnected ? row : recordElements(document, recordID(row) ?? "")[0];
  own(drawn, ".select-box")[0]?.click();
}

/** @param {HTMLElement} row */
function discard(row) {
  if (selectedRows().length > 0) element(document, '.selection-bar [data-write="remove"]')?.click();
  else remove(row, "/todos");
}

function toggleEditing() {
  element(document, "[data-part=toggle-editing]")?.click();
}
