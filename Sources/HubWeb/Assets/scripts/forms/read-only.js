import { element, elements } from "../dom.js";
import { controlsOf } from "./controls.js";

/** In a project that may only be viewed, locks every form but for what is marked `data-personal`. The server checks too. */
export function lockForViewer() {
  const sheet = element(document, "dialog");
  if (element(document, `main[data-readonly], [data-readonly][data-record="${sheet?.dataset.record}"]`))
    sheet?.setAttribute("data-readonly", "");
  for (const list of elements(document, "[data-readonly] [data-sorting]")) list.removeAttribute("data-sorting");
  for (const form of elements(document, "[data-readonly] form[data-write]:not([data-personal])")) {
    for (const control of controlsOf(/** @type {HTMLFormElement} */ (form))) {
      if ("personal" in control.dataset || control.type === "hidden") continue;
      if (control instanceof HTMLTextAreaElement) control.readOnly = true;
      else control.disabled = true;
    }
    for (const button of elements(form, "button:not([data-personal])")) button.setAttribute("disabled", "");
    for (const box of elements(form, "[data-source-line]")) box.setAttribute("disabled", "");
  }
}
