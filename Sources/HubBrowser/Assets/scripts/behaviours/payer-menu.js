import { recordID } from "../records.js";
import { payersBeside } from "../rules/foresight.js";

/** Adds the payers that the page does not know, such as those that are still waiting. @param {HTMLElement} menu */
export function attach(menu) {
  addPayers(/** @type {HTMLSelectElement} */ (menu));
  tellShares(menu);
}

/** Shares that are being typed are drawn again only for a payer who is new. @param {HTMLElement} menu */
export function learn(menu) {
  const listed = menu.childElementCount;
  addPayers(/** @type {HTMLSelectElement} */ (menu));
  if (menu.childElementCount > listed) tellShares(menu);
}

/** @param {HTMLSelectElement} menu */
function addPayers(menu) {
  const project = /** @type {HTMLInputElement | null} */ (menu.form?.elements.namedItem("projectID") ?? null);
  for (const { id, name } of payersBeside(project?.value || (recordID(menu) ?? ""))) {
    const listed = [...menu.options].find(({ value }) => value === id);
    if (!listed) menu.add(new Option(name, id));
    else if (listed.text !== name) listed.text = name;
  }
}

/** @param {HTMLElement} menu */
function tellShares(menu) {
  menu.dispatchEvent(new Event("hub:payers", { bubbles: true }));
}
