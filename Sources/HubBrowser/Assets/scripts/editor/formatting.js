// Writes Markdown's marks for people who do not know them.
import { redo, undo } from "./library.js";

/** @import { EditorView, KeyBinding } from "@codemirror/view" */
/** @import { Form } from "./editor.js" */
/** @typedef {Record<string, (view: EditorView) => unknown>} Commands */

const KEYS = {
  "Mod-b": "bold",
  "Mod-i": "italic",
  "Mod-u": "underline",
  "Mod-k": "link",
  "Mod-f": "find",
  "Mod-/": "comment",
  "Mod-Shift-h": "heading",
  "Mod-Shift-7": "numbers",
  "Mod-Shift-8": "bullets",
  "Mod-Shift-9": "checklist",
  Enter: "line",
  "Shift-Enter": "bareLine",
};
const LINE_MARK = /^([ \t]*)(#{1,6} |[-*+] \[[ xX]\] |[-*+] |\d{1,2}[.)] )?/;

/** @param {Form} form @returns {Commands} */
export function commandsFor(form) {
  return {
    undo,
    redo,
    bold: (view) => wrap(view, "**", "**"),
    italic: (view) => wrap(view, "*", "*"),
    underline: (view) => (form === "screenplay" ? wrap(view, "_", "_") : wrap(view, "<u>", "</u>")),
    comment: (view) => form && surround(view, "<!-- ", " -->"),
    name: (view) => surround(view, "[[", "]]"),
    link,
    heading: (view) => markLines(view, "## "),
    bullets: (view) => markLines(view, "* "),
    numbers: (view) => markLines(view, "1. "),
    checklist: (view) => markLines(view, "- [ ] "),
    indent,
    break: (view) => typeOverSelection(view, "\n\n* * *\n\n"),
    line: (view) => startLine(view, form),
    bareLine: (view) => typeOverSelection(view, "\n"),
  };
}

/** @param {Commands} commands @returns {KeyBinding[]} */
export function shortcutsFor(commands) {
  return Object.entries(KEYS).map(([key, name]) => ({
    key,
    run: (view) => {
      if (!view.state.readOnly || name === "find") commands[name](view);
      return true;
    },
  }));
}

/** The selection that it leaves is counted from `from`. @param {EditorView} view @param {{ from: number, to: number, insert: string }} changes @param {[number, number]} selected */
function type(view, changes, [anchor, head] = [changes.insert.length, changes.insert.length]) {
  const selection = { anchor: changes.from + anchor, head: changes.from + head };
  view.dispatch({ changes, selection, scrollIntoView: true, userEvent: "input.type" });
}

/** @param {EditorView} view @param {string} insert */
function typeOverSelection(view, insert) {
  const { from, to } = view.state.selection.main;
  type(view, { from, to, insert });
}

/** With the caret left before the closing mark. @param {EditorView} view @param {string} open @param {string} close */
function surround(view, open, close) {
  const { from, to } = view.state.selection.main;
  const caret = open.length + to - from;
  type(view, { from, to, insert: open + view.state.sliceDoc(from, to) + close }, [caret, caret]);
}

/** Puts marks around the selection, or takes them off. @param {EditorView} view @param {string} open @param {string} close */
function wrap(view, open, close) {
  const { state } = view;
  const selected = state.sliceDoc(state.selection.main.from, state.selection.main.to);
  // Marks beside a space are not read as marks.
  const words = selected.trim();
  const from = state.selection.main.from + selected.length - selected.trimStart().length;
  const to = from + words.length;
  const before = state.sliceDoc(Math.max(0, from - 3), from);
  const isClosed = state.sliceDoc(to, to + close.length) === close;
  const stars = before.match(/\**$/)?.[0].length ?? 0;
  if (isClosed && before.endsWith(open) && (open !== "*" || stars % 2 === 1))
    return type(view, { from: from - open.length, to: to + close.length, insert: words }, [0, words.length]);
  if (isClosed && !selected) return leave(view, close);
  const insert = words.replace(/\S(?:.*\S)?|^$/g, (line) => {
    const [mark] = line.match(LINE_MARK) ?? [""];
    return mark + open + line.slice(mark.length) + close;
  });
  const isOneStretch = insert === open + words + close;
  type(view, { from, to, insert }, isOneStretch ? [open.length, open.length + words.length] : undefined);
}

/** Steps over the closing marks at the caret. Spaces before them go after them. @param {EditorView} view @param {string} close */
function leave(view, close) {
  const caret = view.state.selection.main.to;
  const [spaces] = view.state.sliceDoc(Math.max(0, caret - 20), caret).match(/ *$/) ?? [""];
  type(view, { from: caret - spaces.length, to: caret + close.length, insert: close + spaces });
}

/** Marks do not reach over the end of a line. A list goes on, and on an empty item it ends. @param {EditorView} view @param {Form} form */
function startLine(view, form) {
  const { main } = view.state.selection;
  const line = view.state.doc.lineAt(main.from);
  const rest = view.state.sliceDoc(main.from, line.to);
  if (main.empty && main.from > line.from && /^(?:\*|<\/u>|\]\]| -->)+$/.test(rest)) leave(view, rest);
  const typed = line.text.slice(0, main.from - line.from);
  const [whole, spaces, mark] = typed.match(LINE_MARK) ?? [];
  const hasLists = form !== "verse" && form !== "screenplay";
  // In a story, a line that starts with a hyphen is speech.
  if (!hasLists || !mark || mark.startsWith("#") || (mark === "- " && form === "prose") || /^[* ]{5,}$/.test(typed))
    return typeOverSelection(view, "\n");
  // Without a blank line, what is typed next would still be read as part of the last item.
  if (typed === whole && rest === "") return type(view, { from: line.from, to: line.to, insert: "\n" });
  const next = mark.replace(/^\d+/, (number) => String(Number(number) + 1)).replace(/\[[xX]/, "[ ");
  typeOverSelection(view, `\n${spaces}${next}`);
}

/** @param {EditorView} view */
function selectedLines({ state }) {
  const { from, to } = state.selection.main;
  const stretch = { from: state.doc.lineAt(from).from, to: state.doc.lineAt(Math.max(from, to - 1)).to };
  return { ...stretch, lines: state.sliceDoc(stretch.from, stretch.to).split("\n") };
}

/** Gives each selected line the mark or, if they all have it, takes it off. @param {EditorView} view @param {string} mark */
function markLines(view, mark) {
  const { from, to, lines } = selectedLines(view);
  const markOf = (/** @type {string} */ line) =>
    line
      .match(LINE_MARK)?.[2]
      ?.replace(/^\d+/, "1")
      .replace(/^[-+] $/, "* ")
      .replace(/\[[xX]/, "[ ");
  const isOn = lines.every((line) => markOf(line) === mark);
  const marked = lines.map((line, index) =>
    line.replace(LINE_MARK, (_, spaces) => spaces + (isOn ? "" : mark.replace("1", String(index + 1)))),
  );
  type(view, { from, to, insert: marked.join("\n") });
}

/** A phone's keyboard makes a full stop of two spaces. @param {EditorView} view */
function indent(view) {
  if (view.state.selection.main.empty) return typeOverSelection(view, "    ");
  const { from, to, lines } = selectedLines(view);
  const insert = lines.map((line) => line && `    ${line}`).join("\n");
  type(view, { from, to, insert }, [0, insert.length]);
}

/** Leaves the caret on whichever part is still to be typed. @param {EditorView} view */
function link(view) {
  const { from, to } = view.state.selection.main;
  const selected = view.state.sliceDoc(from, to);
  const isAddress = /^https?:\/\/\S+$/.test(selected);
  const caret = isAddress || !selected ? 1 : selected.length + 3;
  type(view, { from, to, insert: isAddress ? `[](${selected})` : `[${selected}]()` }, [caret, caret]);
}
