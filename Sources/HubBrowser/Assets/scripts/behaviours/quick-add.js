import { closest, elements, mark } from "../dom.js";
import { chipsFor } from "../rules/foresight.js";

/** Shows what is understood of the line as it is typed. @param {HTMLElement} chips */
export function attach(chips) {
  const form = /** @type {HTMLFormElement} */ (chips.closest("form"));
  const show = () => {
    if (!form.isConnected) return document.removeEventListener("hub:rules", show);
    const fields = new FormData(form);
    if (!fields.get("title")) return chips.replaceChildren();
    // Without the rules, the words that were given back to the title stay given back.
    const html = chipsFor([...fields]);
    if (html !== undefined) chips.innerHTML = html;
    // Drawing the page again leaves them.
    for (const chip of elements(chips, ":scope > *")) mark(chip, "local");
  };
  chips.addEventListener("click", ({ target }) => {
    const suggestion = closest(target, "[data-part=suggestion]");
    if (!(suggestion instanceof HTMLButtonElement)) return;
    const title = /** @type {HTMLInputElement} */ (form.elements.namedItem("title"));
    title.value = title.value.replace(/\S+$/, () => `${suggestion.value} `);
    title.focus();
    show();
  });
  // The keyboard stays up.
  chips.addEventListener("mousedown", (event) => closest(event.target, "button") && event.preventDefault());
  form.addEventListener("input", show);
  document.addEventListener("hub:rules", show);
}
