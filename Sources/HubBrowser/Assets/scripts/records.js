import { closest, element, elements } from "./dom.js";
import { isControl, setValue } from "./forms/controls.js";

/** @param {Element | null} start The record's element or anything inside it. */
export function recordID(start) {
  return closest(start, "[data-record]")?.dataset.record;
}

/** @param {ParentNode} root @param {string} id */
export function recordElements(root, id) {
  return elements(root, `[data-record="${CSS.escape(id)}"]`);
}

/** What matches inside a record, but not inside the records that it holds. @param {HTMLElement} record @param {string} selector */
export function own(record, selector) {
  return elements(record, selector).filter((found) => found.closest("[data-record]") === record);
}

/**
 * A record's values as its form holds them, each with the text that the page shows for it.
 * @param {HTMLElement} record
 * @returns {Map<string, { value: string, shown: string }>}
 */
export function valuesOf(record) {
  const values = new Map();
  const list = closest(record, "[data-scope]");
  if (list) values.set(list.dataset.scope, { value: recordID(list) ?? "", shown: "" });
  for (const slot of own(record, "[data-field]")) {
    const shown = slot.textContent ?? "";
    if (!isControl(slot)) values.set(slot.dataset.field, { value: slot.dataset.value ?? shown, shown });
  }
  return values;
}

/** @param {HTMLElement} record @param {string} name @param {string} value @param {string} shown */
export function showValue(record, name, value, shown) {
  const slots = own(record, `[data-field="${CSS.escape(name)}"]`);
  // A row has no place for a value that it does not show, but its form must still be filled from it.
  if (slots.length === 0 && record.matches("[data-list] > *")) {
    slots.push(record.appendChild(Object.assign(document.createElement("span"), { hidden: true })));
    slots[0].dataset.field = name;
  }
  for (const slot of slots) {
    if (isControl(slot)) {
      setValue(slot, value, shown);
    } else {
      slot.dataset.value = value;
      // A row does not repeat what its list says already, such as its project.
      slot.textContent = record.parentElement?.closest(`[data-scope="${CSS.escape(name)}"]`) ? "" : shown;
    }
  }
}

/** The day of a repeat that a row shows, or nothing. @param {HTMLElement} row */
export function occurrenceOf(row) {
  return row.dataset.occurrence ?? "";
}

/**
 * Rows as they stand, for the lists of other pages that a change may bring them into.
 * @param {(HTMLElement | undefined)[]} rows @returns {(string | undefined)[]}
 */
export function likenessesOf(rows) {
  return rows.map((row) => {
    if (!row?.matches('[data-list="todo"] > *') || row.innerHTML.length > 20000) return undefined;
    const copy = /** @type {HTMLElement} */ (row.cloneNode(true));
    for (const passing of elements(copy, ".waiting-mark, .select-box, .tools")) passing.remove();
    for (const name of ["id", "style", "data-waiting"]) copy.removeAttribute(name);
    copy.classList.remove("dragging", "swiping", "swiped-far");
    return copy.outerHTML;
  });
}

/** A page may show a record in several places. Its row, if it has one, holds its values. @param {string} id */
export function fullestElement(id) {
  const all = recordElements(element(document, "#app") ?? document, id);
  return all.find((candidate) => candidate.matches("[data-list] > *")) ?? all.at(0);
}

/** As the page shows it. @param {string} id */
export function titleOf(id) {
  const [slot] = recordElements(document, id).flatMap((record) =>
    own(record, '[data-field="title"], [data-field="name"]'),
  );
  return slot?.textContent ?? "";
}

/** Gives the record's title to its ticks, which have no words of their own. @param {HTMLElement} record */
export function nameControls(record) {
  const title = own(record, '[data-field="title"], [data-field="name"]')[0]?.textContent ?? "";
  for (const control of own(record, ".tick:not([data-is~=named])")) control.setAttribute("aria-label", title);
}
