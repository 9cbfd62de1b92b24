import { closest, element } from "../dom.js";

/** A tap on a name adds it to the comment, in place of an `@` that is being typed. @param {HTMLElement} names */
export function attach(names) {
  names.addEventListener("click", ({ target }) => {
    const name = closest(target, "button")?.textContent;
    const field = /** @type {HTMLInputElement} */ (element(names.closest("form"), '[name="text"]'));
    if (!name) return;
    const start = field.value.replace(/(^|\s)@\S*$/, "");
    field.value = `${start.trimEnd()} ${name} `.trimStart();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.focus();
  });
}
