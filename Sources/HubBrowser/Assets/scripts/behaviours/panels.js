// Chips that open panels of fields, and say what those fields hold.
import { closest, element, elements } from "../dom.js";
import { controlsOf, isCheckable, shownValue } from "../forms/controls.js";
import { ask } from "../rules/rules.js";

/** @import { Control } from "../forms/controls.js" */

/** What a menu or a row of choices holds when nothing has been chosen. */
const NOTHING = ["", "none", "never"];

/** @param {HTMLElement} group */
export function attach(group) {
  const form = /** @type {HTMLFormElement} */ (group.closest("form"));
  group.addEventListener("click", ({ target }) => {
    const chip = closest(target, "[data-part=chip]");
    if (!chip) return;
    const wanted = chip.ariaExpanded === "true" ? undefined : panelOf(chip);
    for (const other of elements(chip.parentElement, "[data-part=chip]"))
      panelOf(other)?.toggleAttribute("hidden", panelOf(other) !== wanted);
    update(group);
    wanted?.scrollIntoView({ block: "nearest" });
  });
  for (const type of ["input", "focusin"]) form.addEventListener(type, () => update(group));
}

export { update as learn };

/** @param {HTMLElement} group */
export function update(group) {
  const controls = controlsOf(/** @type {HTMLFormElement} */ (group.closest("form")));
  for (const chip of elements(group, "[data-part=chip]")) {
    chip.ariaExpanded = String(panelOf(chip)?.hidden === false);
    const names = chip.dataset.value?.split(" ") ?? [];
    const held = names.flatMap((name) => controls.filter((control) => control.name === name && isFilled(control)));
    const text = held.map((control) => inWords(control, controls)).join(" · ");
    const label = element(chip, "[data-part=held]");
    // Replacing the text under a finger would lose its tap.
    if (label && label.textContent !== text) label.textContent = text;
  }
}

/** @param {HTMLElement} chip */
function panelOf(chip) {
  return element(chip.closest("form"), `[data-part=panel][data-key="${chip.dataset.key}"]`);
}

/** @param {Control} control */
function isFilled(control) {
  return control.type !== "hidden" && !NOTHING.includes(control.value) && (!isCheckable(control) || control.checked);
}

/** @param {Control} control @param {Control[]} all */
function inWords(control, all) {
  if (control.type === "checkbox") return control.closest("label")?.textContent ?? "";
  if (control.name === "minutes") return ask(["length", control.value])[0]?.[0] || control.value;
  if (control.name === "daysBeforeTarget") return ask(["before", control.value])[0]?.[0] || control.value;
  return control.name === "estimate" ? priceInWords(control.value, all) : shownValue(control);
}

/** @param {string} typed It may name a currency of its own. @param {Control[]} all */
function priceInWords(typed, all) {
  const [quantity, currency] = ["quantity", "estimateCurrency"].map(
    (wanted) => all.find(({ name }) => name === wanted)?.value ?? "",
  );
  const price = /[\p{L}\p{Sc}]/u.test(typed) ? typed : `${typed} ${currency}`.trim();
  return ["", "1"].includes(quantity) ? price : `${quantity} × ${price}`;
}
