import { recordID } from "../records.js";
import { payersBeside } from "../rules/foresight.js";

/** Adds the payers that the page does not know, such as those that are still waiting. @param {HTMLElement} target */
export function attach(target) {
  const menu = /** @type {HTMLSelectElement} */ (target);
  const project = /** @type {HTMLInputElement | null} */ (menu.form?.elements.namedItem("projectID") ?? null);
  for (const { id, name } of payersBeside(project?.value || (recordID(menu) ?? ""))) {
    const listed = [...menu.options].find(({ value }) => value === id);
    if (listed) listed.text = name;
    else menu.add(new Option(name, id));
  }
  menu.dispatchEvent(new Event("hub:payers", { bubbles: true }));
}
