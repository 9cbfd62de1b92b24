import { closest } from "../dom.js";
import { tagNames } from "../rules/foresight.js";

/** Tapping a tag adds it to the field, or takes it out again. Where the page names none, those of all projects are offered. @param {HTMLElement} buttons */
export function attach(buttons) {
  learn(buttons);
  buttons.addEventListener("click", (event) => {
    const button = closest(event.target, "button");
    if (!(button instanceof HTMLButtonElement)) return;
    const field = /** @type {HTMLInputElement} */ (button.form?.elements.namedItem(buttons.dataset.value ?? ""));
    const names = field.value
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
    const others = names.filter((name) => name !== button.value);
    field.value = (others.length < names.length ? others : [...names, button.value]).join(", ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/** @param {HTMLElement} buttons */
export function learn(buttons) {
  for (const name of buttons.childElementCount > 0 ? [] : tagNames()) {
    const button = Object.assign(document.createElement("button"), { type: "button", value: name });
    button.append(Object.assign(document.createElement("span"), { className: "tag", textContent: name }));
    buttons.append(button);
  }
}
