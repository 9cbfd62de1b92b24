import { animate, closest, element, is, on, word } from "../dom.js";
import { setEditing } from "../lists/editing.js";
import { askAboutFollowers } from "../lists/followers.js";
import { rowsOf } from "../lists/selection.js";
import { offerUndo, say } from "../outbox/notices.js";
import { discard, enqueue } from "../outbox/outbox.js";
import { TICK_PAUSE } from "../outbox/overlay.js";
import { outcomeOf } from "../outbox/sender.js";
import { LONG_TEXT } from "../outbox/splice.js";
import { furnishProject } from "../page/blank-project.js";
import { navigate } from "../page/navigation.js";
import { refreshAfter } from "../page/page.js";
import { addInline, addUnentered, pasteLines } from "./add-rows.js";
import { watchAutosave } from "./autosave.js";
import { controlsOf, isChanged, isCheckable, markSaved } from "./controls.js";
import { aimAtRows, draftOf, splitIntoLines } from "./draft.js";
import { clearErrors, localFailure, showError } from "./errors.js";
import { offerPurchase } from "./purchase.js";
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
    else if (form.reportValidity()) act(form, event.submitter);
  });
  on("change", "[data-is~=sends]", (sender) => sender.closest("form")?.requestSubmit());
  on("click", "form button[data-presets]:not([data-new])", fillFromButton);
  on("paste", "form[data-is~=takes-lines]", (form, event) => pasteLines(/** @type {HTMLFormElement} */ (form), event));
  on("input", "form:has(.field-error[data-is~=local])", clearErrors);
  on("change", ".tick:checked", (tick) => {
    animate(tick, [{ scale: 0.7 }, { scale: 1.2 }, { scale: 1 }], 300);
    // The ticked row stays in sight for a moment before it is folded away.
    refreshAfter(TICK_PAUSE);
  });
  // The page of a long text is long too, so it is not fetched again with each save.
  on("input", "textarea[data-is~=splices]", (area) => {
    if (/** @type {HTMLTextAreaElement} */ (area).textLength > LONG_TEXT) refreshAfter(4000);
  });
  watchAutosave(offerPurchase);
}

/** Its form takes those of its presets that it has fields for, as if they had been typed. @param {HTMLElement} button */
function fillFromButton(button) {
  const form = /** @type {HTMLFormElement} */ (button.closest("form"));
  const presets = new URLSearchParams(button.dataset.presets);
  for (const control of controlsOf(form).filter(({ name }) => presets.has(name))) {
    if (isCheckable(control)) control.checked = presets.get(control.name) === "true";
    else control.value = presets.get(control.name) ?? "";
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (is(form, "sends")) form.requestSubmit();
}

/** The sheet stays open until the server has had a moment to object, so that a mistake is mended in place. @param {HTMLFormElement} form */
async function saveSheet(form) {
  if (form.ariaBusy === "true") return;
  const failure = localFailure(form);
  if (failure) return showError(form, failure);
  const controls = controlsOf(form);
  addUnentered(closest(form, "dialog"));
  const draft = draftOf(form, controls);
  const fields = new Map(draft.fields);
  if (fields.has("lines")) splitIntoLines(draft, "title", String(fields.get("title")));
  if (draft.effect === "update" && !controls.some(isChanged) && !is(form, "sends-unchanged")) return closeSheet();

  form.ariaBusy = "true";
  const question = askAboutFollowers(draft);
  if (question) await question;
  const change = enqueue(draft);
  const outcome = await outcomeOf(change, () => form.isConnected);
  form.ariaBusy = null;
  if (outcome.failure) {
    discard(change.key);
    return showError(form, outcome.failure);
  }
  const isFurnished = draft.address === "/projects" && (await furnishProject(change));
  if (form.isConnected) closeSheet();
  const landing = draft.effect === "create" ? form.dataset.then : undefined;
  const lands = landing && (outcome.isSaved || isFurnished);
  if (lands) await navigate(landing.replace(":id", draft.records[0]));
  if (!lands || is(form, "undoes")) offerUndo(change);
}

/** A form that is only buttons: delete, pin, restore, or what to do with a selection. @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
async function act(form, submitter) {
  const controls = controlsOf(form);
  const draft = draftOf(form, controls, submitter);
  if (is(form, "takes-rows")) aimAtRows(draft, rowsOf(form));
  if (draft.records.length === 0) return;
  form.reset();
  controls.forEach(markSaved);
  if (closest(form, "[data-record]") instanceof HTMLDialogElement) closeSheet();
  offerPurchase(draft);
  if (is(form, "takes-rows")) setEditing(false);
  const question = askAboutFollowers(draft);
  if (question) await question;
  const change = enqueue(draft);
  // A page that is about the record that was deleted says where to go.
  const page = draft.effect === "remove" ? element(document, `[data-record="${draft.records[0]}"][data-then]`) : null;
  const destination = form.dataset.then ?? page?.dataset.then;
  if (destination) await navigate(destination, { replaces: true });
  if (!is(form, "quiet")) offerUndo(change);
}
