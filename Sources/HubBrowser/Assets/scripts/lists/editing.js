import { copyTemplate, elements, is } from "../dom.js";
import { nameControls, own } from "../records.js";

let editing = false;

export function isEditing() {
  return editing;
}

/** In Edit mode a tap on a row that can be selected does that, and does not open it. @param {HTMLElement} link */
export function isSelecting(link) {
  return link.matches(".select-box ~ .row-main");
}

/** @param {boolean} isOn */
export function setEditing(isOn) {
  editing = isOn;
  document.body.classList.toggle("editing", isOn);
}

/** Rows get their tools only in Edit mode, which keeps them out of every page's HTML. @param {HTMLElement} page */
export function addEditTools(page) {
  if (!isEditing()) return;
  for (const row of elements(page, "[data-list] > [data-record]")) {
    const { list: kind, sorting } = row.parentElement?.dataset ?? {};
    for (const tool of copyTemplate(page, `[data-row="tools-${kind}"]`)) {
      if (tool instanceof HTMLInputElement) {
        if (!is(row, "readonly")) row.prepend(tool);
      } else if (sorting && sorting !== "across") {
        (own(row, "[data-part=tools-here]")[0] ?? row).append(tool);
      }
    }
    nameControls(row);
  }
}
