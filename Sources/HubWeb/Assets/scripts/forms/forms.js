import { animate, closest, element, elements, newID, on, word } from "../dom.js";
import { offerUndo, say } from "../outbox/notices.js";
import { discard, enqueue } from "../outbox/outbox.js";
import { outcomeOf } from "../outbox/sender.js";
import { navigate } from "../page/navigation.js";
import { refreshAfter } from "../page/page.js";
import { watchAutosave } from "./autosave.js";
import { controlsOf, isChanged, markSaved } from "./controls.js";
import { draftOf } from "./draft.js";
import { clearErrors, localFailure, showError } from "./errors.js";
import { offerPurchase, withRest } from "./purchase.js";
import { closeSheet } from "./sheets.js";

/** Sends every form that has `data-write` through the outbox. */
export function watchForms() {
  on("submit", "form", (target, event) => {
    const form = /** @type {HTMLFormElement} */ (target);
    const isWrite = "write" in form.dataset;
    if (form.dataset.confirm && !confirm(form.dataset.confirm)) return event.preventDefault();
    if (form.method === "post" && !navigator.onLine) {
      event.preventDefault();
      say(word("needs-server"));
    }
    if (!isWrite) return;
    event.preventDefault();
    if ("autosave" in form.dataset) return;
    if (form.dataset.write === "save") saveSheet(form);
    else if (form.dataset.write === "create") addInline(form);
    else act(form, event.submitter);
  });
  on("change", "form[data-sends]", (form) => /** @type {HTMLFormElement} */ (form).requestSubmit());
  on("change", "select[data-sends]", (menu) => /** @type {HTMLSelectElement} */ (menu).form?.requestSubmit());
  on("paste", "form[data-lines]", (form, event) => pasteLines(/** @type {HTMLFormElement} */ (form), event));
  on("input", "form:has(.field-error[data-local])", clearErrors);
  on("change", ".tick:checked", (tick) => {
    animate(tick, [{ scale: 0.7 }, { scale: 1.2 }, { scale: 1 }], 300);
    // The ticked row stays in sight for a moment before it is folded away.
    refreshAfter(700);
  });
  watchAutosave();
}

/** The sheet stays open until the server has had a moment to object, so that a mistake is mended in place. @param {HTMLFormElement} form */
async function saveSheet(form) {
  if (form.ariaBusy === "true") return;
  const failure = localFailure(form);
  if (failure) return showError(form, failure);
  const controls = controlsOf(form);
  addUnentered(closest(form, "dialog"));
  const draft = draftOf(form, controls);
  if (draft.effect === "update" && !controls.some(isChanged) && !("sendsUnchanged" in form.dataset))
    return closeSheet();

  form.ariaBusy = "true";
  const change = enqueue(withRest(draft, form));
  const outcome = await outcomeOf(change, () => form.isConnected);
  form.ariaBusy = null;
  if (outcome.failure) {
    discard(change.key);
    return showError(form, outcome.failure);
  }
  if (form.isConnected) closeSheet();
  const landing = draft.effect === "create" ? form.dataset.lands : undefined;
  const lands = landing && outcome.isSaved;
  if (lands) await navigate(landing.replace(":id", draft.records[0]));
  if (!lands || "undoes" in form.dataset) offerUndo(change);
}

/** Adds what was typed in a list's last row without Enter, before it goes out of sight. @param {ParentNode | null} root */
export function addUnentered(root) {
  for (const form of elements(root, "form[data-lines]"))
    addInline(/** @type {HTMLFormElement} */ (form), { isLeaving: true });
}

/** The field is emptied at once for the next one. If the server objects, the text comes back. @param {HTMLFormElement} form */
async function addInline(form, { isLeaving = false } = {}) {
  const controls = controlsOf(form);
  const field = controls.find(({ type }) => type !== "hidden");
  if (!field || field.value.trim() === "") return;
  const text = field.value;
  const draft = draftOf(form, controls);
  field.value = "";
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
function pasteLines(form, event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (!/[\r\n]/.test(pasted.trim())) return;
  event.preventDefault();
  const text = field.value.slice(0, field.selectionStart ?? 0) + pasted + field.value.slice(field.selectionEnd ?? 0);
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  field.value = "";
  const draft = draftOf(form, controlsOf(form));
  draft.address = form.dataset.lines ?? "";
  draft.records = lines.map(() => newID());
  draft.fields = draft.fields.filter(([name]) => name !== "id");
  for (const [index, line] of lines.entries()) draft.fields.push(["id", draft.records[index]], [field.name, line]);
  offerUndo(enqueue(draft));
}

/** A form that is only buttons: delete, pin, restore, or what to do with a selection. @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
async function act(form, submitter) {
  const controls = controlsOf(form);
  const draft = draftOf(form, controls, submitter);
  form.reset();
  controls.forEach(markSaved);
  if (closest(form, "[data-record]") instanceof HTMLDialogElement) closeSheet();
  offerPurchase(draft);
  const change = enqueue(draft);
  // A page that is about the record that was deleted says where to go.
  const page = draft.effect === "remove" ? element(document, `[data-record="${draft.records[0]}"][data-then]`) : null;
  const destination = form.dataset.then ?? page?.dataset.then;
  if (destination) await navigate(destination, { replaces: true });
  if (!("quiet" in form.dataset)) offerUndo(change);
}
