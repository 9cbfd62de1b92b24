import { announce, copyTemplate, element, elements, is, on, word } from "../dom.js";
import { isSelecting } from "../lists/editing.js";
import { withdrawToast } from "../outbox/notices.js";
import { morphChildren } from "../page/morph.js";
import { fullestElement, nameControls, recordID, showValue, valuesOf } from "../records.js";
import { unseenChanges } from "../rules/foresight.js";
import { saveTyping } from "./autosave.js";
import { ADD_ROWS, controlsOf, isChanged, isControl, setValue } from "./controls.js";

/** There is room for a sheet beside the page. */
const WIDE = "(min-width: 1100px)";

/** @type {HTMLDialogElement | undefined} */
let sheet;
/** @type {WeakSet<Element>} */
const typedIn = new WeakSet();
/** How many options each menu had once it had asked for the others. Drawing the page takes those away again. @type {WeakMap<Element, number>} */
const loadedCounts = new WeakMap();

export function watchSheets() {
  on("click", "[data-new]", (button) => {
    const source = is(button, "copies") ? recordID(button) : undefined;
    const copied = source && fullestElement(source);
    const presets = new Map([...(copied ? valuesOf(copied) : [])].map(([name, { value }]) => [name, value]));
    for (const [name, value] of new URLSearchParams(button.dataset.presets))
      presets.set(name, value.replace(":id", source ?? ""));
    if (dismiss()) openSheet(button.dataset.new ?? "", undefined, { presets });
  });
  on("click", "[data-edit]", (opener, event) => {
    event.preventDefault();
    if (isSelecting(opener) || (isBeside() && !dismiss())) return;
    openSheet(opener.dataset.edit ?? "", recordID(opener), {
      wantsKeyboard: is(opener, "keyboard") || !recordID(opener),
    });
  });
  on("click", "[data-part=close]", closeSheet);
  on("click", "[data-part=finish]", finish);
  // What a script has filled in is not typing, and is not asked about.
  on("input", "dialog form", (form) => typedIn.add(form));
  document.addEventListener("hub:render", showMirrors);
  document.addEventListener("hub:render", () => elements(document, "select[data-address]").forEach(loadOptions));
  addEventListener("beforeunload", (event) => hasTyping() && event.preventDefault());
}

/**
 * @param {string} name
 * @param {string} [id] The record to fill it from. Without one it makes a new record.
 * @param {{ presets?: Map<string, string>, wantsKeyboard?: boolean, keepsUndo?: boolean }} options
 */
export function openSheet(name, id, { presets = new Map(), wantsKeyboard = !id, keepsUndo = false } = {}) {
  const [dialog] = copyTemplate(document, `[data-sheet="${name}"]`);
  if (!(dialog instanceof HTMLDialogElement)) return;
  closeSheet();
  sheet = dialog;
  for (const unwanted of elements(dialog, id ? "[data-is~=only-new]" : "[data-is~=only-edit]")) unwanted.remove();
  for (const form of elements(dialog, "form")) form.setAttribute("novalidate", "");
  elements(dialog, 'select[name$="ID"]').forEach(addWaitingOptions);
  dialog.dataset.key = name;
  if (id) fill(dialog, id);
  else setValues(dialog, new Map([...presets].map(([field, value]) => [field, { value, shown: value }])));
  if (presets.has("title")) element(dialog, ".fold")?.setAttribute("open", "");

  // A press that starts in a field and ends on the backdrop is a selection of text, not a wish to close.
  let isPressOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    const { top, right, bottom, left } = dialog.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    isPressOutside = event.target === dialog && (y < top || x > right || y > bottom || x < left);
  });
  dialog.addEventListener("click", () => isPressOutside && dismiss());
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    dismiss();
  });
  dialog.addEventListener("close", () => sheet === dialog && closeSheet());

  document.body.append(dialog);
  dialog.tabIndex = -1;
  if (id && is(dialog, "beside") && matchMedia(WIDE).matches) {
    dialog.show();
  } else {
    // The last action's Undo would look as if it were this sheet's.
    if (!keepsUndo) withdrawToast();
    // Only what is inside a modal dialog can be reached, and Undo must be.
    dialog.append(...elements(document, "#notices"));
    dialog.showModal();
  }
  // The keyboard comes up for a new record, but would only hide one that was opened to be read.
  ((wantsKeyboard && element(dialog, "textarea, input:not([type=hidden])")) || dialog).focus();
  announce("hub:render");
}

export function closeSheet() {
  if (!sheet) return;
  const dialog = sheet;
  if (dialog.contains(document.activeElement) && isControl(document.activeElement)) document.activeElement.blur();
  saveTyping();
  sheet = undefined;
  document.body.append(...elements(dialog, "#notices"));
  dialog.close();
  dialog.remove();
  // What opened it is gone if the change has moved its row to another list.
  const row = fullestElement(dialog.dataset.record ?? "");
  if (document.activeElement === document.body && row?.matches("[data-list] > *"))
    element(row, "a[href], button")?.focus({ preventScroll: true });
}

/** Closes the sheet, saving it if it is of that sort, unless it holds typing that must be mended or that the person then wants to keep. Answers whether it is closed. */
export function dismiss() {
  if (sheet?.dataset.record && is(sheet, "beside") && !is(sheet, "readonly")) {
    /** @type {HTMLFormElement | null} */ (element(sheet, "#sheet-form"))?.requestSubmit();
    if (!element(sheet, "#sheet-form .field-error")) closeSheet();
  } else if (!hasTyping() || confirm(word("discard"))) {
    closeSheet();
  }
  return !sheet;
}

/** "Done" under a field that was filled in means what the field's own button does. */
function finish() {
  for (const form of /** @type {HTMLFormElement[]} */ (elements(sheet, "form[data-write]"))) {
    const buttons = elements(form, 'button:not([type="button"])');
    if (typedIn.has(form) && buttons.length === 1 && controlsOf(form).some(isChanged)) form.requestSubmit(buttons[0]);
  }
  if (!element(sheet, ".field-error")) closeSheet();
}

/** Whether the open sheet leaves the page usable. */
export function isBeside() {
  return sheet !== undefined && !sheet.matches(":modal");
}

function hasTyping() {
  const forms = /** @type {HTMLFormElement[]} */ (elements(sheet, `#sheet-form, ${ADD_ROWS}`));
  return forms.some((form) => typedIn.has(form) && controlsOf(form).some(isChanged));
}

/** A menu such as `checklistID` also offers the records of that kind that the server's page does not have yet. @param {HTMLElement} menu */
function addWaitingOptions(menu) {
  const kind = menu.getAttribute("name")?.replace(/ID$/, "");
  const unseen = unseenChanges(element(document, "#app") ?? menu).flatMap(({ records }) => records);
  const rows = elements(document, `[data-list="${kind}"] > [data-record]`);
  for (const row of rows.filter(({ dataset }) => dataset.waiting || unseen.includes(dataset.record ?? ""))) {
    const values = valuesOf(row);
    const isListed = element(menu, `[value="${row.dataset.record}"]`);
    if (!isListed) menu.append(new Option((values.get("title") ?? values.get("name"))?.value, row.dataset.record));
  }
}

/** @param {HTMLDialogElement} dialog @param {string} id */
function fill(dialog, id) {
  dialog.dataset.record = id;
  element(dialog, ".fold")?.setAttribute("open", "");
  for (const link of elements(dialog, 'a[href*=":id"]'))
    link.setAttribute("href", link.getAttribute("href")?.replace(":id", id) ?? "");
  const record = fullestElement(id);
  if (record) setValues(dialog, valuesOf(record));
}

/** A hidden field takes a value only if it has none of its own. @param {HTMLDialogElement} dialog @param {ReturnType<typeof valuesOf>} values */
function setValues(dialog, values) {
  for (const label of elements(dialog, "[data-shows]"))
    label.textContent = values.get(label.dataset.shows ?? "")?.shown ?? "";
  const form = element(dialog, 'form[data-write="save"]');
  for (const control of form instanceof HTMLFormElement ? controlsOf(form) : []) {
    const known = values.get(control.name);
    const keepsDefault =
      control.type === "hidden" ? control.value !== "" : known?.value === "" && control.type === "radio";
    if (known && !keepsDefault && !is(control, "fresh")) setValue(control, known.value, known.shown || known.value);
  }
}

/** A sheet can show a part of its record's element, such as its subtasks, and follows it as it changes. */
function showMirrors() {
  const record = fullestElement(sheet?.dataset.record ?? "");
  for (const mirror of elements(sheet, "[data-mirror]")) {
    const name = mirror.dataset.mirror;
    const source = element(record, `[data-list="${name}"], [data-part="${name}"]`);
    const copies = new DocumentFragment();
    copies.append(...elements(source, ":scope > *").map((child) => mirrored(child, name)));
    if (record) morphChildren(mirror, copies);
  }
}

/** A copy of the element or, where the sheet has a row of its own for such records, that row. @param {HTMLElement} source @param {string | undefined} name */
function mirrored(source, name) {
  const [row] = copyTemplate(document, `[data-row="mirrored-${name}"]`);
  if (!row) return source.cloneNode(true);
  row.dataset.record = source.dataset.record;
  for (const [field, { value, shown }] of valuesOf(source)) showValue(row, field, value, shown);
  nameControls(row);
  return row;
}

/** Offline, and with no copy kept, the menu just has the options that it came with. @param {HTMLElement} menu */
async function loadOptions(menu) {
  if (loadedCounts.get(menu) === menu.childElementCount) return;
  loadedCounts.set(menu, menu.childElementCount);
  const response = await fetch(menu.dataset.address ?? "").catch(() => undefined);
  if (!response?.ok || response.redirected || !(menu instanceof HTMLSelectElement)) return;
  const fetched = new DOMParser().parseFromString(`<select>${await response.text()}</select>`, "text/html");
  const known = new Map([...menu.options].map((option) => [option.value, option]));
  for (const { text, value } of fetched.querySelectorAll("option")) {
    const option = known.get(value);
    if (!option) menu.add(new Option(text, value));
    // A record that was known only by its id gets its name.
    else if (option.text === value && menu.name.endsWith("ID")) option.text = text;
  }
  loadedCounts.set(menu, menu.childElementCount);
}
