// Replays the outbox on the ledgers, so that figures and rows are what the server will make of the changes that wait.
import { element, elements, is, mark, pageFacts, parsed, word } from "../dom.js";
import { changes } from "../outbox/outbox.js";
import { lastHeard } from "../page/reach.js";
import { accountMoment, today } from "../page/today.js";
import { recordID, valuesOf } from "../records.js";
import { hasOpening, openLedgers, openLedgersOf } from "./ledgers.js";
import { ask } from "./rules.js";

/** @import { Change, Draft } from "../outbox/outbox.js" */
/** @typedef {{ name: string, value: string, shown: string, style: string }} Slot */

const ID = /[0-9a-f]{8}-[0-9a-f-]{27}/g;

/** The changes that a page does not show yet, but for those that were refused. @param {HTMLElement} page */
export function unseenChanges(page) {
  const { cursor } = pageFacts(page);
  return changes().filter((change) => change.state === "waiting" || (change.cursor ?? 0) > cursor);
}

/** Answers with the records whose rows have changed. @param {HTMLElement} page */
export function replay(page) {
  const { cursor, version } = pageFacts(page);
  const accepted = changes().filter(({ state }) => state !== "refused");
  const aged = isAged(page) ? projectsOn(page) : [];
  const run = () =>
    ask(["replay", cursor, version, today(), aged.join(" ")], ...accepted.map(asRow)).map(([ids]) =>
      ids.split(",").filter(Boolean),
    );
  openLedgersOf(accepted.flatMap(mentionsOf));
  const [touched = [], lacking = []] = run();
  return openLedgers(lacking) ? (run()[0] ?? []) : touched;
}

/** It was made on an earlier day, so its "tomorrow" and its countdowns are out of date. @param {HTMLElement} page */
export function isAged(page) {
  return pageFacts(page).today < today();
}

/** A record's values after the last replay. @param {string} id @param {string} [occurrence] */
export function foreseenSlots(id, occurrence) {
  return asSlots(ask(["slots", id, occurrence]));
}

/** What quick add made of the line that a record was typed as. @param {string} id */
export function understoodSlots(id) {
  return asSlots(ask(["understood", id]));
}

/** The names of the tags that exist, or will once the changes have arrived. */
export function tagNames() {
  return askAsIfSent(["tags"], []).flat();
}

/** The todos of the project that has that record. @param {string} id */
export function todosBeside(id) {
  return askAsIfSent(["blockers", id], [id]).map(([id, title, isOpen]) => ({ id, title, isOpen: isOpen === "true" }));
}

/** The payers of the project that has that record. @param {string} id */
export function payersBeside(id) {
  return askAsIfSent(["payers", id], [id]).map(([id, name]) => ({ id, name }));
}

/** Zero where it is not known. @param {string} projectID */
export function expectedGuests(projectID) {
  return Number(askAsIfSent(["expected", projectID], [projectID])[0]?.[0] ?? 0);
}

/** The rows of what would follow a todo to its later day, as HTML. @param {Draft} draft */
export function followersOf(draft) {
  return askAsIfSent(["followers", ...asRow(draft)], draft.records)[0]?.[0];
}

/** A sentence, if an expense is well under its todo's estimate. @param {Pick<Draft, "records" | "fields">} expense */
export function doubtAbout(expense) {
  const draft = { ...expense, address: "/expenses" };
  return askAsIfSent(["underpaid", ...asRow(draft)], mentionsOf(draft))[0]?.[0];
}

/** With the waiting changes replayed. @param {Parameters<typeof ask>[0]} request @param {string[]} ids The records whose ledgers it needs. */
function askAsIfSent(request, ids) {
  const page = element(document, "#app");
  openLedgersOf(ids);
  if (page) replay(page);
  return ask(request);
}

/** What is understood of a line, as HTML. Undefined until the rules have loaded. @param {Draft["fields"]} fields */
export function chipsFor(fields) {
  const page = element(document, "#app");
  if (!page || !hasOpening()) return undefined;
  replay(page);
  return ask(["chips", ...asRow({ address: "", records: [], fields })])[0]?.[0];
}

/**
 * Draws each figure as the last replay has it. With `marksStale`, those that cannot be known say so.
 * @param {HTMLElement} page @param {{ marksStale: boolean }} options
 */
export function drawFigures(page, { marksStale }) {
  for (const figure of elements(page, "[data-figure]")) {
    const occurrence = /** @type {HTMLElement | null} */ (figure.closest("[data-record]"))?.dataset.occurrence;
    const request = ["figure", figure.dataset.figure, recordID(figure), occurrence, valueFor(figure)];
    const [verdict, html] = ask(request)[0] ?? ["stale"];
    if (verdict === "fresh") {
      // For a long guest list, a template is over ten times as quick as `outerHTML`.
      figure.replaceWith(parsed(html));
    } else if (verdict === "stale" && marksStale) {
      mark(figure, "stale");
      figure.dataset.message = word("as-of").replace("{time}", lastHeard());
    }
  }
}

/** A sum of rows is also told how long each takes. What is no task takes no time. @param {HTMLElement} figure */
function valueFor(figure) {
  if (!is(figure, "sums-rows")) return figure.dataset.value;
  const rows = elements(figure.closest("section"), ':is([data-list="todo"], [data-list="expense"]) > *');
  const minutes = rows.map((row) => (row.matches(".todo") ? valuesOf(row).get("minutes")?.value || "?" : "0"));
  return [figure.dataset.value, ...minutes].join(" ");
}

/** @param {Pick<Change, "address" | "records" | "fields"> & Partial<Change>} change */
function asRow({ key, undoes, address, moment, cursor, follows, records, fields }) {
  // No figure depends on a file, or on a long text.
  const typed = fields.filter(([, value]) => typeof value === "string" && value.length < 20000);
  return [
    key,
    undoes,
    address,
    moment ?? accountMoment(),
    cursor,
    follows,
    records.join(" "),
    ...typed.flat().map(String),
  ];
}

/** @param {Pick<Change, "address" | "records" | "fields">} change */
function mentionsOf({ address, records, fields }) {
  const named = fields.filter(([name]) => name.endsWith("ID")).map(([, id]) => id);
  return [address, ...records, ...named].join(" ").match(ID) ?? [];
}

/** @param {HTMLElement} page */
function projectsOn(page) {
  const named = elements(page, 'main[data-record], .project[data-record], .todo [data-field="projectID"]');
  return [...new Set(named.map(({ dataset }) => dataset.record ?? dataset.value ?? ""))];
}

/** @param {string[][]} rows @returns {Slot[]} */
function asSlots(rows) {
  return rows.map(([name, value, shown, style]) => ({ name, value, shown, style }));
}
