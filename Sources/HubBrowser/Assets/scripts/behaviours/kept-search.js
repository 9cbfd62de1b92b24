import { copyTemplate, element, setChildren, word } from "../dom.js";
import { waitingChanges } from "../outbox/outbox.js";
import { kept } from "../page/kept.js";
import { scheduleRefresh } from "../page/page.js";
import { loadRules, searchWords } from "../rules/rules.js";

/** @typedef {{ title: string, address: string, place: string, words: string }} Entry */

/** @type {Promise<Entry[]> | undefined} */
let entries;

export function attach() {
  entries = undefined;
}

/** The address has a query that the page does not answer only when this is the kept page. @param {HTMLElement} holder */
export async function update(holder) {
  await loadRules();
  const query = new URLSearchParams(location.search).get("q") ?? "";
  const words = searchWords(query);
  if (words.length === 0 || !("caches" in window)) return element(holder, "[data-is~=local]")?.remove();
  const box = /** @type {HTMLInputElement} */ (element(document, "#search input"));
  box.value ||= query;
  // The server may only have been slow.
  scheduleRefresh(3000);
  entries ??= load();
  const found = [...waiting(), ...(await entries)].filter((entry) => words.every((word) => entry.words.includes(word)));
  const inTitle = (/** @type {Entry} */ { title }) =>
    Number(words.every((word) => searchWords(title).join(" ").includes(word)));
  const rows = found
    .slice(0, 500)
    .sort((a, b) => inTitle(b) - inTitle(a))
    .slice(0, 100)
    .map(({ title, address, place }) => {
      const [row] = copyTemplate(holder, '[data-part="row"]');
      if (address) element(row, "a")?.setAttribute("href", address + matchIn(address, query));
      element(row, ".row-title")?.append(title);
      element(row, ".meta")?.append(place);
      return row;
    });
  if (!element(holder, "[data-is~=local]")) holder.append(...copyTemplate(holder, '[data-part="list"]'));
  setChildren(element(holder, "ul"), rows);
}

/** A note or a text opens at the first word that was looked for. @param {string} address @param {string} query */
function matchIn(address, query) {
  return /^\/(notes|documents)\//.test(address) ? `#${new URLSearchParams({ match: query.trim().split(" ")[0] })}` : "";
}

/** What was written offline. It has no page yet, so it is only listed. @returns {Entry[]} */
function waiting() {
  return waitingChanges().map(({ shown, title }) => {
    const texts = [title, ...Object.values(shown)].filter(Boolean);
    return {
      title: texts[0]?.slice(0, 100) ?? "",
      address: "",
      place: word("waiting"),
      words: searchWords(texts.join(" ").slice(0, 5000)).join(" "),
    };
  });
}

async function load() {
  const addresses = Object.values(kept().groups)
    .flatMap(({ items }) => Object.keys(items))
    .filter((address) => address.endsWith("/words.json"));
  const lists = await Promise.all(
    addresses.map(async (address) => (await caches.match(address, { ignoreVary: true }))?.json() ?? []),
  );
  return lists.flat();
}
