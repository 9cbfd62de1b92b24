// For whom an expense was paid. The shares lie in one field, as `ID=WEIGHT` with semicolons between.
import { copyTemplate, element, elements } from "../dom.js";

/** @param {HTMLElement} group */
export function attach(group) {
  const { sharing, field, isExact, list } = partsOf(group);
  const weights = [...weightsIn(field).values()];
  if (weights.length > 0) sharing.value = weights.every((weight) => weight === "1") ? "some" : "weights";
  if (isExact.checked) sharing.value = "amounts";
  group.addEventListener("hub:payers", () => draw(group, weightsIn(field)));
  sharing.addEventListener("change", () => {
    const start = sharing.value === "amounts" ? "" : "1";
    draw(group, new Map(payersIn(group).map(({ value }) => [value, start])));
    store(group);
  });
  list.addEventListener("input", () => store(group));
}

/** @param {HTMLElement} group @param {Map<string, string>} weights */
function draw(group, weights) {
  const { sharing, list } = partsOf(group);
  const payers = payersIn(group);
  const rows = (sharing.value === "equal" ? [] : payers).map(({ value: id, text }) => {
    const [row] = copyTemplate(group, `[data-key="${sharing.value === "some" ? "tick" : "figure"}"]`);
    const input = /** @type {HTMLInputElement} */ (element(row, "input"));
    element(row, "span")?.append(text);
    input.dataset.key = id;
    input.value = input.type === "checkbox" ? "1" : (weights.get(id) ?? "");
    input.checked = weights.has(id);
    return row;
  });
  group.hidden = payers.length === 0;
  list.replaceChildren(...rows);
}

/** @param {HTMLElement} group */
function store(group) {
  const { sharing, field, isExact, list } = partsOf(group);
  const inputs = /** @type {HTMLInputElement[]} */ (elements(list, "input"));
  const given = inputs.filter(({ type, checked, value }) => (type === "checkbox" ? checked : value.trim()));
  field.value = given.map(({ dataset, value }) => `${dataset.key}=${value}`).join(";");
  isExact.checked = sharing.value === "amounts";
}

/** @param {HTMLInputElement} field */
function weightsIn(field) {
  return new Map([...field.value.matchAll(/([^;=]+)=([^;]*)/g)].map(([, id, weight]) => [id, weight]));
}

/** @param {HTMLElement} group */
function payersIn(group) {
  return /** @type {HTMLOptionElement[]} */ (elements(group, '[name="payerID"] > :not([value=""])'));
}

/** @param {HTMLElement} group */
function partsOf(group) {
  return {
    sharing: /** @type {HTMLSelectElement} */ (element(group, "[data-part=sharing]")),
    list: /** @type {HTMLElement} */ (element(group, "[data-part=shares]")),
    field: /** @type {HTMLInputElement} */ (element(group, '[name="shares"]')),
    isExact: /** @type {HTMLInputElement} */ (element(group, '[name="exactShares"]')),
  };
}
