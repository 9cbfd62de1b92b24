import { elements, on } from "../dom.js";

/** Text areas grow with their text. One with the flag `line` holds a single line, so Enter does not break it. */
export function watchTextAreas() {
  on("keydown", "textarea[data-is~=line]", (target, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const { form, nextElementSibling } = /** @type {HTMLTextAreaElement} */ (target);
    if (nextElementSibling instanceof HTMLTextAreaElement) nextElementSibling.focus();
    else if (form && "autosave" in form.dataset) target.blur();
    else form?.requestSubmit();
  });
  // What is too much for a title goes into the text under it.
  on("paste", "textarea[data-is~=line]:has(+ textarea)", (title, event) => {
    const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
    if (pasted.length <= 200 && !pasted.includes("\n")) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (title.nextElementSibling).focus();
    document.execCommand("insertText", false, pasted);
  });
  if (CSS.supports("field-sizing", "content")) return;
  on("input", "textarea", grow);
  document.addEventListener("hub:render", () => elements(document, "textarea").forEach(grow));
  document.addEventListener("toggle", () => elements(document, "textarea").forEach(grow), true);
}

/** @param {HTMLElement} area */
function grow(area) {
  if (area.scrollHeight > area.clientHeight) area.style.height = `${area.scrollHeight + 2}px`;
}
