import { closest, element, elements, mark, pageFacts, showStates, word } from "../dom.js";
import { isChanged } from "../forms/controls.js";
import { waitingChanges } from "../outbox/outbox.js";
import { replacePart } from "../page/page.js";
import { lastHeard } from "../page/reach.js";
import { today } from "../page/today.js";
import { recordID } from "../records.js";
import { unseenChanges } from "../rules/foresight.js";
import { ask } from "../rules/rules.js";

/** The text as it was last counted. @type {{ text: string, words: number, length: string } | undefined} */
let counted;
let timer = 0;

export { count as learn };

/** @param {HTMLElement} desk */
export function attach(desk) {
  counted = undefined;
  desk.addEventListener("input", () => showFigures(desk));
  showPlace(desk);
  takeNewerBinder(desk);
}

/** @param {HTMLElement} desk */
export function update(desk) {
  currentRow(desk)?.setAttribute("aria-current", "page");
  showFigures(desk);
}

/** @param {HTMLElement} desk */
function currentRow(desk) {
  return element(desk, `[data-part=binder] a[href="${location.pathname}"]`);
}

/** Opens the folders around the text, and scrolls the binder to it. @param {HTMLElement} desk */
function showPlace(desk) {
  const row = currentRow(desk);
  for (const folder of elements(desk, "[data-part=binder] details"))
    if (folder.contains(row)) folder.setAttribute("open", "");
  element(desk, "[data-part=binder]")?.scrollTo(0, (row?.offsetTop ?? 0) - innerHeight / 2);
}

/** A text's page is kept until the text itself changes. The outline's is always the latest. @param {HTMLElement} desk */
async function takeNewerBinder(desk) {
  const response = await globalThis.caches?.match(desk.dataset.address ?? "", { ignoreVary: true });
  const outline = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  const binder = element(outline, "[data-part=binder]");
  const isNewer = pageFacts(element(outline, "#app")).cursor > pageFacts(closest(desk, "#app")).cursor;
  if (!binder || !isNewer || !desk.isConnected) return;
  replacePart("[data-part=binder]", binder);
  showPlace(desk);
}

function textField() {
  return /** @type {HTMLTextAreaElement | null} */ (element(document, ".desk .note-body"));
}

function count() {
  const field = textField();
  const desk = closest(field, ".desk");
  if (!field || !desk || field.value === counted?.text) return;
  const [words, length] = ask(["measure", field.value, field.dataset.kind])[0] ?? [];
  if (!length) return;
  counted = { text: field.value, words: Number(words), length };
  showFigures(desk);
}

/** A long text is counted only in a pause. @param {HTMLElement} desk */
function showFigures(desk) {
  const field = textField();
  const status = element(desk, ".desk-status");
  if (!field || !status) return;
  clearTimeout(timer);
  timer = setTimeout(count, field.textLength / 1000);
  showStates(status, waitingChanges().length > 0 || isChanged(field) ? [] : ["saved"]);
  if (counted) element(status, "[data-part=length]")?.replaceChildren(counted.length);
  showToday(desk, recordID(field) ?? "");
}

/** The server's figure, with what has been typed in this text since. @param {HTMLElement} desk @param {string} id */
function showToday(desk, id) {
  const figure = element(desk, "[data-part=today]");
  const [day, written, target] = element(desk, "[data-part=binder]")?.dataset.value?.split(" ") ?? [];
  const unseen = unseenChanges(closest(desk, "#app") ?? desk).filter(({ address }) => address.startsWith("/documents"));
  const isTyping = (/** @type {{ address: string }} */ { address }) => address === `/documents/${id}`;
  const isKnown = day === today() && unseen.every(isTyping);
  const before = currentRow(desk)?.dataset.value;
  const typed = isKnown && counted && before ? counted.words - Number(before) : 0;
  const [said] = ask(["written", Number(written) + typed, target])[0] ?? [];
  if (said) figure?.replaceChildren(said);
  if (isKnown || !figure) return;
  mark(figure, "stale");
  figure.dataset.message = word("as-of").replace("{time}", lastHeard());
}
