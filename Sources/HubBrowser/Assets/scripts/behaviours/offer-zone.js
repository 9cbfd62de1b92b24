import { DEVICE_ZONE } from "./device-zone.js";

/** @param {HTMLElement} button */
function menuOf(button) {
  return /** @type {HTMLSelectElement} */ (button.closest("form")?.elements.namedItem("timeZone"));
}

/** A button that picks the browser's time zone. @param {HTMLElement} button */
export function attach(button) {
  button.addEventListener("click", () => {
    const menu = menuOf(button);
    if (![...menu.options].some(({ value }) => value === DEVICE_ZONE)) menu.add(new Option(DEVICE_ZONE));
    menu.value = DEVICE_ZONE;
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

/** @param {HTMLElement} button */
export function update(button) {
  button.hidden = menuOf(button).value === DEVICE_ZONE;
  const name = [...menuOf(button).options].find(({ value }) => value === DEVICE_ZONE)?.text;
  button.textContent = button.textContent.replace("{zone}", name ?? DEVICE_ZONE.replaceAll("_", " "));
}
