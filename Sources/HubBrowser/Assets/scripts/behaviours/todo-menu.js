import { element } from "../dom.js";
import { recordID } from "../records.js";
import { todosBeside } from "../rules/foresight.js";

/** The page names only a long project's first tasks. The others come from its ledger, once the menu is wanted. @param {HTMLElement} target */
export function attach(target) {
  const menu = /** @type {HTMLSelectElement} */ (target);
  for (const type of ["pointerdown", "focus"]) menu.addEventListener(type, () => complete(menu));
}

/** @param {HTMLSelectElement} menu */
function complete(menu) {
  const listed = new Set([...menu.options].map(({ value }) => value));
  const others = todosBeside(recordID(element(document, "main")) ?? "").filter(({ id }) => !listed.has(id));
  for (const { id, title } of others.sort((a, b) => Number(b.isOpen) - Number(a.isOpen)))
    menu.add(new Option(title, id));
}
