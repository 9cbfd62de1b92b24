import { closest, mark, parsed, setChildren } from "../dom.js";
import { chipsFor } from "../rules/foresight.js";

/** Shows what is understood of the line as it is typed. @param {HTMLElement} chips */
export function attach(chips) {
  const form = formOf(chips);
  chips.addEventListener("click", ({ target }) => {
    const suggestion = closest(target, "[data-part=suggestion]");
    if (!(suggestion instanceof HTMLButtonElement)) return;
    const title = /** @type {HTMLInputElement} */ (form.elements.namedItem("title"));
    title.value = title.value.replace(/\S+$/, () => `${suggestion.value} `);
    title.focus();
    show(chips);
  });
  // The keyboard stays up.
  chips.addEventListener("mousedown", (event) => closest(event.target, "button") && event.preventDefault());
  form.addEventListener("input", () => show(chips));
}

export { show as learn };

/** @param {HTMLElement} chips */
function show(chips) {
  const fields = new FormData(formOf(chips));
  const html = fields.get("title") ? chipsFor([...fields]) : "";
  // Without the rules, the words that were given back to the title stay given back.
  if (html === undefined) return;
  const wanted = /** @type {HTMLElement[]} */ ([...parsed(html).children]);
  // Drawing the page again leaves them.
  for (const chip of wanted) mark(chip, "local");
  setChildren(chips, wanted);
}

/** @param {HTMLElement} chips */
function formOf(chips) {
  return /** @type {HTMLFormElement} */ (chips.closest("form"));
}
