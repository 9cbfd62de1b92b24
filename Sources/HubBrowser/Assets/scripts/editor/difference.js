/** @typedef {{ from: number, to: number, insert: string }} Edit */

/**
 * Small edits that make one text of another, so that a cursor between them stays with its words.
 * @param {string} old @param {string} fresh @param {number} offset Where `old` starts in the whole text.
 * @returns {Edit[]}
 */
export function changesBetween(old, fresh, offset = 0) {
  const shorter = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === fresh[head]) head += 1;
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail += 1;
  const removed = old.slice(head, old.length - tail);
  const insert = fresh.slice(head, fresh.length - tail);
  const from = offset + head;
  if (!removed && !insert) return [];
  const anchor = sharedPart(removed, insert, "\n") ?? sharedPart(removed, insert, " ");
  if (!anchor) return [{ from, to: from + removed.length, insert }];
  const [oldEnd, freshEnd] = [anchor.old + anchor.length, anchor.fresh + anchor.length];
  return [
    ...changesBetween(removed.slice(0, anchor.old), insert.slice(0, anchor.fresh), from),
    ...changesBetween(removed.slice(oldEnd), insert.slice(freshEnd), from + oldEnd),
  ];
}

/** The middle one of the lines, or words, that each text has just once. @param {string} old @param {string} fresh @param {string} separator */
function sharedPart(old, fresh, separator) {
  const inFresh = placesOfSingles(fresh, separator);
  const shared = [...placesOfSingles(old, separator)].filter(([part]) => inFresh.has(part));
  const [part, place] = shared[Math.floor(shared.length / 2)] ?? [];
  return part ? { old: place, fresh: inFresh.get(part) ?? 0, length: part.length } : undefined;
}

/** @param {string} text @param {string} separator */
function placesOfSingles(text, separator) {
  /** @type {Map<string, number>} */
  const places = new Map([["", -1]]);
  let place = 0;
  for (const part of text.split(separator)) {
    places.set(part, places.has(part) ? -1 : place);
    place += part.length + 1;
  }
  return new Map([...places].filter(([, found]) => found >= 0));
}
