// Turns straight quotes and hyphens into those of the language that is being typed. Undo gives back what was typed.
import { EditorView, isolateHistory, syntaxTree } from "./library.js";

/** @import { EditorState } from "@codemirror/state" */
/** @import { Form } from "./editor.js" */

/** Outer quotes, then inner ones. */
const QUOTES = { latin: "“”“”", cyrillic: "«»„“" };
const OPENS_AFTER = /(?:^|[\s([{—–«„“‘>])[*_~]*$/;
/** In these a mark is not punctuation. */
const TECHNICAL = /(?:\]\([^)\s]*|https?:\S*|`[^`]*)$/;

/** @param {Form} form */
export function typography(form) {
  return EditorView.inputHandler.of((view, from, to, text) => {
    const better = text.length === 1 && !view.composing ? improve(view.state, from, text, form) : undefined;
    if (!better) return false;
    const caret = from + 1;
    view.dispatch({ changes: { from, to, insert: text }, selection: { anchor: caret }, userEvent: "input.type" });
    view.dispatch({
      changes: { from: caret - better.replaces, to: caret, insert: better.insert },
      selection: { anchor: caret - better.replaces + better.insert.length },
      annotations: isolateHistory.of("before"),
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  });
}

/** `replaces` counts back from the end of what was typed. @param {EditorState} state @param {number} place @param {string} typed @param {Form} form */
function improve(state, place, typed, form) {
  const before = state.sliceDoc(Math.max(state.doc.lineAt(place).from, place - 2000), place);
  const plain = before.slice(-200).replace(/`[^`]*`/g, "");
  if (TECHNICAL.test(plain) || syntaxTree(state).resolveInner(place, -1).name === "CodeText") return undefined;
  const script = scriptNear(state, place);
  const mark = punctuation(before, typed, script);
  if (/(?:^|[^-!|:])--$/.test(before) && !"->|".includes(typed)) return { replaces: 3, insert: `—${mark}` };
  const isDash =
    script === "cyrillic" && typed === " " && (/\S -$/.test(before) || (before === "-" && form === "prose"));
  if (isDash) return { replaces: 2, insert: "— " };
  return mark === typed ? undefined : { replaces: 1, insert: mark };
}

/** @param {string} before @param {string} typed @param {keyof QUOTES} script */
function punctuation(before, typed, script) {
  const [open, close, innerOpen, innerClose] = QUOTES[script];
  const isOpen = (/** @type {string} */ opener, /** @type {string} */ closer) =>
    before.split(opener).length > before.split(closer).length;
  // After a dash, a quote that is open is being broken off.
  const isBrokenOff = before.endsWith("—") && isOpen(open, close);
  const opens = OPENS_AFTER.test(before) && !isBrokenOff && !before.endsWith(innerClose);
  // 5'10" is a length.
  if (/\d$/.test(before) && !isOpen(open, close)) return typed;
  if (typed === "'") return opens ? "‘" : "’";
  if (typed !== '"') return typed;
  if (opens) return isOpen(open, close) ? innerOpen : open;
  return isOpen(innerOpen, innerClose) ? innerClose : close;
}

/** By the letters around the place or, with none, by the app's language. @param {EditorState} state @param {number} place */
function scriptNear(state, place) {
  const near = state.sliceDoc(Math.max(0, place - 120), place + 40);
  const lead = (near.match(/\p{Script=Cyrillic}/gu)?.length ?? 0) - (near.match(/\p{Script=Latin}/gu)?.length ?? 0);
  return lead > 0 || (lead === 0 && document.documentElement.lang !== "en") ? "cyrillic" : "latin";
}
