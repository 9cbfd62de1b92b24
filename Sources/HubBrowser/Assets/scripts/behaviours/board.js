// The board of ideas. A card's place is one of its record's values; what is in view is this device's own.
import { closest, element, elements } from "../dom.js";
import { beginGesture, endGesture, follow } from "../lists/gesture.js";
import { enqueue } from "../outbox/outbox.js";
import { valuesOf } from "../records.js";
import { asTransform, steered, zoomed } from "./zooming.js";

/** @import { Point } from "./zooming.js" */
/** @typedef {Point & { width: number, height: number }} Box */

const STEPS = /** @type {Record<string, Point>} */ ({
  ArrowLeft: { x: -20, y: 0 },
  ArrowRight: { x: 20, y: 0 },
  ArrowUp: { x: 0, y: -20 },
  ArrowDown: { x: 0, y: 20 },
});
const SCALES = { least: 0.1, most: 2.5 };
/** Smaller than this, a card cannot be read. */
const READABLE = 0.85;
const GAP = 14;
let view = { x: 0, y: 0, scale: 1 };

/** @param {HTMLElement} board */
export function attach(board) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  board.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start.target, ".board-tools")) return;
    const card = closest(start.target, ".idea");
    fingers.set(start.pointerId, inBoard(board, start));
    const from = card && placeOf(card);
    let isDragging = false;
    const move = (/** @type {PointerEvent} */ event) => {
      const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      isDragging ||= !!card && fingers.size === 1 && Math.hypot(across, down) > 6 && beginGesture();
      if (isDragging && card && from) put(card, { x: from.x + across / view.scale, y: from.y + down / view.scale });
      else if (!card || fingers.size > 1)
        show(board, steered(view, fingers, start.pointerId, inBoard(board, event), SCALES));
    };
    follow(start, move, (isLifted) => {
      fingers.delete(start.pointerId);
      if (isDragging && card && isLifted) save(card, nearestFree(boxOf(card), othersOf(card)));
      if (isDragging) endGesture();
    });
  });
  board.addEventListener("dragstart", (event) => event.preventDefault());
  board.addEventListener("wheel", (event) => {
    event.preventDefault();
    if (event.ctrlKey) zoom(board, Math.exp(-event.deltaY / 200), inBoard(board, event));
    else show(board, { ...view, x: view.x - event.deltaX, y: view.y - event.deltaY });
  });
  board.addEventListener("click", ({ target }) => {
    const factor = closest(target, "[data-part=zoom]")?.dataset.key;
    if (factor === "fit") fit(board, SCALES.least);
    else if (factor) zoom(board, Number(factor), { x: board.clientWidth / 2, y: board.clientHeight / 2 });
  });
  board.addEventListener("keydown", (event) => {
    const [card, step] = [closest(event.target, ".idea"), STEPS[event.key]];
    if (!card || !step) return;
    event.preventDefault();
    // It goes on past a card that is in its way.
    const box = boxOf(card);
    do Object.assign(box, { x: box.x + step.x, y: box.y + step.y });
    while (othersOf(card).some((other) => overlap(box, other)));
    save(card, box);
  });
  update(board);
  fit(board, READABLE);
}

/** Cards that were never moved fill columns, the oldest first, around those that were. None lies on another. @param {HTMLElement} board */
export function update(board) {
  const cards = elements(board, ".idea")
    .reverse()
    .map((card) => {
      const [x, y] = ["boardX", "boardY"].map((name) => Number.parseInt(valuesOf(card).get(name)?.value ?? "", 10));
      return { card, x, y, width: card.offsetWidth, height: card.offsetHeight };
    });
  const columns = Math.max(2, Math.floor(board.clientWidth / (READABLE * 190)));
  /** @type {Box[]} */
  const taken = [];
  const isMoved = (/** @type {Point} */ { x, y }) => !Number.isNaN(x + y);
  for (const box of cards.filter(isMoved)) taken.push(Object.assign(box, nearestFree(box, taken)));
  for (const [index, box] of cards.entries())
    if (!isMoved(box))
      taken.push(Object.assign(box, firstFreeBelow({ ...box, x: (index % columns) * (box.width + GAP), y: 0 }, taken)));
  for (const box of cards) put(box.card, box);
  show(board, view);
}

/** @param {Box} box @param {Box[]} others @returns {Point} */
function nearestFree(box, others) {
  const beside = others
    .filter((other) => overlap(box, other))
    .flatMap((other) => [
      { ...box, x: other.x - box.width - GAP },
      { ...box, x: other.x + other.width + GAP },
      { ...box, y: other.y - box.height - GAP },
    ]);
  const free = beside.filter((place) => !others.some((other) => overlap(place, other)));
  const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - box.x, y - box.y);
  const [{ x, y }] = [firstFreeBelow(box, others), ...free].sort((a, b) => distance(a) - distance(b));
  return { x, y };
}

/** @param {Box} box @param {Box[]} others @returns {Point} */
function firstFreeBelow(box, others) {
  let { y } = box;
  for (const other of others.toSorted((a, b) => a.y - b.y))
    if (overlap({ ...box, y }, other)) y = other.y + other.height + GAP;
  return { x: box.x, y };
}

/** @param {Box} one @param {Box} other */
function overlap(one, other) {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** @param {HTMLElement} card @returns {Box} */
function boxOf(card) {
  return { ...placeOf(card), width: card.offsetWidth, height: card.offsetHeight };
}

/** @param {HTMLElement} card */
function othersOf(card) {
  return elements(card.parentElement, ".idea")
    .filter((other) => other !== card)
    .map(boxOf);
}

/** @param {HTMLElement} board @param {number} factor @param {Point} centre */
function zoom(board, factor, centre) {
  show(board, zoomed(view, factor, centre, SCALES));
}

/** Shows all the cards, or from the top left as many as fit at the least scale. @param {HTMLElement} board @param {number} least */
function fit(board, least) {
  const boxes = elements(board, ".idea").map(boxOf);
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - left;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - top;
  const scale = Math.max(least, Math.min(1, (board.clientWidth - 24) / width, (board.clientHeight - 76) / height));
  show(board, { x: Math.max(12, (board.clientWidth - width * scale) / 2) - left * scale, y: 12 - top * scale, scale });
}

/** @param {HTMLElement} board @param {typeof view} wanted */
function show(board, wanted) {
  view = wanted;
  element(board, "[data-list]")?.style.setProperty("transform", asTransform(view));
}

/** @param {HTMLElement} board @param {MouseEvent} event @returns {Point} */
function inBoard(board, event) {
  const { left, top } = board.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {HTMLElement} card @returns {Point} */
function placeOf(card) {
  return { x: Number.parseInt(card.style.left, 10), y: Number.parseInt(card.style.top, 10) };
}

/** @param {HTMLElement} card @param {Point} place */
function put(card, { x, y }) {
  Object.assign(card.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` });
}

/** @param {HTMLElement} card @param {Point} place */
function save(card, { x, y }) {
  const id = card.dataset.record ?? "";
  enqueue({
    effect: "update",
    address: `/ideas/${id}`,
    records: [id],
    fields: [
      ["boardX", String(x)],
      ["boardY", String(y)],
    ],
    shown: {},
  });
}
