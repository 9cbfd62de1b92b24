import { closest, elements, on } from "../dom.js";
import { offerUndo } from "../outbox/notices.js";
import { enqueue } from "../outbox/outbox.js";
import { render } from "../page/page.js";
import { likenessesOf, occurrenceOf, recordID, titleOf } from "../records.js";
import { isEditing, setEditing } from "./editing.js";
import { askAboutFollowers } from "./followers.js";

export function watchEditMode() {
  on("click", "[data-part=toggle-editing]", () => {
    setEditing(!isEditing());
    render();
  });
  on("click", "[data-part=move]", (button) => {
    const row = closest(button, "[data-record]");
    if (row) stepRow(row, { isUp: button.dataset.key === "up" });
  });
  // A step's buttons are there only while it has the focus, which Safari would take away before the click.
  on("mousedown", ".subtask button", (_, event) => event.preventDefault());
}

/** One place up or down. From the end of a list that has presets it goes on to the next. @param {HTMLElement} row @param {{ isUp: boolean }} options */
export function stepRow(row, { isUp }) {
  const list = row.parentElement;
  if (!list?.dataset.sorting) return;
  const neighbour = isUp ? row.previousElementSibling : row.nextElementSibling;
  if (neighbour && list.dataset.sorting !== "across")
    return moveRow(row, list, isUp ? neighbour : neighbour.nextElementSibling);
  const lists = elements(document, "[data-sorting][data-presets]");
  const next = lists.includes(list) ? lists[lists.indexOf(list) + (isUp ? -1 : 1)] : undefined;
  if (next) moveRow(row, next, isUp ? null : next.firstElementChild);
}

/** @param {HTMLElement} row @param {HTMLElement} list @param {Element | null} successor Null for the end of the list. */
export function moveRow(row, list, successor) {
  const id = row.dataset.record ?? "";
  /** @type {[string, string][]} */
  const fields = [];
  if (list.dataset.sorting !== "across") fields.push(["before", successor ? (recordID(successor) ?? "end") : "end"]);
  if (list !== row.parentElement && list.dataset.scope) fields.push([list.dataset.scope, recordID(list) ?? ""]);
  if (list.dataset.presets && list.dataset.presets !== row.parentElement?.dataset.presets)
    fields.push(...new URLSearchParams(list.dataset.presets), ["occurrence", occurrenceOf(row)]);
  if (fields.length === 0) return;
  const address = `${list.dataset.address}/${id}`;
  const likenesses = likenessesOf([row]);
  sendMove({ effect: "update", address, records: [id], fields, shown: {}, likenesses, label: titleOf(id) });
}

/** @param {import("../outbox/outbox.js").Draft} draft */
export async function sendMove(draft) {
  const question = askAboutFollowers(draft);
  if (question) await question;
  offerUndo(enqueue(draft));
}
