import { closest, elements, is, mark, word } from "../dom.js";
import { controlsOf } from "./controls.js";

/** @import { Failure } from "../outbox/outbox.js" */

let count = 0;

/** Puts the message beside its field, or else at the top of the form. @param {HTMLFormElement} form @param {Failure} failure */
export function showError(form, failure) {
  clearErrors(form);
  const message = Object.assign(document.createElement("p"), {
    className: "field-error",
    textContent: failure.message,
  });
  count += 1;
  message.id = `field-error-${count}`;
  message.role = "alert";
  mark(message, "local");
  const control = controlsOf(form).find(({ name, type }) => name === failure.field && type !== "hidden");
  if (!control) return form.prepend(message);
  closest(control, "details")?.setAttribute("open", "");
  for (const panel of elements(form, "[data-part=panel]")) panel.hidden = !panel.contains(control);
  (closest(control, ".pair") ?? closest(control, ".field, label") ?? control).after(message);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", message.id);
  control.focus();
}

/** @param {HTMLElement} form */
export function clearErrors(form) {
  for (const message of elements(form, ".field-error")) message.remove();
  for (const control of elements(form, "[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
}

/** What is wrong that only the browser can know, or can tell offline: a blank, a date half typed, a file too large to send. @param {HTMLFormElement} form @returns {Failure | undefined} */
export function localFailure(form) {
  for (const control of controlsOf(form)) {
    if (is(control, "required") && control.value.trim() === "") return { field: control.name, message: word("blank") };
    const { badInput, customError } = control.validity;
    if (badInput || customError) return { field: control.name, message: control.validationMessage };
    if (control instanceof HTMLInputElement && (control.files?.[0]?.size ?? 0) > Number(word("most-bytes"))) {
      return { field: control.name, message: word("too-large") };
    }
  }
}
