import { dismiss } from "../forms/sheets.js";
import { fullestElement, own, recordID } from "../records.js";

/** In a task's editor, it saves the task and presses the tick on its row. @param {HTMLElement} button */
export function attach(button) {
  button.addEventListener("click", () => dismiss() && tickOf(button)?.click());
}

/** @param {HTMLElement} button */
export function update(button) {
  const tick = tickOf(button);
  button.hidden = !tick;
  button.ariaPressed = String(tick?.matches(":checked") ?? false);
}

/** @param {HTMLElement} button */
function tickOf(button) {
  const row = fullestElement(recordID(button) ?? "");
  return row && own(row, "form > .tick")[0];
}
