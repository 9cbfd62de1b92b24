import { closest, element, elements } from "../dom.js";
import { asJPEG } from "../outbox/photos.js";

/** Has a chosen receipt read, and fills in what is tapped of it. Offline, it is only attached. @param {HTMLElement} panel */
export function attach(panel) {
  const input = element(panel, "input");
  const choices = element(panel, ".receipt-choices");
  const wait = element(panel, ".receipt-wait");
  if (!(input instanceof HTMLInputElement) || !choices || !wait) return;
  const clear = () => {
    choices.replaceChildren();
    wait.hidden = true;
  };
  input.form?.addEventListener("reset", clear);
  input.closest("dialog")?.addEventListener("close", clear);
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    clear();
    if (!file) return;
    wait.hidden = false;
    const html = await read(file, panel.dataset.address ?? "").catch(() => "");
    if (input.files?.[0] !== file) return;
    wait.hidden = true;
    choices.innerHTML = html;
    for (const chip of elements(choices, "button")) chip.hidden = !fieldFor(chip);
    choices.scrollIntoView({ block: "nearest" });
  });
  choices.addEventListener("click", ({ target }) => {
    const chip = closest(target, "button");
    if (chip instanceof HTMLButtonElement) take(chip);
  });
}

/** @param {File} file @param {string} address */
async function read(file, address) {
  const body = new FormData();
  body.append("receipt", await asJPEG(file));
  const response = await fetch(address, { method: "POST", body });
  return response.ok ? response.text() : "";
}

/** @param {HTMLElement} chip @param {string} name */
function fieldFor(chip, name = chip.dataset.key ?? "") {
  const field = chip.closest("form")?.elements.namedItem(name);
  return field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field : undefined;
}

/** A shop also names an expense that has no title yet. @param {HTMLButtonElement} chip */
function take(chip) {
  const title = chip.dataset.key === "vendor" ? fieldFor(chip, "title") : undefined;
  for (const field of [fieldFor(chip), title?.value === "" ? title : undefined]) {
    if (!field) continue;
    field.value = chip.value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  for (const other of chip.parentElement?.children ?? []) other.setAttribute("aria-pressed", String(other === chip));
}
