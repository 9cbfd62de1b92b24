import { closest, word } from "../dom.js";
import { controlsOf, isCheckable } from "../forms/controls.js";
import { closeSheet } from "../forms/sheets.js";

const PAUSE = 250;

/** Lists where the words of its form are in the manuscript. @param {HTMLElement} list */
export function attach(list) {
  const form = /** @type {HTMLFormElement} */ (list.closest("form"));
  let timer = 0;
  const fetchMatches = async () => {
    const asked = timer;
    const options = controlsOf(form).map((control) => [
      control.name,
      isCheckable(control) ? String(control.checked) : control.value,
    ]);
    const response = await fetch(`${list.dataset.address}?${new URLSearchParams(options)}`).catch(() => undefined);
    const html = response?.ok && !response.redirected ? await response.text() : undefined;
    if (asked !== timer) return;
    if (html === undefined) list.textContent = word("needs-server");
    else list.innerHTML = html;
  };
  for (const type of ["input", "change"]) {
    form.addEventListener(type, () => {
      clearTimeout(timer);
      timer = setTimeout(fetchMatches, PAUSE);
    });
  }
  list.addEventListener("click", ({ target }) => closest(target, "a") && closeSheet());
}
