// The last row of a list, in which the next record is typed.
import { elements } from "../dom.js";
import { offerUndo } from "../outbox/notices.js";
import { discard, enqueue } from "../outbox/outbox.js";
import { outcomeOf } from "../outbox/sender.js";
import { ADD_ROWS, controlsOf } from "./controls.js";
import { draftOf, splitIntoLines } from "./draft.js";
import { showError } from "./errors.js";

/** Adds what was typed in a list's last row without Enter, before it goes out of sight. @param {ParentNode | null} root */
export function addUnentered(root) {
  for (const form of elements(root, ADD_ROWS)) addInline(/** @type {HTMLFormElement} */ (form), { isLeaving: true });
}

/** The field is emptied at once for the next one. If the server objects, the text comes back. @param {HTMLFormElement} form */
export async function addInline(form, { isLeaving = false } = {}) {
  const controls = controlsOf(form);
  const field = controls.find(({ type }) => type !== "hidden");
  if (!field || field.value.trim() === "") return;
  const text = field.value;
  const draft = draftOf(form, controls);
  empty(field);
  const change = enqueue(draft);
  if (isLeaving) return;
  field.scrollIntoView({ block: "nearest" });
  const { failure } = await outcomeOf(change, () => form.isConnected && field.value === "");
  if (!failure) return;
  discard(change.key);
  field.value = text;
  showError(form, failure);
}

/** @param {HTMLFormElement} form @param {ClipboardEvent} event */
export function pasteLines(form, event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (!/[\r\n]/.test(pasted.trim())) return;
  event.preventDefault();
  const text = field.value.slice(0, field.selectionStart ?? 0) + pasted + field.value.slice(field.selectionEnd ?? 0);
  empty(field);
  const draft = draftOf(form, controlsOf(form));
  splitIntoLines(draft, field.name, text);
  offerUndo(enqueue(draft));
}

/** Whatever follows the field, such as quick add's chips, hears of it. @param {HTMLElement & { value: string }} field */
function empty(field) {
  field.value = "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
