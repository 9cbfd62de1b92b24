import { setFlag } from "../dom.js";
import { recordID } from "../records.js";
import { expectedGuests } from "../rules/foresight.js";
import { ask, hasRules } from "../rules/rules.js";

/** Keeps a form's amount at quantity × price. An amount that is typed takes the price's place. @param {HTMLElement} fields */
export function attach(fields) {
  const { price, amount, currency, perGuest } = partsOf(fields);
  fields.addEventListener("input", () => multiply(fields));
  currency.addEventListener("change", () => multiply(fields));
  amount.addEventListener("input", () => {
    price.value = "";
  });
  perGuest?.addEventListener("change", () => {
    if (!perGuest.checked) return;
    // An amount that has just been typed was meant for one guest.
    if (!price.value && !recordID(fields.closest("form"))) price.value = amount.value;
    countGuests(fields);
  });
  if (!amount.value) multiply(fields);
}

/** Fills in what could not be worked out before. @param {HTMLElement} fields */
export function learn(fields) {
  const { quantity, amount, perGuest } = partsOf(fields);
  if (perGuest?.checked && !quantity.value) countGuests(fields);
  else if (!amount.value) multiply(fields);
}

/** @param {HTMLElement} fields */
function countGuests(fields) {
  const { quantity, project } = partsOf(fields);
  quantity.value = String(expectedGuests(project.value) || "");
  multiply(fields);
}

/** @param {HTMLElement} fields */
function multiply(fields) {
  const { quantity, price, amount, currency } = partsOf(fields);
  if (price.value) amount.value = ask(["total", quantity.value, price.value, currency.value])[0]?.[0] ?? "";
  // Without the rules, the server does the multiplying.
  setFlag(amount, "required", hasRules() || !price.value);
}

/** @param {HTMLElement} fields */
function partsOf(fields) {
  const named = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (fields.closest("form")?.elements.namedItem(name));
  return {
    quantity: named("quantity"),
    price: named("unitPrice"),
    amount: named("amount"),
    currency: named("currency"),
    perGuest: named("perGuest"),
    project: named("projectID"),
  };
}
