// `[[` offers the names in the binder, and a click with ⌘ or Ctrl follows one.
import { closest, elements } from "../dom.js";
import { autocompletion, EditorView } from "./library.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */

/** @param {string} form */
export function nameLinks(form) {
  if (form === "screenplay") return [];
  return [
    autocompletion({ override: [offerNames], icons: false }),
    EditorView.domEventHandlers({
      mousedown(event) {
        const name = event.metaKey || event.ctrlKey ? closest(event.target, ".name-link")?.textContent : undefined;
        const row = rows().find((link) => nameOf(link).toLowerCase() === name?.toLowerCase());
        row?.click();
        return row !== undefined;
      },
    }),
  ];
}

function rows() {
  return elements(document, "[data-part=binder] a.row-main");
}

/** @param {HTMLElement} row */
function nameOf(row) {
  return row.querySelector('[data-field="name"]')?.textContent ?? "";
}

/** What is outside the manuscript, and so has no count, comes first. @param {CompletionContext} context */
function offerNames(context) {
  const typed = context.matchBefore(/\[\[[^[\]|]*/);
  const options = rows().map((row) => ({ label: nameOf(row), boost: row.dataset.value ? -50 : 50, apply }));
  return typed && { from: typed.from + 2, options };
}

/** @param {import("@codemirror/view").EditorView} view @param {Completion} chosen @param {number} from @param {number} to */
function apply(view, { label }, from, to) {
  const isClosed = view.state.sliceDoc(to, to + 2) === "]]";
  view.dispatch({
    changes: { from, to: isClosed ? to + 2 : to, insert: `${label}]]` },
    selection: { anchor: from + label.length + 2 },
    userEvent: "input.complete",
  });
}
