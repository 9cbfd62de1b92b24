import { element, setFlag } from "../dom.js";
import { controlsOf } from "../forms/controls.js";
import { recordID } from "../records.js";
import { doubtAbout } from "../rules/foresight.js";

const MONEY = ["todoID", "amount", "unitPrice", "quantity", "currency"];

/** Asks whether an expense is a part payment, whenever it is well under its task's estimate. @param {HTMLElement} question */
export function attach(question) {
  question.closest("form")?.addEventListener("input", () => redraw(question));
  redraw(question);
}

export { redraw as learn };

/** @param {HTMLElement} question */
function redraw(question) {
  const form = /** @type {HTMLFormElement} */ (question.closest("form"));
  const menu = /** @type {HTMLSelectElement} */ (element(question, "select"));
  const filled = controlsOf(form).filter(({ name, value }) => MONEY.includes(name) && value !== "");
  const hasTodo = filled.some(({ name }) => name === "todoID");
  const records = [recordID(form) ?? ""].filter(Boolean);
  const doubt = hasTodo && doubtAbout({ records, fields: filled.map(({ name, value }) => [name, value]) });
  question.hidden = !hasTodo || !(doubt || question.dataset.key === "offered" || menu.value === "true");
  element(question, "small")?.replaceChildren(doubt || "");
  setFlag(menu, "required", Boolean(doubt));
}
