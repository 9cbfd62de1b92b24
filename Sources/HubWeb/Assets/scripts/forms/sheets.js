import { announce, copyTemplate, element, elements, on, word } from "../dom.js";
import { morphChildren } from "../page/morph.js";
import { nameControls, recordElements, recordID, showValue, valuesOf } from "../records.js";
import { saveTyping } from "./autosave.js";
import { controlsOf, isChanged, isControl, setValue } from "./controls.js";

/** @type {HTMLDialogElement | undefined} */
let sheet;

export function watchSheets() {
  on("click", "[data-new]", (button) => {
    openSheet(button.dataset.new ?? "");
    for (const [name, value] of new URLSearchParams(button.dataset.presets)) {
      const control = element(sheet, `[name="${name}"]`);
      if (isControl(control)) setValue(control, value);
    }
  });
  on("click", "[data-edit]", (opener, event) => {
    event.preventDefault();
    openSheet(opener.dataset.edit ?? "", recordID(opener));
  });
  on("click", "[data-close]", closeSheet);
  document.addEventListener("hub:render", showMirrors);
  addEventListener("beforeunload", (event) => hasTyping() && event.preventDefault());
}

/** @param {string} name @param {string} [id] The record to fill it from. Without one it makes a new record. */
export function openSheet(name, id) {
  const [dialog] = copyTemplate(document, `[data-sheet="${name}"]`);
  if (!(dialog instanceof HTMLDialogElement)) return;
  closeSheet();
  sheet = dialog;
  for (const unwanted of elements(dialog, `[data-when="${id ? "new" : "edit"}"]`)) unwanted.remove();
  for (const form of elements(dialog, "form")) form.setAttribute("novalidate", "");
  elements(dialog, 'select[name$="ID"]').forEach(addWaitingOptions);
  if (id) fill(dialog, id);
  elements(dialog, "select[data-options]").forEach(loadOptions);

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

  // Only what is inside an open dialog can be reached, and Undo must be.
  dialog.append(...elements(document, "#notices"));
  document.body.append(dialog);
  dialog.tabIndex = -1;
  dialog.showModal();
  // The keyboard comes up for a new record, but would only hide one that was opened to be read.
  (id ? dialog : (element(dialog, "textarea, input:not([type=hidden])") ?? dialog)).focus();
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
}

/** Closes the sheet, unless it holds typing that the person then wants to keep. Answers whether it is closed. */
export function dismiss() {
  if (!hasTyping() || confirm(word("discard"))) closeSheet();
  return !sheet;
}

function hasTyping() {
  const forms = /** @type {HTMLFormElement[]} */ (elements(sheet, "#sheet-form, form[data-lines]"));
  return forms.flatMap(controlsOf).some(isChanged);
}

/** A menu such as `checklistID` also offers the records of that kind that are still waiting. @param {HTMLElement} menu */
function addWaitingOptions(menu) {
  const kind = menu.getAttribute("name")?.replace(/ID$/, "");
  for (const row of elements(document, `[data-list="${kind}"] > [data-waiting]`)) {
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
  const form = element(dialog, 'form[data-write="save"]');
  if (!record || !(form instanceof HTMLFormElement)) return;
  const values = valuesOf(record);
  for (const control of controlsOf(form)) {
    const known = values.get(control.name);
    const keepsDefault = known?.value === "" && control.type === "radio";
    if (known && control.type !== "hidden" && !keepsDefault) setValue(control, known.value, known.shown || known.value);
  }
}

/** A page may show a record in several places. Its row, if it has one, holds its values. @param {string} id */
function fullestElement(id) {
  const all = recordElements(element(document, "#app") ?? document, id);
  return all.find((candidate) => candidate.matches("[data-list] > *")) ?? all.at(0);
}

/** A sheet can show a part of its record's element, such as its subtasks, and follows it as it changes. */
function showMirrors() {
  const record = fullestElement(sheet?.dataset.record ?? "");
  for (const mirror of elements(sheet, "[data-mirror]")) {
    const name = mirror.dataset.mirror;
    const source = element(record, `[data-list="${name}"], [data-mirrored="${name}"]`);
    const copies = new DocumentFragment();
    copies.append(...elements(source, ":scope > *").map((child) => mirrored(child, name)));
    if (record) morphChildren(mirror, copies);
  }
}

/** A copy of the element or, where the sheet has a row of its own for such records, that row. @param {HTMLElement} source @param {string | undefined} name */
function mirrored(source, name) {
  const [row] = copyTemplate(document, `[data-mirror-row="${name}"]`);
  if (!row) return source.cloneNode(true);
  row.dataset.record = source.dataset.record;
  for (const [field, { value, shown }] of valuesOf(source)) showValue(row, field, value, shown);
  nameControls(row);
  return row;
}

/** Offline, and with no copy kept, the menu just has the option that it came with. @param {HTMLElement} menu */
async function loadOptions(menu) {
  const response = await fetch(menu.dataset.options ?? "").catch(() => undefined);
  if (!response?.ok || response.redirected || !(menu instanceof HTMLSelectElement)) return;
  const fetched = new DOMParser().parseFromString(`<select>${await response.text()}</select>`, "text/html");
  const [saved, chosen] = [[...menu.options].find((option) => option.defaultSelected) ?? menu.options[0], menu.value];
  const options = [...fetched.querySelectorAll("option")];
  menu.replaceChildren(...(options.some(({ value }) => value === saved.value) ? options : [saved, ...options]));
  setValue(menu, saved.value);
  menu.value = chosen;
}
