import { recordID } from "../records.js";
import { expectedGuests } from "../rules/foresight.js";
import { ask, loadRules } from "../rules/rules.js";

/** Keeps a form's amount at quantity × price. An amount that is typed takes the price's place. @param {HTMLElement} fields */
export function attach(fields) {
  const form = /** @type {HTMLFormElement} */ (fields.closest("form"));
  const [quantity, price, amount, currency, perGuest, project] = [
    "quantity",
    "unitPrice",
    "amount",
    "currency",
    "perGuest",
    "projectID",
  ].map((name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name)));
  const multiply = () => {
    if (price.value) amount.value = ask(["total", quantity.value, price.value, currency.value])[0]?.[0] ?? "";
  };
  fields.addEventListener("input", multiply);
  currency.addEventListener("change", multiply);
  amount.addEventListener("input", () => {
    price.value = "";
  });
  perGuest?.addEventListener("change", () => {
    if (!perGuest.checked) return;
    // An amount that has just been typed was meant for one guest.
    if (!price.value && !recordID(form)) price.value = amount.value;
    quantity.value = String(expectedGuests(project.value) || "");
    multiply();
  });
  if (!amount.value) multiply();
  loadRules().then(() => amount.value || multiply());
}
