import { closest, element, newID, showStates } from "../dom.js";
import { saveTyping } from "../forms/autosave.js";
import { localFailure, showError } from "../forms/errors.js";
import { closeSheet } from "../forms/sheets.js";
import { offerUndo } from "../outbox/notices.js";
import { enqueue } from "../outbox/outbox.js";
import { fullestElement, recordID } from "../records.js";

/** Cuts the text that is open in two, at its cursor. @param {HTMLElement} target */
export function attach(target) {
  const form = /** @type {HTMLFormElement} */ (target);
  const { head, tail } = halves();
  const isReady = head !== "" && tail !== "";
  showStates(form, [isReady ? "ready" : "nowhere"]);
  element(form, "[data-part=tail]")?.append(`${tail.slice(0, 140).split("\n")[0]} …`);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const failure = localFailure(form);
    if (failure) return showError(form, failure);
    saveTyping();
    const change = isReady && enqueue(draftOfSplit(form));
    closeSheet();
    element(document, '[name="pane"][value="main"]')?.click();
    if (change) offerUndo(change);
  });
}

/** @param {string} name */
function field(name) {
  return /** @type {HTMLTextAreaElement} */ (element(document, `.text-page [name="${name}"]`));
}

function halves() {
  const { value: whole, selectionStart: cut } = field("body");
  // A line keeps its indent, but a cut between two words leaves no space.
  const tail = whole.slice(cut).replace(whole[cut - 1] === "\n" ? /^\s*\n/ : /^\s*\n|^ +/, "");
  return { whole, head: whole.slice(0, cut).trimEnd(), tail: tail.trimEnd() };
}

/** It is about two records, so it has a value for each: the new text's, then the old one's. @param {HTMLFormElement} form @returns {import("../outbox/outbox.js").Draft} */
function draftOfSplit(form) {
  const { whole, head, tail } = halves();
  const typed = new FormData(form);
  const [id, old, name] = [newID(), recordID(form) ?? "", String(typed.get("name"))];
  const row = fullestElement(old);
  return {
    effect: "update",
    kind: "document",
    address: `/documents/${old}/split`,
    records: [id, old],
    title: name,
    label: name,
    deed: form.dataset.message,
    shown: {},
    fields: [
      ["id", id],
      ["body", tail],
      ["body", head],
      ["body.base", whole],
      ["name", name],
      ["name", field("name").value],
      ["folderID", recordID(closest(row, "[data-list]")) ?? ""],
      ["before", recordID(row?.nextElementSibling ?? null) ?? "end"],
      ["before", id],
      ["folderName", String(typed.get("folderName"))],
    ],
  };
}
