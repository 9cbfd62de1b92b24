// All that the editor takes from CodeMirror, Lezer and Turndown. The build bundles them into this module.
import { StyleModule } from "style-mod";

export { autocompletion } from "@codemirror/autocomplete";
export {
  deleteCharBackwardStrict,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  standardKeymap,
  undo,
} from "@codemirror/commands";
export { defineLanguageFacet, Language, syntaxTree } from "@codemirror/language";
export { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
export { Decoration, EditorView, keymap, placeholder, ViewPlugin } from "@codemirror/view";
export { parser as markdownParser, Strikethrough, TaskList } from "@lezer/markdown";
export { default as Turndown } from "turndown";

// CodeMirror would add a <style>, which the content security policy forbids.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
/** @type {Set<StyleModule>} */
const mounted = new Set();
StyleModule.mount = (_, modules) => {
  const count = mounted.size;
  for (const module of [modules].flat()) mounted.add(module);
  if (mounted.size > count) sheet.replaceSync([...mounted].map((module) => module.getRules()).join("\n"));
};
