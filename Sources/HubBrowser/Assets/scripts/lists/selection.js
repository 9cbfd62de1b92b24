// What is done to rows without opening them: to one, to those selected in Edit mode, or to all of a section.
import { closest, element, elements, on } from "../dom.js";
import { dismiss, isBeside, openSheet } from "../forms/sheets.js";
import { occurrenceOf, own, recordID } from "../records.js";
import { isSelecting } from "./editing.js";

const ROW = ':is([data-list="todo"], [data-list="guest"]) > [data-record]';

/** Those that the open sheet is about. @type {HTMLElement[]} */
let chosen = [];

export function watchSelection() {
  on("click", "[data-part=when]", (button) =>
    openSheetFor("when", [/** @type {HTMLElement} */ (closest(button, "[data-record]"))]),
  );
  on("click", "[data-part=for-rows]", (button) => openSheetFor(button.dataset.key ?? "", selectedRows()));
  on("click", `${ROW} > a.row-main`, (link, event) => {
    if (!isSelecting(link)) return;
    event.preventDefault();
    own(/** @type {HTMLElement} */ (link.parentElement), ".select-box")[0]?.click();
  });
}

export function selectedRows() {
  return elements(document, `${ROW}:has(> .select-box:checked)`);
}

/** @param {string} name @param {HTMLElement[]} rows */
export function openSheetFor(name, rows) {
  if (rows.length === 0 || (isBeside() && !dismiss())) return;
  chosen = rows;
  openSheet(name, recordID(rows[0]), { wantsKeyboard: name === "add-tags" });
  if (rows.every(occurrenceOf)) element(document, "dialog")?.setAttribute("data-look", "repeating");
}

/** The rows that a form with the flag `takes-rows` is about. @param {HTMLFormElement} form */
export function rowsOf(form) {
  const section = closest(form, "section");
  const rows = closest(form, "dialog") ? chosen : section ? elements(section, ROW) : selectedRows();
  return rows.filter((row) => !row.closest("[data-is~=readonly]"));
}
