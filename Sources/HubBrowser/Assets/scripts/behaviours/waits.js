// Chooses the tasks that a task waits for. Their ids lie in one field, with spaces between.
import { closest, copyTemplate, element, setChildren } from "../dom.js";
import { controlsOf } from "../forms/controls.js";
import { recordID } from "../records.js";
import { todosBeside } from "../rules/foresight.js";

/** @param {HTMLElement} group */
export function attach(group) {
  const { form, field, menu } = partsOf(group);
  const change = (/** @type {string[]} */ ids) => {
    field.value = ids.join(" ");
    draw(group);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  menu.addEventListener("change", () => menu.value && change([...idsIn(field), menu.value]));
  group.addEventListener("click", ({ target }) => {
    const removed = closest(target, "button")?.dataset.key;
    if (removed) change(idsIn(field).filter((id) => id !== removed));
  });
  // The project may have changed since the sheet opened.
  form.addEventListener("click", ({ target }) => closest(target, '[data-part=chip][data-key="order"]') && draw(group));
  learn(group);
}

/** @param {HTMLElement} group */
export function learn(group) {
  const { form, field } = partsOf(group);
  if (field.value || group.checkVisibility()) draw(group);
  form.dispatchEvent(new Event("focusin"));
}

/** @param {HTMLElement} group */
function draw(group) {
  const { form, field, menu } = partsOf(group);
  const own = recordID(form);
  const place = controlsOf(form).find(({ name, value }) => value && ["checklistID", "projectID"].includes(name));
  const todos = todosBeside(own ?? place?.value ?? "");
  const chosen = idsIn(field).flatMap((id) => todos.find((todo) => todo.id === id) ?? []);
  const offered = todos.filter((todo) => todo.isOpen && todo.id !== own && !chosen.includes(todo));
  setChildren(menu, [menu.options[0], ...offered.map(({ id, title }) => new Option(title, id))]);
  menu.value = "";
  field.dataset.message = chosen.map(({ title }) => title).join(", ") || "…";
  const chips = chosen.map((todo) => chip(group, todo));
  setChildren(element(group, "[data-part=blockers]"), chips);
}

/** @param {HTMLElement} group @param {{ id: string, title: string }} todo */
function chip(group, { id, title }) {
  const [button] = copyTemplate(group, "");
  button.dataset.key = id;
  button.ariaLabel = button.ariaLabel?.replace("{title}", () => title) ?? title;
  element(button, "span")?.append(title);
  return button;
}

/** @param {HTMLInputElement} field */
function idsIn(field) {
  return field.value.split(" ").filter(Boolean);
}

/** @param {HTMLElement} group */
function partsOf(group) {
  return {
    form: /** @type {HTMLFormElement} */ (group.closest("form")),
    field: /** @type {HTMLInputElement} */ (element(group, "input")),
    menu: /** @type {HTMLSelectElement} */ (element(group, "select")),
  };
}
