// Makes the live page equal to a fresh one with as little change as possible, so that focus, scroll and typing stay.
import { is } from "../dom.js";
import { isChanged, isCheckable, isControl, savedValue, setValue } from "../forms/controls.js";

/** What the person, or a script on their behalf, has set. */
const LIVE_ATTRIBUTES = new Set(["open", "style", "aria-invalid", "aria-describedby"]);

/** @param {Element} live @param {Node} fresh It is taken apart in the process. */
export function morphChildren(live, fresh) {
  const focused = document.activeElement;
  morphNodes(live, fresh);
  // Moving an element takes the focus from it.
  if (focused instanceof HTMLElement && focused.isConnected && focused !== document.activeElement)
    focused.focus({ preventScroll: true });
}

/** @param {Element} live @param {Node} fresh */
function morphNodes(live, fresh) {
  const existing = byKey([...live.childNodes].filter((node) => !(node instanceof HTMLElement && is(node, "local"))));
  const wanted = byKey([...fresh.childNodes]);
  for (const [key, node] of existing) if (!wanted.has(key)) node.remove();
  let cursor = live.firstChild;
  for (const [key, node] of wanted) {
    const match = existing.get(key);
    while (cursor instanceof HTMLElement && is(cursor, "local")) cursor = cursor.nextSibling;
    if (match && match === cursor) cursor = cursor.nextSibling;
    else live.insertBefore(match ?? node, cursor);
    if (match) morph(match, node);
  }
}

/** @param {Element} live @param {Element} fresh */
export function morphAttributes(live, fresh) {
  for (const { name } of [...live.attributes]) {
    if (!fresh.hasAttribute(name) && !LIVE_ATTRIBUTES.has(name)) live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (live.getAttribute(name) !== value) live.setAttribute(name, value);
}

/** @param {ChildNode} live @param {ChildNode} fresh */
function morph(live, fresh) {
  // Most rows of a long list are as they were.
  if (live.parentElement?.dataset.list && live.isEqualNode(fresh)) return;
  if (!(live instanceof Element && fresh instanceof Element)) {
    if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue;
  } else if (live instanceof HTMLTemplateElement && fresh instanceof HTMLTemplateElement) {
    morphAttributes(live, fresh);
    live.content.replaceChildren(fresh.content);
  } else if (!isControl(live) || !isControl(fresh)) {
    morphAttributes(live, fresh);
    morphNodes(live, fresh);
  } else if (!isChanged(live)) {
    const value = savedValue(fresh);
    morphAttributes(live, fresh);
    if (live instanceof HTMLSelectElement) morphNodes(live, fresh);
    if (isCheckable(live)) live.checked = live.defaultChecked;
    else setValue(live, value);
  }
}

/** A node is known by its record or id, else by its kind and its place among those of that kind. @param {ChildNode[]} nodes */
function byKey(nodes) {
  /** @type {Map<string, ChildNode>} */
  const keyed = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const node of nodes) {
    const names =
      node instanceof Element && node.localName === "main" ? [] : ["data-record", "data-key", "id", "class"];
    const mark = node instanceof Element ? names.map((name) => node.getAttribute(name)).find(Boolean) : "";
    const kind = `${node.nodeName} ${mark}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    keyed.set(`${kind} ${counts.get(kind)}`, node);
  }
  return keyed;
}
