// An element with `data-behaviour="NAME"` is looked after by the module behaviours/NAME.js.
import { ASSETS, elements } from "./dom.js";

/**
 * `attach` is called once for each element, `update` each time the page is drawn, and `learn` when the rules or a ledger have come.
 * @typedef {Partial<Record<"attach" | "update" | "learn", (target: HTMLElement) => void>>} Behaviour
 */

/** @type {Map<string, Behaviour>} */
const behaviours = new Map();
const attached = new WeakSet();

/** @param {Record<string, Behaviour>} byName */
export function addBehaviours(byName) {
  for (const [name, behaviour] of Object.entries(byName)) behaviours.set(name, behaviour);
}

/** Loads those that a page needs, its templates included, so that they are there when it is shown. @param {ParentNode} root */
export async function loadBehaviours(root) {
  const names = new Set(namesIn(root).filter((name) => !behaviours.has(name)));
  await Promise.all(
    [...names].map(async (name) => behaviours.set(name, await import(`${ASSETS}scripts/behaviours/${name}.js`))),
  );
}

export function attachBehaviours() {
  for (const target of elements(document, "[data-behaviour]")) {
    const behaviour = behaviours.get(target.dataset.behaviour ?? "");
    if (!attached.has(target)) behaviour?.attach?.(target);
    attached.add(target);
    behaviour?.update?.(target);
  }
}

export function tellBehaviours() {
  for (const target of elements(document, "[data-behaviour]"))
    if (attached.has(target)) behaviours.get(target.dataset.behaviour ?? "")?.learn?.(target);
}

/** @param {ParentNode} root @returns {string[]} */
function namesIn(root) {
  return elements(root, "[data-behaviour], template").flatMap((found) =>
    found instanceof HTMLTemplateElement ? namesIn(found.content) : (found.dataset.behaviour ?? ""),
  );
}
