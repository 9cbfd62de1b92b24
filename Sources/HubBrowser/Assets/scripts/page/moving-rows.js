// When a page is drawn again, new rows fade in and those that moved glide.
import { animate, element, elements } from "../dom.js";

/** Where each row in sight stands in its list. Asking about a folded one would make the browser lay it out. @param {HTMLElement} app */
export function rowPlaces(app) {
  if (!element(app, "#main")) return undefined;
  const rows = elements(app, "[data-list] > [data-record]");
  return new Map(rows.map((row) => [row.dataset.record, { row, top: isInSight(row) ? topInList(row) : undefined }]));
}

/** @param {HTMLElement} app @param {NonNullable<ReturnType<typeof rowPlaces>>} before */
export function animateRows(app, before) {
  // All are measured before any moves, since each move would have the page laid out again.
  const rows = elements(app, "[data-list] > [data-record]").filter(isInSight);
  for (const [row, top] of new Map(rows.map((row) => [row, topInList(row)]))) {
    const old = before.get(row.dataset.record);
    const shift = old?.row === row ? (old.top ?? top) - top : 0;
    if (!old)
      animate(row, [
        { opacity: 0, translate: "0 -0.5rem" },
        { opacity: 1, translate: "0 0" },
      ]);
    else if (shift !== 0) animate(row, [{ translate: `0 ${shift}px` }, { translate: "0 0" }]);
  }
}

/** @param {HTMLElement} row */
function isInSight(row) {
  if (row.closest("details:not([open]), .row-more")) return false;
  const { top, bottom } = row.getBoundingClientRect();
  return bottom > -innerHeight / 2 && top < innerHeight * 1.5;
}

/** @param {HTMLElement} row */
function topInList(row) {
  return row.offsetTop - (row.parentElement === row.offsetParent ? 0 : (row.parentElement?.offsetTop ?? 0));
}
