// Panning and zooming, for the board and for pictures.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { scale: number }} View */
/** @typedef {{ least: number, most: number }} Scales */

/** @param {View} view @param {number} factor @param {Point} centre It stays where it is. @param {Scales} scales @returns {View} */
export function zoomed(view, factor, centre, { least, most }) {
  const scale = Math.min(most, Math.max(least, view.scale * factor));
  const growth = scale / view.scale;
  return { x: centre.x - (centre.x - view.x) * growth, y: centre.y - (centre.y - view.y) * growth, scale };
}

/** One finger pans, and two also zoom. @param {View} view @param {Map<number, Point>} fingers @param {number} id @param {Point} now @param {Scales} scales */
export function steered(view, fingers, id, now, scales) {
  const before = fingers.get(id) ?? now;
  const other = [...fingers].find(([key]) => key !== id)?.[1];
  fingers.set(id, now);
  const panned = {
    ...view,
    x: view.x + (now.x - before.x) / fingers.size,
    y: view.y + (now.y - before.y) / fingers.size,
  };
  if (!other) return panned;
  const span = (/** @type {Point} */ point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
  return zoomed(panned, span(now) / span(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 }, scales);
}

/** @param {View} view */
export function asTransform({ x, y, scale }) {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
