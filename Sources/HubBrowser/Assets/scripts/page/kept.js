// What this device knows of the pages that it keeps.

/**
 * @typedef {object} Kept
 * @property {Record<string, { version?: string, items: Record<string, string> }>} groups The version of each address that
 *   is kept, under "soon", "later" or its project's id.
 * @property {string[]} projects All that the account could see.
 * @property {string[]} [moneyless] Those of them whose money was hidden.
 * @property {{ day: string, start: number }[]} days When each of the account's next days begins.
 * @property {Record<string, string>} [placeholders] What stands in a blank project's pages for the real one's fields.
 * @property {number} [cursor] All that is kept shows the changes up to here.
 * @property {number} [syncedAt]
 */

const KEY = "kept";

/** @type {Kept | undefined} */
let known;
addEventListener("storage", () => {
  known = undefined;
});

/** @returns {Kept} */
export function kept() {
  known ??= { groups: {}, projects: [], days: [], ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  return /** @type {Kept} */ (known);
}

/** @param {Kept} state */
export function storeKept(state) {
  known = state;
  localStorage.setItem(KEY, JSON.stringify(state));
}

export async function forgetPages() {
  known = undefined;
  localStorage.clear();
  if ("caches" in window) await caches.delete("pages");
}
