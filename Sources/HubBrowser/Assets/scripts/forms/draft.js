import { closest, is, newID } from "../dom.js";
import { fullestElement, likenessesOf, occurrenceOf, recordID, titleOf } from "../records.js";
import { isChanged, isCheckable, savedValue, shownValue } from "./controls.js";

/** @import { Control } from "./controls.js" */
/** @import { Draft, Effect } from "../outbox/outbox.js" */

/**
 * The change that a form stands for. A new record carries the fields that are filled in, an edit those that changed.
 * @param {HTMLFormElement} form
 * @param {Control[]} controls
 * @param {HTMLElement | null} submitter
 * @returns {Draft}
 */
export function draftOf(form, controls, submitter = null) {
  const holder = recordID(form) ?? "";
  let effect = submitter?.dataset.write ?? form.dataset.write;
  let address = (submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "").replace(":id", holder);
  if (effect === "save") {
    effect = holder ? "update" : "create";
    if (holder) address += `/${holder}`;
  }
  const isNew = effect === "create";
  /** @type {Draft} */
  const draft = {
    effect: /** @type {Effect} */ (effect),
    kind: form.dataset.kind,
    deed: form.dataset.message,
    address,
    records: [isNew ? newID() : holder],
    fields: [],
    shown: {},
  };
  if (!isNew && draft.kind) draft.title = controls.find(({ name }) => name === "title")?.value;
  if (isNew) draft.fields.push(["id", draft.records[0]]);
  for (const control of controls) {
    if (control.type === "hidden") {
      if (control.value || !isNew) draft.fields.push([control.name, hiddenValue(control, holder)]);
    } else if (
      isNew
        ? control.value !== "" && (!isCheckable(control) || control.checked)
        : isChanged(control) || is(control, "always") || hasChangedCompanion(control, controls)
    )
      addControl(draft, control);
  }
  if (submitter instanceof HTMLButtonElement && submitter.name) draft.fields.push([submitter.name, submitter.value]);
  if (effect === "update")
    draft.likenesses = likenessesOf([closest(form, "[data-list] > *") ?? fullestElement(holder)]);
  draft.label = controls.find(({ name }) => ["title", "name"].includes(name))?.value || titleOf(draft.records[0]);
  return draft;
}

/** Makes it a change to each of those rows. @param {Draft} draft @param {HTMLElement[]} rows */
export function aimAtRows(draft, rows) {
  draft.records = rows.map((row) => recordID(row) ?? "");
  for (const row of rows) draft.fields.push(["ids", recordID(row) ?? ""], ["occurrence", occurrenceOf(row)]);
  draft.likenesses = likenessesOf(rows);
  draft.label = draft.records.map(titleOf).join(", ");
}

/** Makes one new record of each line, with an id of its own. @param {Draft} draft @param {string} name @param {string} text */
export function splitIntoLines(draft, name, text) {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  draft.address += "/lines";
  draft.records = lines.map(() => newID());
  draft.fields = draft.fields.filter((field) => !["id", name].includes(field[0]));
  delete draft.shown[name];
  for (const [index, line] of lines.entries()) draft.fields.push(["id", draft.records[index]], [name, line]);
}

/** @param {Control} control @param {string} holder */
function hiddenValue({ value }, holder) {
  return value === ":id" ? holder : value === ":new" ? newID() : value;
}

/** @param {Control} control @param {Control[]} controls */
function hasChangedCompanion(control, controls) {
  return controls.some((other) => other.name === control.dataset.goesWith && isChanged(other));
}

/** @param {Draft} draft @param {Control} control */
function addControl(draft, control) {
  const { name } = control;
  if (control instanceof HTMLInputElement && control.files) {
    addFile(draft, control, control.files[0]);
  } else if (isCheckable(control) && !control.hasAttribute("value")) {
    draft.fields.push([name, String(control.checked)]);
    draft.shown[name] = control.checked ? (control.closest("label")?.textContent.trim() ?? "") : "";
  } else if (!isCheckable(control) || control.checked) {
    draft.fields.push([name, control.value]);
    if (control.type !== "checkbox") draft.shown[name] = shownValue(control);
    if (is(control, "merges") && draft.effect === "update") draft.fields.push([`${name}.base`, savedValue(control)]);
    if (is(control, "splices")) draft.isSpliced = true;
  }
}

/** @param {Draft} draft @param {HTMLInputElement} control @param {File} file */
export function addFile(draft, control, file) {
  draft.fields.push([control.name, file]);
  draft.hasPhoto = control.accept.includes("image/");
}
