import { controlsOf, markSaved } from "../forms/controls.js";

/**
 * The link takes along what its form holds. `data-presets` pairs each parameter of its address with a field's name.
 * @param {HTMLElement} target
 */
export function attach(target) {
  const link = /** @type {HTMLAnchorElement} */ (target);
  link.addEventListener("click", () => {
    const controls = controlsOf(/** @type {HTMLFormElement} */ (link.closest("form")));
    const carried = new URLSearchParams();
    for (const [parameter, field] of new URLSearchParams(link.dataset.presets)) {
      const control = controls.find(({ name }) => name === field);
      if (!control?.value) continue;
      carried.set(parameter, control.value);
      markSaved(control);
    }
    link.search = carried.toString();
  });
}
