import { closest, element, elements } from "../dom.js";
import { saveTyping } from "../forms/autosave.js";
import { sendingObstacle } from "../outbox/sender.js";

const BOX = /^([\s>]*(?:[-*+]|\d+[.)])\s+)\[([ xX])\]/;

/** @param {HTMLElement} page */
function textOf(page) {
  return /** @type {HTMLTextAreaElement} */ (element(page, ".note-body"));
}

/** A box that is ticked while reading changes its line of the text. A tap on the rest starts writing. @param {HTMLElement} page */
export function attach(page) {
  const write = () => element(page, '[name="mode"][value="write"]')?.click();
  if (!textOf(page).value) write();
  page.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.part === "source-line") {
      const lines = textOf(page).value.split("\n");
      const number = Number(target.dataset.key);
      lines[number] = lines[number]?.replace(BOX, `$1[${target.checked ? "x" : " "}]`);
      textOf(page).value = lines.join("\n");
      saveTyping();
    } else if (closest(target, ".reading") && !closest(target, "a, label") && getSelection()?.isCollapsed) {
      const { anchorNode, anchorOffset = 0 } = getSelection() ?? {};
      const area = textOf(page);
      const start = anchorNode instanceof Text ? area.value.indexOf(anchorNode.data) : -1;
      const caret = start < 0 ? area.textLength : start + anchorOffset;
      write();
      area.focus();
      area.setSelectionRange(caret, caret);
    }
  });
}

/** The server does the rendering, so words that it has not seen are shown as they were typed. @param {HTMLElement} page */
export function update(page) {
  const { value } = textOf(page);
  const lines = value.split("\n");
  for (const box of /** @type {HTMLInputElement[]} */ (elements(page, "[data-part=source-line]"))) {
    box.defaultChecked = /x/i.test(lines[Number(box.dataset.key)]?.match(BOX)?.[2] ?? "");
    box.checked = box.defaultChecked;
  }
  const reading = element(page, ".reading");
  const unticked = (/** @type {string} */ text) => text.replace(/\[[xX]\]/g, "[ ]");
  if (reading && sendingObstacle() && unticked(value) !== unticked(reading.dataset.value ?? "")) {
    reading.replaceChildren(Object.assign(document.createElement("p"), { className: "prose", textContent: value }));
  }
}
