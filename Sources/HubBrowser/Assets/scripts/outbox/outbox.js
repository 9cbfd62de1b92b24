// The changes made in this browser, in order. They are kept in IndexedDB, and mirrored here so that reading never waits.
import { announce, newID } from "../dom.js";
import { accountMoment } from "../page/today.js";
import { loadChanges, storeChanges } from "./storage.js";

/** @typedef {"create" | "update" | "remove" | "restore" | "undo"} Effect */
/** @typedef {{ message: string, field?: string | null }} Failure */
/**
 * @typedef {object} Draft
 * @property {Effect} effect
 * @property {string} address
 * @property {string[]} records The ids of the records that it makes or changes.
 * @property {[string, string | File][]} fields
 * @property {Record<string, string>} shown For each field that a person filled in, its value in words.
 * @property {string} [kind] The kind of record that it makes.
 * @property {string} [undoes] The key of the change that it takes back.
 * @property {string} [label] The name of its record, for the list of what waits.
 * @property {string} [deed] What it did, in words, where its effect does not say.
 * @property {string} [title] Of the record that it edits, for a list that the record thereby joins.
 * @property {(string | undefined)[]} [likenesses] The HTML of each record's row, for the same.
 * @property {boolean} [hasPhoto] Its file is wanted as a picture, and may be converted to be one.
 * @property {boolean} [isSpliced] Of its long text, only the stretch that changed is sent.
 * @property {boolean} [isTyping] A later state of the same field may take its place.
 */
/**
 * @typedef {object} Progress
 * @property {string} key Its idempotency key, and the id of its action.
 * @property {string} account
 * @property {number} madeAt In milliseconds, and later than that of any change before it.
 * @property {string} [moment] The account's day and time when it was made.
 * @property {"waiting" | "sent" | "refused"} state
 * @property {boolean} [isAttempted] It may have reached the server, so it must not be altered.
 * @property {number} [cursor] Pages with this cursor or a later one already show it.
 * @property {number} [follows] The cursor at which the account's ledgers had last changed before it.
 * @property {Failure} [failure]
 */
/** @typedef {Draft & Progress} Change */

/** Sent changes are kept for a while, to be laid over copies of pages from before them. */
const MOST_SENT = 100;

/** @type {Change[]} */
let all = [];
let account = "";
let storing = Promise.resolve();
/** @type {Set<Change>} */
const unstored = new Set();
let edits = 0;
let isKept = true;
const otherTabs = new BroadcastChannel("outbox");

/** @param {string} accountID Other accounts' changes stay in the store, unseen and unsent. */
export async function openOutbox(accountID) {
  account = accountID;
  otherTabs.onmessage = () => reload().then(() => announce("hub:outbox"));
  await reload();
  // A page that is closing may not get to finish with IndexedDB, so what it still adds is also kept where no waiting is needed.
  const parting = `parting-${account}`;
  /** @type {Change[]} */
  const rescued = JSON.parse(localStorage.getItem(parting) ?? "[]").filter(
    (/** @type {Change} */ { key }) => !all.some((change) => change.key === key),
  );
  if (rescued.length > 0) apply(rescued, []);
  await storing;
  localStorage.removeItem(parting);
  addEventListener("pagehide", () =>
    localStorage.setItem(
      parting,
      JSON.stringify([...unstored].filter(({ fields }) => fields.every(([, value]) => typeof value === "string"))),
    ),
  );
}

/** @returns {readonly Change[]} */
export function changes() {
  return all;
}

export function waitingChanges() {
  return all.filter(({ state }) => state === "waiting");
}

/** False when the browser would not store the last change, which then lasts only as long as this page. */
export function isOutboxKept() {
  return isKept;
}

/** Resolves when all that has been done to the outbox so far is on disk. */
export function stored() {
  return storing;
}

/** @param {Draft} draft @returns {Change} */
export function enqueue(draft) {
  const last = all.at(-1);
  /** @type {Change} */
  const change = {
    ...draft,
    key: newID(),
    account,
    madeAt: Math.max(Date.now(), (last?.madeAt ?? 0) + 1),
    moment: accountMoment(),
    state: "waiting",
  };
  const continues =
    draft.isTyping && last?.isTyping && last.address === draft.address && last.fields[0][0] === draft.fields[0][0];
  const replaced = continues && last.state === "waiting" && !last.isAttempted ? [last] : [];
  // The newer text started from where the text that it replaces did.
  if (replaced.length > 0) change.fields = [draft.fields[0], ...replaced[0].fields.slice(1)];
  apply([change], replaced);
  return change;
}

/** @param {string} key @param {Partial<Change>} progress */
export function advance(key, progress) {
  const change = all.find((candidate) => candidate.key === key);
  if (!change) return;
  const sent = all.filter(({ state }) => state === "sent");
  // Of a text that is being typed, only the latest state is worth keeping.
  const isOutdone = (/** @type {Change} */ old) =>
    old.state === progress.state &&
    old !== change &&
    change.isTyping &&
    old.isTyping &&
    old.address === change.address &&
    old.fields[0][0] === change.fields[0][0];
  const outdone = progress.state === "waiting" ? [] : all.filter(isOutdone);
  // None of a refused text has arrived, so it still starts from where its first state did.
  const fields =
    progress.state === "refused" && outdone[0] ? [change.fields[0], ...outdone[0].fields.slice(1)] : change.fields;
  apply([{ ...change, fields, ...progress }], [...sent.slice(0, -MOST_SENT), ...outdone]);
}

/** @param {string} key */
export function discard(key) {
  apply(
    [],
    all.filter((change) => change.key === key || change.undoes === key),
  );
}

/** A change that never left is simply dropped. @param {string} key */
export function undo(key) {
  const change = all.find((candidate) => candidate.key === key);
  if (change && (change.state === "refused" || !change.isAttempted)) return discard(key);
  // The opposite of an addition or a tick is known, and can be shown on a page that already has the change.
  const tick = change?.fields.find(([name]) => name === "done");
  const effect = change?.effect === "create" ? "remove" : tick ? "update" : "undo";
  /** @type {Draft["fields"]} */
  const fields = (tick && change ? change.fields : []).map(([name, value]) => [
    name,
    name === "done" ? String(value !== "true") : value,
  ]);
  enqueue({
    effect,
    undoes: key,
    address: `/actions/${key}/undo`,
    records: change?.records ?? [],
    fields,
    shown: {},
    label: change?.label,
  });
}

/** @param {Change[]} old @param {Change[]} fresh */
export function replace(old, fresh) {
  apply(fresh, old);
}

/** Kept pages now show the changes up to `cursor`. The last minute's stay, for Undo. @param {number} cursor */
export function forgetSent(cursor) {
  const old = all.filter((change) => (change.cursor ?? Infinity) <= cursor && change.madeAt < Date.now() - 60000);
  if (old.length > 0) apply([], old);
}

export function emptyOutbox() {
  apply([], all);
  return storing;
}

/** @param {Change[]} saved @param {Change[]} removed */
function apply(saved, removed) {
  const gone = new Set([...saved, ...removed].map(({ key }) => key));
  all = [...all.filter(({ key }) => !gone.has(key)), ...saved].sort((a, b) => a.madeAt - b.madeAt);
  edits += 1;
  for (const change of saved) unstored.add(change);
  const store = () =>
    storeChanges(
      saved,
      removed.map(({ key }) => key),
    );
  storing = storing
    .then(() => store().catch(store))
    .then(
      () => {
        for (const change of saved) unstored.delete(change);
        otherTabs.postMessage("changed");
      },
      () => {
        isKept = false;
        announce("hub:outbox");
      },
    );
  announce("hub:outbox");
}

async function reload() {
  // What was read is out of date if this tab changed something meanwhile.
  for (let seen = -1; seen !== edits && isKept; ) {
    seen = edits;
    await storing;
    const loaded = await loadChanges().catch(() => all);
    if (seen === edits) all = loaded.filter((change) => change.account === account).sort((a, b) => a.madeAt - b.madeAt);
  }
}
