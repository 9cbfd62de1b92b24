// Shows Markdown as what it means. Its marks are faint on the cursor's line, and hidden on the others.
import { ask } from "../rules/rules.js";
import { commentsIn } from "./comments.js";
import {
  Decoration,
  defineLanguageFacet,
  Language,
  markdownParser,
  StateEffect,
  Strikethrough,
  syntaxTree,
  TaskList,
  ViewPlugin,
} from "./library.js";

/** @import { EditorState, Line, Range } from "@codemirror/state" */
/** @import { Decoration as Look, EditorView, ViewUpdate } from "@codemirror/view" */
/** @import { SyntaxNodeRef } from "@lezer/common" */
/** @import { Form } from "./editor.js" */

const STYLES = /** @type {Record<string, string>} */ ({
  Emphasis: "italic",
  StrongEmphasis: "bold",
  Strikethrough: "struck",
  InlineCode: "code",
  FencedCode: "code",
});
const MARKS = new Set(["EmphasisMark", "StrikethroughMark", "CodeMark", "HeaderMark"]);
const SCENE_BREAK = /^ *(?:(?:\* *){3}|(?:- *){3}|(?:_ *){3}|#|(?:# *){3}|⁂) *$/;
const NAME_LINK = /(\[\[(?:[^[\]|\n]+\|)?)([^[\]\n]+)\]\]/g;
const UNDERLINED = /(<u>)(.+?)<\/u>/g;
const UNDERLINED_IN_SCRIPT = /(_)([^_]+)_/g;
const NOTE_MARK = /(\[\^)([^\]\s]+)\]/g;

const repainting = StateEffect.define();

/** It leaves the selection alone, since setting that closes a list of names. @param {EditorView} view */
export function repaint(view) {
  view.dispatch({ effects: repainting.of(null) });
}

/** @param {Form} form */
export function styling(form) {
  const keepsLines = form === "verse" || form === "screenplay";
  const remove = [
    "IndentedCode",
    "SetextHeading",
    "HTMLBlock",
    "LinkReference",
    ...(keepsLines ? ["BulletList", "OrderedList", "Blockquote"] : []),
  ];
  const parser = markdownParser.configure([Strikethrough, TaskList, { remove }]);
  const plugin = ViewPlugin.define(
    (view) => ({
      looks: looksOf(view, form),
      /** @param {ViewUpdate} update */
      update(update) {
        const isParsedFurther = syntaxTree(update.state) !== syntaxTree(update.startState);
        const isAsked = update.transactions.some(({ effects }) => effects.some((effect) => effect.is(repainting)));
        if (
          update.docChanged ||
          update.viewportChanged ||
          update.selectionSet ||
          update.focusChanged ||
          isParsedFurther ||
          isAsked
        )
          this.looks = looksOf(update.view, form);
      },
    }),
    { decorations: ({ looks }) => looks },
  );
  return [new Language(defineLanguageFacet(), parser).extension, plugin];
}

/** @param {EditorView} view @param {Form} form */
function looksOf(view, form) {
  const painter = new Painter(view, form);
  for (const { from, to } of view.visibleRanges) {
    syntaxTree(view.state).iterate({ from, to, enter: (node) => painter.paintNode(node) });
    for (const comment of commentsIn(view.state, from, to)) painter.paintComment(comment);
    painter.paintLines(from, to);
  }
  return Decoration.set(painter.looks, true);
}

class Painter {
  /** @type {Range<Look>[]} */
  looks = [];

  /** @param {EditorView} view @param {Form} form */
  constructor(view, form) {
    const { doc, selection } = view.state;
    this.state = view.state;
    this.form = form;
    this.open = view.hasFocus
      ? { from: doc.lineAt(selection.main.from).from, to: doc.lineAt(selection.main.to).to }
      : undefined;
  }

  /** @param {SyntaxNodeRef} found */
  paintNode({ name, from, to, node }) {
    const line = this.state.doc.lineAt(from);
    if (name in STYLES) this.style(from, to, STYLES[name]);
    if (this.form === "screenplay" && name !== "EmphasisMark") return;
    if (name.startsWith("ATXHeading") && !SCENE_BREAK.test(line.text))
      this.styleLine(line, `heading-${Math.min(3, Number(name.at(-1)))}`);
    else if (name === "HeaderMark" && !SCENE_BREAK.test(line.text)) this.recede(from, Math.min(to + 1, line.to));
    else if (MARKS.has(name) && name !== "HeaderMark") this.recede(from, to);
    else if (name === "Escape") this.recede(from, from + 1);
    else if (name === "QuoteMark" || name === "TaskMarker") this.style(from, to, "faint");
    else if (name === "ListMark" && !(this.form === "prose" && line.text.startsWith("- ")))
      this.styleLine(line, "item");
    else if (name === "Link" && node.getChild("URL")) {
      const [, end] = node.getChildren("LinkMark");
      this.recede(from, from + 1);
      this.style(from + 1, end.from, "linked");
      this.recede(end.from, to);
    }
  }

  /** @param {{ from: number, to: number }} comment */
  paintComment({ from, to }) {
    const { doc } = this.state;
    const [first, last] = [doc.lineAt(from), doc.lineAt(to)];
    const opener = doc.sliceString(from, from + 5).match(/^(?:<!--|%%) ?/)?.[0] ?? "";
    const closer = doc.sliceString(Math.max(from + opener.length, to - 4), to).match(/ ?(?:-->|%%)$/)?.[0] ?? "";
    this.recede(from, from + opener.length);
    this.recede(to - closer.length, to);
    if (first.from !== from || last.to !== to) return;
    for (let number = first.number; number <= last.number; number += 1)
      this.styleLine(doc.line(number), "private-line");
  }

  /** @param {number} from @param {number} to */
  paintLines(from, to) {
    const { doc } = this.state;
    const [first, last] = [doc.lineAt(from).number, doc.lineAt(to).number];
    const kinds = this.form === "screenplay" ? scriptKinds(this.state, first, last) : [];
    for (let number = first; number <= last; number += 1) {
      const line = doc.line(number);
      if (kinds.length > 0) this.styleLine(line, `script-${kinds[number - first]}`);
      else if (this.form !== "screenplay" && SCENE_BREAK.test(line.text)) this.styleLine(line, "scene-break");
      else if (this.form === "prose" && number > 1 && /^[^\s#]/.test(doc.line(number - 1).text))
        this.styleLine(line, "follows");
      this.paintPairs(line, this.form === "screenplay" ? UNDERLINED_IN_SCRIPT : UNDERLINED, "underlined");
      this.paintPairs(line, NOTE_MARK, "raised");
      if (this.form && this.form !== "screenplay") this.paintPairs(line, NAME_LINK, "name-link");
    }
  }

  /** The pattern's groups are the opening mark and the words. @param {Line} line @param {RegExp} pattern @param {string} style */
  paintPairs(line, pattern, style) {
    for (const { index, 0: whole, 1: opener, 2: words } of line.text.matchAll(pattern)) {
      const start = line.from + index + opener.length;
      this.recede(line.from + index, start);
      this.style(start, start + words.length, style);
      this.recede(start + words.length, line.from + index + whole.length);
    }
  }

  /** @param {number} from @param {number} to */
  recede(from, to) {
    const isOpen = this.open && from >= this.open.from && to <= this.open.to;
    if (isOpen || to > this.state.doc.lineAt(from).to) this.style(from, to, "faint");
    else if (from < to) this.looks.push(Decoration.replace({}).range(from, to));
  }

  /** @param {number} from @param {number} to @param {string} style */
  style(from, to, style) {
    if (from < to) this.looks.push(Decoration.mark({ class: style }).range(from, to));
  }

  /** @param {Line} line @param {string} style */
  styleLine(line, style) {
    this.looks.push(Decoration.line({ class: style }).range(line.from));
  }
}

/** What a line is depends on its paragraph, so the rules are shown that from its start. @param {EditorState} state @param {number} first @param {number} last */
function scriptKinds({ doc }, first, last) {
  let start = first;
  while (start > 1 && doc.line(start - 1).length > 0) start -= 1;
  const text = doc.sliceString(doc.line(start).from, doc.line(Math.min(last + 1, doc.lines)).to);
  return ask(["script", text])
    .flat()
    .slice(first - start);
}
