// A control's default value is what is saved. It differs from its value exactly while there is unsaved typing.
import { dayInWords } from "../page/today.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/** The forms whose typing is sent, and not lost, when they go out of sight. */
export const ADD_ROWS = 'form:is([data-is~=takes-lines], [data-kind="comment"])';

/** @param {unknown} node @returns {node is Control} */
export function isControl(node) {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement || node instanceof HTMLSelectElement;
}

/** @param {Control} control @returns {control is HTMLInputElement & { type: "checkbox" | "radio" }} */
export function isCheckable(control) {
  return control.type === "checkbox" || control.type === "radio";
}

/** @param {HTMLFormElement} form */
export function controlsOf(form) {
  return [...form.elements].filter(isControl).filter((control) => control.name !== "");
}

/** @param {Control} control */
export function savedValue(control) {
  if (!(control instanceof HTMLSelectElement)) return control.defaultValue;
  return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value ?? "";
}

/** @param {Control} control */
export function isChanged(control) {
  return isCheckable(control) ? control.checked !== control.defaultChecked : control.value !== savedValue(control);
}

/** @param {Control} control */
export function markSaved(control) {
  if (isCheckable(control)) control.defaultChecked = control.checked;
  else if (control.type !== "file") setValue(control, control.value);
}

/**
 * Shows a saved value. A checkbox takes "true" or "false"; a radio button is checked if the value is its own.
 * @param {Control} control @param {string} value @param {string} shown The text for an option that a menu lacks.
 */
export function setValue(control, value, shown = value) {
  if (control instanceof HTMLSelectElement) {
    if (![...control.options].some((option) => option.value === value)) {
      if (value === "") return;
      control.add(new Option(shown, value));
    }
    for (const option of control.options) option.defaultSelected = option.value === value;
    control.value = value;
  } else if (isCheckable(control)) {
    control.defaultChecked = value === (control.type === "radio" ? control.value : "true");
    control.checked = control.defaultChecked;
  } else {
    // In this order, since a new default would also replace untouched text, and lose the caret.
    if (control.value !== value) replaceText(control, value);
    if (control.defaultValue !== value) control.defaultValue = value;
  }
}

/** Keeps the caret by the same words when text arrives before or after it. @param {HTMLInputElement | HTMLTextAreaElement} control @param {string} text */
function replaceText(control, text) {
  const caret = control === document.activeElement ? control.selectionStart : null;
  const old = control.value;
  control.value = text;
  if (caret === null) return;
  const moved = text.startsWith(old.slice(0, caret)) ? caret : Math.max(0, caret + text.length - old.length);
  control.setSelectionRange(moved, moved);
}

/** What a person would call the control's value. @param {Control} control */
export function shownValue(control) {
  if (control.value === "") return "";
  if (control.dataset.message !== undefined) return control.dataset.message;
  if (control instanceof HTMLSelectElement) return control.selectedOptions[0].text;
  if (control.type === "radio") return control.getAttribute("aria-label") ?? control.parentElement?.textContent ?? "";
  return control.type === "date" ? dayInWords(control.value) : control.value;
}
