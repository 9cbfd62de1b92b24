import { closest, copyTemplate, elements, on } from "../dom.js";
import { offerUndo } from "../outbox/notices.js";
import { enqueue } from "../outbox/outbox.js";
import { render } from "../page/page.js";
import { nameControls, own, recordID } from "../records.js";

export function watchEditMode() {
  on("click", "[data-toggle-editing]", () => {
    document.body.toggleAttribute("data-editing");
    render();
  });
  on("click", "[data-move]", (button) => {
    const row = closest(button, "[data-record]");
    const isUp = button.dataset.move === "up";
    const neighbour = isUp ? row?.previousElementSibling : row?.nextElementSibling;
    if (row?.parentElement && neighbour)
      moveRow(row, row.parentElement, isUp ? neighbour : neighbour.nextElementSibling);
  });
}

export function isEditing() {
  return "editing" in document.body.dataset;
}

/** Rows get their tools only in Edit mode, which keeps them out of every page's HTML. @param {HTMLElement} page */
export function addEditTools(page) {
  if (!isEditing()) return;
  for (const row of elements(page, "[data-list] > [data-record]")) {
    const { list: kind, sorting } = row.parentElement?.dataset ?? {};
    for (const tool of copyTemplate(page, `[data-tools="${kind}"]`)) {
      if (tool instanceof HTMLInputElement) {
        tool.value = row.dataset.record ?? "";
        row.prepend(tool);
      } else if (sorting) {
        (own(row, "[data-tools-here]")[0] ?? row).append(tool);
      }
    }
    nameControls(row);
  }
}

/** @param {HTMLElement} row @param {HTMLElement} list @param {Element | null} successor Null for the end of the list. */
export function moveRow(row, list, successor) {
  const id = row.dataset.record ?? "";
  /** @type {[string, string][]} */
  const fields = [["before", recordID(successor) ?? "end"]];
  if (list !== row.parentElement && list.dataset.scope) fields.push([list.dataset.scope, recordID(list) ?? ""]);
  offerUndo(enqueue({ effect: "update", address: `${list.dataset.address}/${id}`, records: [id], fields, shown: {} }));
}
