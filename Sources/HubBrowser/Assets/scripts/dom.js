/** The folder of this release's files. */
export const ASSETS = `/assets/${document.documentElement.dataset.version}/`;

/** @param {ParentNode | null | undefined} root @param {string} selector @returns {HTMLElement | null} */
export function element(root, selector) {
  return root?.querySelector(selector) ?? null;
}

/** @param {ParentNode | null | undefined} root @param {string} selector @returns {HTMLElement[]} */
export function elements(root, selector) {
  return [.../** @type {Iterable<HTMLElement>} */ (root?.querySelectorAll(selector) ?? [])];
}

/** @param {EventTarget | null | undefined} start @param {string} selector @returns {HTMLElement | null} */
export function closest(start, selector) {
  return start instanceof Element ? start.closest(selector) : null;
}

/** @typedef {keyof typeof import("../../../HubFigures/Vocabulary/vocabulary.json")["flags"]} Flag */

/** @param {Element} target @param {Flag} flag */
export function is(target, flag) {
  return target.matches(`[data-is~="${flag}"]`);
}

/** @param {HTMLElement | null} target @param {Flag} flag */
export function mark(target, flag) {
  if (target && !is(target, flag)) target.dataset.is = `${target.dataset.is ?? ""} ${flag}`.trim();
}

/** @param {HTMLElement} target @param {Flag} flag @param {boolean} isOn */
export function setFlag(target, flag, isOn) {
  if (isOn) mark(target, flag);
  else target.dataset.is = (target.dataset.is?.split(" ") ?? []).filter((other) => other !== flag).join(" ");
}

/** What the server says of a page. @param {HTMLElement | null | undefined} app @returns {{ account: string, cursor: number, version: number, today: string, zone: string }} */
export function pageFacts(app) {
  return { account: "", cursor: -1, version: 0, today: "", zone: "UTC", ...JSON.parse(app?.dataset.page ?? "{}") };
}

/** Copies of a template's elements. @param {ParentNode} root @param {string} selector @returns {HTMLElement[]} */
export function copyTemplate(root, selector) {
  const template = root.querySelector(`template${selector}`);
  if (!(template instanceof HTMLTemplateElement)) return [];
  return /** @type {HTMLElement[]} */ ([...document.importNode(template.content, true).children]);
}

/** Children that are already so stay, since replacing what is under a finger loses its tap. @param {Element | null} parent @param {Node[]} wanted */
export function setChildren(parent, wanted) {
  const present = [...(parent?.childNodes ?? [])];
  const isSame = present.length === wanted.length && present.every((node, index) => node.isEqualNode(wanted[index]));
  if (!isSame) parent?.replaceChildren(...wanted);
}

/** @param {string} html */
export function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** Words in the reader's language, from the page. @param {string} name */
export function word(name) {
  const words = /** @type {HTMLTemplateElement | null} */ (document.getElementById("words"));
  return element(words?.content, `[data-key="${name}"]`)?.textContent ?? "";
}

/**
 * Handles an event on every element that matches, now or later.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(target: HTMLElement, event: DocumentEventMap[Type]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = closest(event.target, selector);
    if (target) handle(target, event);
  });
}

/**
 * The modules tell each other that the page was drawn, another was opened, the outbox changed, an upload went on,
 * the server was heard from, it went out of reach or came back, the kept pages were brought up to date, or the rules learnt something.
 * @param {"hub:render" | "hub:navigate" | "hub:outbox" | "hub:upload" | "hub:live" | "hub:reach" | "hub:kept" | "hub:rules"} name
 */
export function announce(name) {
  document.dispatchEvent(new Event(name));
}

/** @param {Element} target @param {Keyframe[]} frames @param {number} duration */
export function animate(target, frames, duration = 220) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) target.animate(frames, { duration, easing: "ease-out" });
}

/** A version 4 UUID. Plain HTTP on a home network has no `crypto.randomUUID`. */
export function newID() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** Shows the elements whose `data-if` names one of the states, and hides the rest. @param {HTMLElement} root @param {string[]} states */
export function showStates(root, states) {
  for (const part of elements(root, "[data-if]"))
    part.hidden = !part.dataset.if?.split(" ").some((name) => states.includes(name));
}

/** Whether it was opened from an iPhone's home screen, where it has no bar and no Back button. */
export function isInstalledOnIPhone() {
  return "standalone" in navigator && navigator.standalone === true;
}

export function isInstalled() {
  return isInstalledOnIPhone() || matchMedia("(display-mode: standalone)").matches;
}
