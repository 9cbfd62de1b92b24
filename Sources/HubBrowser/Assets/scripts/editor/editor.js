// Shows a form's long text in CodeMirror. The form goes on reading and setting its own field, which is the editor's cover.
import { closest, element, mark } from "../dom.js";
import { saveTyping } from "../forms/autosave.js";
import { loadRules } from "../rules/rules.js";
import { outsideComments, privateParts } from "./comments.js";
import { changesBetween } from "./difference.js";
import { finding, openFindBar } from "./find.js";
import { commandsFor, shortcutsFor } from "./formatting.js";
import {
  deleteCharBackwardStrict,
  EditorState,
  EditorView,
  history,
  historyKeymap,
  keymap,
  placeholder,
  standardKeymap,
  Transaction,
} from "./library.js";
import { nameLinks } from "./names.js";
import { pasting } from "./paste.js";
import { repaint, styling } from "./styling.js";
import { typography } from "./typography.js";

/** @import { EditorView as View, ViewUpdate } from "@codemirror/view" */
/** A note has none. @typedef {"prose" | "verse" | "screenplay" | "note" | undefined} Form */

/** @param {HTMLTextAreaElement} field */
export function openEditor(field) {
  const form = /** @type {Form} */ (field.dataset.kind);
  const home = closest(field, ".desk") ?? field.form ?? field;
  const commands = { ...commandsFor(form), find: (/** @type {View} */ view) => openFindBar(view, home) };
  const isLocked = field.closest("[data-is~=readonly]") !== null;
  const view = new EditorView({
    doc: field.value,
    extensions: [
      history(),
      EditorView.lineWrapping,
      EditorState.readOnly.of(isLocked),
      EditorView.editable.of(!isLocked),
      EditorView.contentAttributes.of(attributesFor(field)),
      EditorView.editorAttributes.of({ "data-look": `form-${form ?? "note"}` }),
      EditorView.scrollMargins.of(() => ({ top: 110, bottom: 110 })),
      EditorView.updateListener.of((update) => report(update, field, home)),
      placeholder(field.placeholder),
      form ? [privateParts(form), nameLinks(form)] : [],
      keymap.of([
        ...shortcutsFor(commands),
        { key: "Backspace", run: deleteCharBackwardStrict },
        ...standardKeymap,
        ...historyKeymap,
      ]),
      styling(form),
      pasting(form),
      finding,
      form === "screenplay" ? [] : typography(form),
    ],
  });
  mark(view.dom, "local");
  field.after(view.dom);
  cover(field, view);
  watchButtons(home, view, commands);
  watchSurroundings(field, view, home);
  loadRules();
  revealMatch(field, view);
}

/** The phone's keyboard then corrects, capitalises and dictates as it does in any field. @param {HTMLTextAreaElement} field */
function attributesFor(field) {
  return {
    "aria-label": field.ariaLabel ?? "",
    spellcheck: "true",
    autocorrect: "on",
    autocapitalize: "sentences",
    writingsuggestions: "true",
    tabindex: "0",
  };
}

/** Copying a novel into the field at each key would be slow, so the field asks the editor. @param {HTMLTextAreaElement} field @param {View} view */
function cover(field, view) {
  let known = { doc: view.state.doc, text: field.value };
  const read = () => {
    if (known.doc !== view.state.doc) known = { doc: view.state.doc, text: view.state.doc.toString() };
    return known.text;
  };
  // What comes from elsewhere leaves the cursor where it is, and is not this person's to undo.
  const write = (/** @type {string} */ text) =>
    view.dispatch({
      changes: changesBetween(read(), text),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  const select = (/** @type {number} */ anchor, /** @type {number} */ head) =>
    view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
  Object.defineProperties(field, {
    value: { get: read, set: write },
    textLength: { get: () => view.state.doc.length },
    selectionStart: { get: () => outsideComments(view.state, view.state.selection.main.from) },
    setSelectionRange: { value: select },
    focus: { value: () => view.focus() },
  });
}

/** @param {ViewUpdate} update @param {HTMLTextAreaElement} field @param {HTMLElement} home */
function report(update, field, home) {
  const isTyped = update.transactions.some((step) => step.docChanged && !step.annotation(Transaction.remote));
  if (isTyped) field.dispatchEvent(new Event("input", { bubbles: true }));
  if (update.focusChanged && !update.view.hasFocus) saveTyping();
  const followsKeys =
    isTyped || (update.selectionSet && !update.transactions.some((step) => step.isUserEvent("select.pointer")));
  if (followsKeys && element(home, "[data-part=focus-mode]:checked")) centreLine(update.view);
}

/** As on a typewriter, the line stays in the middle of what the keyboard leaves of the screen. @param {View} view */
function centreLine(view) {
  requestAnimationFrame(() => {
    const middle = (visualViewport?.offsetTop ?? 0) + (visualViewport?.height ?? innerHeight) * 0.45;
    scrollBy(0, (view.coordsAtPos(view.state.selection.main.head)?.top ?? middle) - middle);
  });
}

/** @param {HTMLElement} home @param {View} view @param {Record<string, (view: View) => unknown>} commands */
function watchButtons(home, view, commands) {
  // The text keeps the focus, and so the keyboard stays up.
  home.addEventListener("mousedown", (event) => closest(event.target, "[data-part=command]") && event.preventDefault());
  home.addEventListener("click", ({ target }) => {
    const name = closest(target, "[data-part=command]")?.dataset.key;
    if (!name) return;
    if (name !== "find") view.focus();
    commands[name](view);
  });
}

/** @param {HTMLTextAreaElement} field @param {View} view @param {HTMLElement} home */
function watchSurroundings(field, view, home) {
  const listening = new AbortController();
  const { signal } = listening;
  // An iPhone's keyboard covers the page without making it shorter.
  const lift = () => {
    const covered = visualViewport ? innerHeight - visualViewport.height - visualViewport.offsetTop : 0;
    home.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
  };
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, lift, { signal });
  // A script's lines get their look from the rules.
  document.addEventListener("hub:rules", () => repaint(view), { signal });
  const closeIfGone = () => {
    if (field.isConnected) return;
    listening.abort();
    view.destroy();
  };
  document.addEventListener("hub:render", closeIfGone, { signal });
}

/** `#match=WORDS&from=OFFSET` selects those words. @param {HTMLTextAreaElement} field @param {View} view */
function revealMatch(field, view) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const words = asked.get("match");
  if (!words) return;
  const search = (/** @type {string} */ before, /** @type {string} */ flags, /** @type {number} */ lastIndex) =>
    Object.assign(new RegExp(before + words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), flags), { lastIndex }).exec(
      field.value,
    );
  const from = Number(asked.get("from"));
  const found = search("", "iuy", from) ?? search("(?<![\\p{L}\\p{N}])", "giu", from) ?? search("", "giu", 0);
  if (!found) return;
  element(closest(field, ".note-page"), '[name="mode"][value="write"]')?.click();
  // By then the page has been scrolled to its top, and its heading focused.
  requestAnimationFrame(() => {
    view.focus();
    const selection = { anchor: found.index, head: found.index + found[0].length };
    view.dispatch({ selection, effects: EditorView.scrollIntoView(found.index, { y: "center" }) });
  });
}
