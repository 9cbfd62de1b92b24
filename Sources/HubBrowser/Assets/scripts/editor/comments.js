// Shades what is private. HubRules/Writing/TextForm+PrivateParts.swift leaves the same stretches out of a book.
import { Decoration, EditorView, StateField } from "./library.js";

/** @import { EditorState, Text, Transaction } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

const COMMON = String.raw`^---\n[\p{L}\p{N}_-]+:[^]*?\n---(?=\n|$)|<!--[^]*?-->|%%[^]*?%%`;
const FOUNTAIN = String.raw`^Title:.*(?:\n.*\S.*)*|\[\[[^]*?\]\]|/\*[^]*?\*/`;
const MAY_MATTER = /---|<!--|-->|%%|\[\[|\]\]|\/\*|\*\//;

const SHADE = Decoration.mark({ class: "private" });

/** @typedef {{ pattern: RegExp, shaded: DecorationSet } | undefined} Comments */

const comments = StateField.define({
  create: () => /** @type {Comments} */ (undefined),
  update(value, step) {
    if (!value || !step.docChanged) return value;
    return {
      ...value,
      shaded: mayMoveBounds(step) ? find(value.pattern, step.newDoc) : value.shaded.map(step.changes),
    };
  },
  provide: (field) => EditorView.decorations.from(field, (value) => value?.shaded ?? Decoration.none),
});

/** @param {string} form */
export function privateParts(form) {
  const pattern = new RegExp(form === "screenplay" ? `${COMMON}|${FOUNTAIN}` : COMMON, "gu");
  return comments.init(({ doc }) => ({ pattern, shaded: find(pattern, doc) }));
}

/** Those that reach into the stretch. @param {EditorState} state @param {number} from @param {number} to */
export function commentsIn(state, from, to) {
  /** @type {{ from: number, to: number }[]} */
  const found = [];
  state.field(comments, false)?.shaded.between(from, to, (from, to) => void found.push({ from, to }));
  return found;
}

/** The place itself or, if that is inside a comment, the comment's end. @param {EditorState} state @param {number} place */
export function outsideComments(state, place) {
  return commentsIn(state, place, place).find(({ from }) => from < place)?.to ?? place;
}

/** @param {RegExp} pattern @param {Text} doc */
function find(pattern, doc) {
  return Decoration.set(
    [...doc.toString().matchAll(pattern)].map(({ index, 0: text }) => SHADE.range(index, index + text.length)),
  );
}

/** Most keys are far from any mark, and then a long text is not searched again. @param {Transaction} step */
function mayMoveBounds(step) {
  let may = false;
  step.changes.iterChangedRanges((oldFrom, oldTo, from, to) => {
    const before = step.startState.doc.sliceString(Math.max(0, oldFrom - 3), oldTo + 3);
    may ||= from < 2000 || MAY_MATTER.test(before + step.newDoc.sliceString(Math.max(0, from - 3), to + 3));
  });
  return may;
}
