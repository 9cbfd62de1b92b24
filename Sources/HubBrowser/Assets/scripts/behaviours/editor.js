import { mark } from "../dom.js";

// A build that had no way to fetch the editor's library lacks it, and the plain field is then all there is.
const editor = await import("../editor/editor.js").catch(() => undefined);

/** @param {HTMLElement} field */
export function attach(field) {
  editor?.openEditor(/** @type {HTMLTextAreaElement} */ (field));
}

/** @param {HTMLElement} field */
export function update(field) {
  if (editor) field.removeAttribute("aria-label");
  else mark(field, "plain");
}
