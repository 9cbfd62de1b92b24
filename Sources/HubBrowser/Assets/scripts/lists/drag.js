// Reordering by pointer events, since HTML drag and drop is awkward on a phone.
import { closest, elements, on } from "../dom.js";
import { moveRow } from "./edit-mode.js";
import { beginGesture, endGesture, follow, isGestureActive } from "./gesture.js";

const LONG_PRESS = 350;
const ROW = "[data-sorting] > [data-record]";

/** A row is picked up by its handle, by a long press, or with a mouse by pulling it. */
export function watchDragging() {
  on("pointerdown", ROW, (row, start) => {
    const isOnHandle = closest(start.target, ".handle") !== null;
    const isFree =
      row.parentElement?.dataset.sorting !== "editing" && !closest(start.target, "input, button, textarea");
    if (start.button === 0 && (isOnHandle || isFree) && !row.closest("[data-is~=readonly]"))
      track(row, start, isOnHandle);
  });
  // Only a listener that is there before the touch starts can keep it from scrolling the page.
  document.addEventListener("touchmove", (event) => isGestureActive() && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  on("contextmenu", ROW, (_, event) => isGestureActive() && event.preventDefault());
  on("dragstart", `${ROW}, [data-is~=swipes]`, (_, event) => event.preventDefault());
}

/** @param {HTMLElement} row @param {PointerEvent} start @param {boolean} isOnHandle */
function track(row, start, isOnHandle) {
  const pane = closest(row, "[data-is~=scrolls]") ?? document.documentElement;
  let startY = start.clientY + pane.scrollTop;
  let pointer = start;
  let frame = 0;

  const step = () => {
    const overshoot = Math.min(0, pointer.clientY - 70) + Math.max(0, pointer.clientY - (innerHeight - 130));
    if (pointer !== start) pane.scrollBy(0, overshoot / 6);
    row.style.translate = `${pointer.clientX - start.clientX}px ${pointer.clientY + pane.scrollTop - startY}px`;
    markPlace(dropPlace(row, pointer));
    frame = requestAnimationFrame(step);
  };
  const lift = () => {
    if (frame || !row.isConnected || !beginGesture()) return;
    // Lists that were empty make room for it, which may push the row down.
    const { top } = row.getBoundingClientRect();
    row.classList.add("dragging");
    startY += row.getBoundingClientRect().top - top;
    step();
  };
  const timer = setTimeout(lift, LONG_PRESS);
  if (isOnHandle) lift();

  const move = (/** @type {PointerEvent} */ event) => {
    pointer = event;
    if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < 8) return;
    clearTimeout(timer);
    if (event.pointerType === "mouse") lift();
  };
  follow(start, move, (isLifted) => {
    clearTimeout(timer);
    if (!frame) return;
    cancelAnimationFrame(frame);
    const place = dropPlace(row, pointer);
    markPlace(undefined);
    row.style.translate = "";
    row.classList.remove("dragging");
    const isMoved = place && (place.list !== row.parentElement || place.successor !== row.nextElementSibling);
    if (isLifted && place && isMoved) moveRow(row, place.list, place.successor);
    endGesture();
  });
}

/** The nearest list of the row's kind, and the row there that it would come before. @param {HTMLElement} row @param {PointerEvent} pointer */
function dropPlace(row, { clientX: x, clientY: y }) {
  const distance = (/** @type {HTMLElement} */ list) => {
    // A list's heading counts as part of it.
    const { top, right, bottom, left } = (
      (list.dataset.presets && list.closest("section")) ||
      list
    ).getBoundingClientRect();
    return Math.hypot(Math.max(top - y, y - bottom, 0), Math.max(left - x, x - right, 0));
  };
  const lists = elements(document, `[data-sorting][data-list="${row.parentElement?.dataset.list}"]`);
  const open = lists.filter((candidate) => candidate.checkVisibility() && !row.contains(candidate));
  // Of lists that lie one inside another, the innermost is meant.
  const [list] = open.sort((a, b) => distance(a) - distance(b) || Number(a.contains(b)) - Number(b.contains(a)));
  if (!list) return undefined;
  // Such a list keeps its own order, and takes rows only if it says what that means.
  if (list.dataset.sorting === "across")
    return list.dataset.presets && list !== row.parentElement ? { list, successor: null } : undefined;
  const isBelow = (/** @type {Element} */ other) => {
    const { top, height, left, width } = other.getBoundingClientRect();
    const isSideBySide = width < list.clientWidth / 2;
    return (
      other !== row && (isSideBySide ? top > y || (top + height > y && left + width / 2 > x) : top + height / 2 > y)
    );
  };
  return { list, successor: [...list.children].find(isBelow) ?? null };
}

/** @param {ReturnType<typeof dropPlace>} place */
function markPlace(place) {
  for (const marked of elements(document, ".drop-before, .drop-end"))
    marked.classList.remove("drop-before", "drop-end");
  (place?.successor ?? place?.list)?.classList.add(place?.successor ? "drop-before" : "drop-end");
}
