import { closest, copyTemplate, element, elements } from "../dom.js";
import { controlsOf, isCheckable } from "../forms/controls.js";
import { today } from "../page/today.js";
import { ask } from "../rules/rules.js";

const STEPS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 });

/** Puts in the choices of when. The rules draw them if they can, since the page may be from an earlier day. @param {HTMLElement} place */
export function attach(place) {
  const firstWeekday = element(document, 'template[data-row="when"]')?.dataset.value;
  const html = ask(["when", today(), firstWeekday])[0]?.[0];
  if (html) place.innerHTML = html;
  else place.append(...copyTemplate(document, '[data-row="when"]'));
  const form = /** @type {HTMLFormElement} */ (place.closest("form"));
  form.addEventListener("input", () => update(place));
  closest(place, "dialog")?.addEventListener("keydown", (event) => {
    const buttons = elements(place, "button:enabled").filter((button) => button.checkVisibility());
    const index = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    if (!STEPS[event.key] || (index < 0 && event.target !== event.currentTarget)) return;
    event.preventDefault();
    buttons[index < 0 ? 0 : index + STEPS[event.key]]?.focus();
  });
}

/** In an editor, the choices that its fields hold are marked. @param {HTMLElement} place */
export function update(place) {
  const form = /** @type {HTMLFormElement} */ (place.closest("form"));
  const held = controlsOf(form).filter(({ name }) => ["dueDay", "evening", "someday"].includes(name));
  for (const button of held.length > 0 ? elements(place, "button") : []) {
    const presets = new URLSearchParams(button.dataset.presets);
    const compared = button.matches(".day") ? held.filter(({ name }) => name === "dueDay") : held;
    button.ariaPressed = String(
      compared.every(
        (control) => presets.get(control.name) === (isCheckable(control) ? String(control.checked) : control.value),
      ),
    );
  }
}
