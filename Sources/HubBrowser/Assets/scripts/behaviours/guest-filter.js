import { element, elements } from "../dom.js";

/** Shows the guests that have the reply and the words asked for, in their own row or its heading. @param {HTMLElement} page */
export function attach(page) {
  element(page, ".filters")?.addEventListener("input", () => update(page));
}

/** @param {HTMLElement} page */
export function update(page) {
  const [words, reply] = ["words", "reply"].map((name) =>
    /** @type {HTMLInputElement} */ (element(page, `[data-part=${name}]`)).value.trim().toLowerCase(),
  );
  const has = (/** @type {Element | null} */ part) => part?.textContent.toLowerCase().includes(words) === true;
  for (const group of elements(page, ".guest-groups > section")) {
    const isNamed = has(group.firstElementChild);
    const rows = elements(group, ".guest");
    for (const row of rows) {
      const isWanted = (!reply || row.dataset.look === reply) && (isNamed || has(element(row, ".row-main")));
      row.toggleAttribute("hidden", !isWanted);
    }
    // A table stays, since a guest may be dragged to it.
    const isEmptied = rows.every(({ hidden }) => hidden) && !element(group, "[data-sorting]");
    group.toggleAttribute("hidden", isEmptied);
  }
}
