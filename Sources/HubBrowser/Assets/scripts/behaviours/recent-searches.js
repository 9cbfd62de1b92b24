// They are kept on this device alone, and go when its pages do.
import { closest, copyTemplate, element, mark, on, setChildren } from "../dom.js";

const KEY = "recent-searches";

/** @returns {string[]} */
function recent() {
  return JSON.parse(localStorage.getItem(KEY) ?? "[]");
}

function remember() {
  const query = /** @type {HTMLInputElement | null} */ (element(document, "#search input"))?.value.trim();
  if (query) localStorage.setItem(KEY, JSON.stringify([query, ...recent().filter((old) => old !== query)].slice(0, 8)));
}

on("submit", "#search", remember);
on("click", ".results .row-main", remember);

/** @param {HTMLElement} group */
export function attach(group) {
  group.addEventListener("click", ({ target }) => {
    if (!closest(target, "button")) return;
    localStorage.removeItem(KEY);
    update(group);
  });
}

/** @param {HTMLElement} group */
export function update(group) {
  const rows = recent().map((query) => {
    const [row] = copyTemplate(group, "");
    element(row, "a")?.setAttribute("href", `${location.pathname}?${new URLSearchParams({ q: query })}`);
    element(row, "span")?.append(query);
    mark(row, "local");
    return row;
  });
  setChildren(element(group, "ul"), rows);
  group.hidden = rows.length === 0;
}
