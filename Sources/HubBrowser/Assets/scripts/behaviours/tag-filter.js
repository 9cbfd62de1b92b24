import { element, elements } from "../dom.js";
import { valuesOf } from "../records.js";

/** Narrows the rows to the tag in the address, and gives a link to each tag that only a waiting change has made. @param {HTMLElement} page */
export function update(page) {
  const wanted = new URLSearchParams(location.search).get("name")?.toLowerCase();
  const links = element(page, "nav");
  for (const row of elements(page, '[data-list="todo"] > *')) {
    const names = (valuesOf(row).get("tags")?.value ?? "").split(", ").filter(Boolean);
    row.hidden = Boolean(wanted) && !names.some((name) => name.toLowerCase() === wanted);
    for (const name of names)
      if (!elements(links, "a").some((link) => nameIn(link) === name.toLowerCase())) links?.append(linkTo(name));
  }
  for (const link of elements(links, "a")) link.ariaCurrent = nameIn(link) === wanted ? "page" : null;
}

/** @param {HTMLElement} link */
function nameIn(link) {
  return new URL(link.getAttribute("href") ?? "", location.href).searchParams.get("name")?.toLowerCase();
}

/** @param {string} name */
function linkTo(name) {
  const link = Object.assign(document.createElement("a"), { href: `?${new URLSearchParams({ name })}` });
  link.append(Object.assign(document.createElement("span"), { textContent: name }));
  return link;
}
