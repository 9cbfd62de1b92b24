// The bar that finds and replaces in one text. The rules do the finding, as they do for a whole manuscript.
import { closest, copyTemplate, element, elements, showStates } from "../dom.js";
import { saveTyping } from "../forms/autosave.js";
import { openSheet } from "../forms/sheets.js";
import { ask, hasRules } from "../rules/rules.js";
import { Decoration, EditorView, isolateHistory, StateEffect, StateField } from "./library.js";

/** @import { DecorationSet, EditorView as View } from "@codemirror/view" */
/** @typedef {{ from: number, to: number, insert: string }} Match */

const MOST_MARKED = 5000;
const [FOUND, CURRENT] = ["found", "found current"].map((name) => Decoration.mark({ class: name }));

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const show = StateEffect.define();

export const finding = StateField.define({
  create: () => Decoration.none,
  update: (marks, step) => step.effects.find((effect) => effect.is(show))?.value ?? marks.map(step.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {View} view @param {HTMLElement} home */
export function openFindBar(view, home) {
  const bar = element(home, ".find-bar") ?? new FindBar(view, home).bar;
  const box = optionOf(bar, "find");
  const { from, to } = view.state.selection.main;
  if (from < to && to - from < 100) box.value = view.state.sliceDoc(from, to);
  box.focus();
  box.select();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLElement} bar @param {string} key */
function optionOf(bar, key) {
  return /** @type {HTMLInputElement} */ (element(bar, `[data-part=option][data-key=${key}]`));
}

class FindBar {
  timer = 0;

  /** @param {View} view @param {HTMLElement} home */
  constructor(view, home) {
    this.view = view;
    this.bar = copyTemplate(home, '[data-part="find-bar"]')[0];
    const header = element(home, ".desk-bar");
    if (header) header.append(this.bar);
    else home.prepend(this.bar);
    this.bar.addEventListener("input", () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.step(0), view.state.doc.length / 3000);
    });
    this.bar.addEventListener("keydown", (event) => this.press(event));
    this.bar.addEventListener("click", ({ target }) => this.act(closest(target, "button")));
    // Someone who has gone back to the text must not have the selection moved.
    const retry = () => this.bar.contains(document.activeElement) && this.step(0);
    if (!hasRules()) document.addEventListener("hub:rules", retry, { once: true });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key !== "Escape" && (event.key !== "Enter" || !(event.target instanceof HTMLInputElement))) return;
    event.preventDefault();
    if (event.key === "Escape") this.close();
    else this.step(event.shiftKey ? -1 : 1);
  }

  /** @param {HTMLElement | null} button */
  act(button) {
    const { part, key } = button?.dataset ?? {};
    const { from, to } = this.view.state.selection.main;
    if (part === "step") this.step(Number(key));
    if (part === "close-find") this.close();
    if (part === "replace") this.replace(this.matches().filter((match) => match.from === from && match.to === to));
    if (part === "replace-all") this.replace(this.matches());
    if (part === "everywhere") this.widen();
  }

  /** @returns {Match[]} */
  matches() {
    const [find, replacement] = ["find", "replaceWith"].map((key) => optionOf(this.bar, key).value);
    const flags = ["matchCase", "wholeWords"].map((key) => String(optionOf(this.bar, key).checked));
    return ask(["find", this.view.state.doc.toString(), find, replacement, ...flags]).map(([from, to, insert]) => ({
      from: Number(from),
      to: Number(to),
      insert,
    }));
  }

  /** Selects the match at the cursor, or with 1 and -1 the one after or before. @param {number} direction */
  step(direction) {
    const all = this.matches();
    const { from } = this.view.state.selection.main;
    const ahead = all.findIndex((match) => match.from >= from + Math.max(direction, 0));
    const index = (Math.max(ahead, 0) + Math.min(direction, 0) + all.length) % all.length;
    const current = all[index];
    const near = all.slice(Math.max(0, index - MOST_MARKED / 2), index + MOST_MARKED / 2);
    const marks = Decoration.set(
      near.map((match) => (match === current ? CURRENT : FOUND).range(match.from, match.to)),
    );
    this.view.dispatch({
      selection: current && { anchor: current.from, head: current.to },
      effects: [show.of(marks), ...(current ? [EditorView.scrollIntoView(current.from, { y: "center" })] : [])],
    });
    const count = element(this.bar, "[data-part=found]");
    const said = count?.dataset.message
      ?.replace("{place}", String(current ? index + 1 : 0))
      .replace("{count}", String(all.length));
    count?.replaceChildren(optionOf(this.bar, "find").value && (said ?? ""));
    showStates(this.bar, [hasRules() ? "counted" : "unknown"]);
  }

  /** One Undo takes them all back. @param {Match[]} changes */
  replace(changes) {
    if (changes.length > 0 && !this.view.state.readOnly) {
      const selection = changes.length === 1 ? { anchor: changes[0].from + changes[0].insert.length } : undefined;
      this.view.dispatch({ changes, selection, annotations: isolateHistory.of("full"), userEvent: "input.replace" });
    }
    this.step(0);
  }

  widen() {
    const options = /** @type {HTMLInputElement[]} */ (elements(this.bar, "[data-part=option]"));
    this.close();
    saveTyping();
    openSheet("replace", closest(this.view.dom, "main")?.dataset.record);
    for (const { dataset, value, checked } of options) {
      const field = /** @type {HTMLInputElement} */ (element(document, `dialog [name="${dataset.key}"]`));
      Object.assign(field, field.type === "checkbox" ? { checked } : { value });
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  close() {
    clearTimeout(this.timer);
    this.bar.remove();
    this.view.dispatch({ effects: show.of(Decoration.none) });
    this.view.focus();
  }
}
