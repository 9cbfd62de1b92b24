// Lays the outbox over a page, fresh or kept, so that a change shows before the server has it. It knows no feature.
import { closest, copyTemplate, element, elements, is, mark, pageFacts, parsed, word } from "../dom.js";
import { nameControls, own, recordElements, recordID, showValue, valuesOf } from "../records.js";
import { foreseenSlots, understoodSlots } from "../rules/foresight.js";

/** @import { Slot } from "../rules/foresight.js" */
/** @import { Change } from "./outbox.js" */

/** A row that is ticked stays in sight for so long before it is folded away. */
export const TICK_PAUSE = 700;

/**
 * @param {HTMLElement} page A copy of the server's `#app`.
 * @param {readonly Change[]} changes
 * @param {string[]} touched The records for which the rules have worked out new values.
 */
export function layOver(page, changes, touched) {
  const { cursor } = pageFacts(page);
  const unseen = changes.filter(
    ({ state, effect, ...change }) =>
      // A refused change that was typed stays in sight, to be corrected.
      state === "waiting" ||
      (change.cursor ?? 0) > cursor ||
      (state === "refused" && (effect === "create" || change.isTyping || change.failure?.field)),
  );
  const undone = new Set(changes.map(({ undoes }) => undoes));
  for (const change of unseen.filter(({ key }) => !undone.has(key))) {
    // What else it makes, such as further instalments, goes by its record's id and a number.
    const extras = change.effect === "create" ? touched.filter((id) => id.startsWith(`${change.records[0]} `)) : [];
    for (const [index, id] of [...change.records, ...extras].entries())
      lay(page, change, id, valuesFor(change, index), change.likenesses?.[index]);
  }
  const justTicked = unseen.filter(
    ({ fields, madeAt }) => new Map(fields).has("done") && Math.abs(Date.now() - madeAt) < TICK_PAUSE,
  );
  const resting = new Set(justTicked.flatMap(({ records }) => records));
  // Rows join their new lists in the order in which they were changed.
  const changed = unseen.flatMap(({ records }) => records).filter((id) => touched.includes(id));
  for (const id of new Set([...changed, ...touched])) {
    completeRows(page, id);
    for (const record of recordElements(page, id)) {
      const slots = foreseenSlots(id, record.dataset.occurrence);
      const values = valuesIn(slots);
      showSlots(record, slots);
      if (values.has("group") && !resting.has(id) && record.matches("[data-list] > *")) move(page, record, values);
    }
  }
}

/** @param {HTMLElement} page @param {Change} change @param {string} id @param {Map<string, string>} values @param {string} [likeness] */
function lay(page, change, id, values, likeness) {
  if (likeness) bringRow(page, id, likeness);
  // A field such as `todoID` may name the row that holds the record's list.
  for (const [name, value] of [["ID", id], ...values]) if (name.endsWith("ID")) completeRows(page, value);
  // A page has the record already if it was the answer that got lost, not the request.
  if (recordElements(page, id).length === 0 && !likeness)
    addRow(page, change, id, new Map([...values, ...valuesIn(foreseenSlots(id))]));
  for (const record of recordElements(page, id)) {
    apply(page, record, change, values);
    if (change.effect === "create") showSlots(record, understoodSlots(id));
    nameControls(record);
  }
}

/** @param {Slot[]} slots */
function valuesIn(slots) {
  return new Map(slots.map(({ name, value }) => [name, value]));
}

/** @param {HTMLElement} record @param {Slot[]} slots */
function showSlots(record, slots) {
  for (const { name, value, shown, style } of slots) {
    showValue(record, name, value, shown);
    for (const slot of style ? own(record, `span[data-field="${name}"]`) : []) slot.className = style;
  }
}

/** Gives a record's rows the empty parts that the server left out. @param {HTMLElement} page @param {string} id */
function completeRows(page, id) {
  for (const row of recordElements(page, id)) {
    const [whole] = copyTemplate(page, `[data-row="${row.parentElement?.dataset.list}"][data-is~=completes]`);
    if (whole) addMissingParts(row, whole);
  }
}

/** @param {Element} part @param {Element} whole */
function addMissingParts(part, whole) {
  const nameOf = (/** @type {Element} */ node) => node.getAttribute("data-field") ?? node.localName + node.className;
  /** @type {Element | undefined} */
  let previous;
  for (const wanted of [...whole.children]) {
    const found = [...part.children].find((child) => nameOf(child) === nameOf(wanted));
    // What a row is ticked with is its own: a counter, or nothing once a repeat has ended.
    if (wanted instanceof HTMLFormElement) {
      previous = found ?? part.firstElementChild ?? undefined;
      continue;
    }
    if (found) addMissingParts(found, wanted);
    else if (previous) previous.after(wanted);
    else part.prepend(wanted);
    previous = found ?? wanted;
  }
}

/** A name that comes once for each record gives each its own value. @param {Change} change @param {number} index */
function valuesFor(change, index) {
  /** @type {Map<string, string>} */
  const values = new Map();
  for (const name of new Set(change.fields.map(([name]) => name))) {
    const given = change.fields.filter((field) => field[0] === name);
    const [, value] = given[index] ?? given[0];
    if (typeof value === "string" && !name.endsWith(".base")) values.set(name, value);
  }
  return values;
}

/** @param {HTMLElement} page @param {Change} change @param {string} id @param {Map<string, string>} values */
function addRow(page, change, id, values) {
  const list = listFor(page, change.kind, values);
  const [row] = list ? copyTemplate(page, `[data-row="${change.kind}"]`) : [];
  const joins = change.effect === "create" || (change.title && list?.dataset.scope);
  if (!list || !row || !joins) return;
  row.dataset.record = id;
  if (!change.records.includes(id)) mark(row, "readonly");
  for (const link of elements(row, '[href*=":id"]'))
    link.setAttribute("href", link.getAttribute("href")?.replace(":id", id) ?? "");
  if (change.title) showValue(row, "title", change.title, change.title);
  join(list, row, values);
}

/** A row from another page joins the list that the rules now give it, if this page has one. @param {HTMLElement} page @param {string} id @param {string} likeness */
function bringRow(page, id, likeness) {
  const row = element(parsed(likeness), "li");
  const { occurrence } = row?.dataset ?? {};
  const values = valuesIn(foreseenSlots(id, occurrence));
  const list = values.has("group") ? listFor(page, "todo", values) : undefined;
  // Only lists of single days show a repeat more than once.
  const twins = recordElements(page, id).filter(
    (other) => !list?.dataset.presets || other.dataset.occurrence === occurrence,
  );
  if (row && list?.dataset.group && twins.length === 0) join(list, document.adoptNode(row), values);
}

/** @param {HTMLElement} list @param {HTMLElement} row @param {Map<string, string>} values */
function join(list, row, values) {
  const time = is(list, "by-time") ? values.get("dueTime") : undefined;
  const isLater = (/** @type {HTMLElement} */ other) => (valuesOf(other).get("dueTime")?.value || "24") > (time ?? "");
  const successor = is(list, "adds-first")
    ? list.firstElementChild
    : time
      ? elements(list, ":scope > *").find(isLater)
      : null;
  list.insertBefore(row, successor ?? null);
}

/**
 * A list that takes no new rows still takes one `from` another like it.
 * @param {HTMLElement} page @param {string | undefined} kind @param {Map<string, string>} values @param {HTMLElement} [from]
 */
function listFor(page, kind, values, from) {
  const isInScope = (/** @type {HTMLElement} */ list) => {
    const { scope } = list.dataset;
    if (scope === "none") return from?.dataset.scope === scope && "group" in list.dataset;
    return !scope || (values.has(scope) && values.get(scope) === recordID(list));
  };
  const hasRoom = (/** @type {HTMLElement} */ list) => list.childElementCount < Number(list.dataset.room ?? Infinity);
  return elements(page, `[data-list="${kind}"]`).find(
    (list) => isInScope(list) && isInGroup(list, values) && hasRoom(list),
  );
}

/** @param {HTMLElement} list @param {Map<string, string>} values */
function isInGroup(list, values) {
  const groups = (values.get("group") ?? "unknown").split(" ");
  return list.dataset.group?.split(" ").some((group) => groups.includes(group)) ?? true;
}

/** @param {HTMLElement} page @param {HTMLElement} record @param {Change} change @param {Map<string, string>} values */
function apply(page, record, change, values) {
  const day = record.dataset.occurrence;
  if (day && (values.get("occurrence") || day) !== day) return;
  const isRow = record.matches("[data-list] > *");
  if (change.effect === "remove" || change.effect === "restore") return isRow && record.remove();
  for (const [name, value] of values) showValue(record, name, value, change.shown[name] ?? value);
  showPicture(record, change);
  if (!isRow) return;
  if (change.effect === "update") move(page, record, values);
  if (values.has("before")) reorder(page, record, change.address, values.get("before") ?? "");
  if (change.state !== "sent" && !("waiting" in record.dataset)) {
    record.dataset.waiting = change.state;
    const label = Object.assign(document.createElement("span"), {
      className: "waiting-mark",
      textContent: word(change.state),
    });
    (own(record, ".row-main, h2")[0] ?? record).append(label);
  }
}

/** @param {HTMLElement} page @param {HTMLElement} row @param {Map<string, string>} values */
function move(page, row, values) {
  for (let list = closest(row, "[data-scope]"); list; list = closest(list.parentElement, "[data-scope]")) {
    const holder = values.get(list.dataset.scope ?? "");
    const isOuterFolder = list !== row.parentElement && list.dataset.scope === row.parentElement?.dataset.scope;
    if (holder === undefined || holder === recordID(list) || isOuterFolder) continue;
    const target = listFor(page, row.parentElement?.dataset.list, values);
    // A folder cannot go into itself, and the server will say so.
    if (!target) row.remove();
    else if (!row.contains(target)) target.append(row);
    break;
  }
  if (values.has("group") && row.parentElement && !isInGroup(row.parentElement, values)) {
    const target = listFor(page, row.parentElement.dataset.list, values, row.parentElement);
    if (target) join(target, row, values);
    else row.remove();
  }
}

/** An order belongs to the lists with the address that it was sent to. @param {HTMLElement} page @param {HTMLElement} row @param {string} address @param {string} before */
function reorder(page, row, address, before) {
  const home = address.slice(0, address.lastIndexOf("/"));
  const present = row.parentElement;
  const isHome = address.startsWith(`${present?.dataset.address ?? home}/`);
  const list = isHome ? present : element(page, `[data-presets][data-address="${CSS.escape(home)}"]`);
  if (!list || list.dataset.sorting === "across") return;
  list.insertBefore(row, element(list, `:scope > [data-record="${CSS.escape(before)}"]`));
}

/** By the key of their change. @type {Map<string, string>} */
const pictures = new Map();

/** @param {HTMLElement} record @param {Change} change */
function showPicture(record, { key, fields }) {
  const file = fields
    .map(([, value]) => value)
    .find((value) => value instanceof File && value.type.startsWith("image/"));
  if (file instanceof File && !pictures.has(key)) pictures.set(key, URL.createObjectURL(file));
  const src = pictures.get(key);
  if (src) own(record, "[data-is~=takes-picture]")[0]?.replaceChildren(Object.assign(new Image(), { src, alt: "" }));
}
