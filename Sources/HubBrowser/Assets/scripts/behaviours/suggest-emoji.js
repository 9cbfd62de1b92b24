import { setValue } from "../forms/controls.js";

/** Fills in an emoji that suits the name as it is typed, until the person chooses their own. @param {HTMLElement} target */
export function attach(target) {
  const field = /** @type {HTMLInputElement} */ (target);
  const name = field.form?.elements.namedItem("name");
  if (!(name instanceof HTMLTextAreaElement) || field.closest("dialog")?.dataset.record) return;
  let suggested = "";
  name.addEventListener("input", async () => {
    const typed = name.value;
    const response = await fetch(`${field.dataset.address}?${new URLSearchParams({ name: typed })}`).catch(
      () => undefined,
    );
    const emoji = response?.ok && !response.redirected ? (await response.text()).trim() : suggested;
    if (typed !== name.value || field.value !== suggested) return;
    suggested = emoji;
    // It is no typing, so leaving the sheet does not ask about it.
    setValue(field, emoji);
  });
}
