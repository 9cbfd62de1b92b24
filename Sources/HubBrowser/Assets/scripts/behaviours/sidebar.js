import { element, elements, mark, pageFacts, parsed } from "../dom.js";

const WIDE = matchMedia("(min-width: 900px)");
/** However fast changes come, it is fetched no more often than this. */
const PAUSE = 1500;

let shownCursor = -1;
let isFetching = false;

/** All the places that can be gone to. Offline they come from what is kept. @param {string | undefined} address */
export async function fetchPlaces(address) {
  const response = await fetch(address ?? "").catch(() => undefined);
  const html = response?.ok && !response.redirected ? await response.text() : "";
  return parsed(html);
}

/** @param {HTMLElement} sidebar */
export function attach(sidebar) {
  WIDE.addEventListener("change", () => update(sidebar));
}

/** On a wide screen it lists the active projects. @param {HTMLElement} sidebar */
export function update(sidebar) {
  const here = element(document, "main")?.dataset.record;
  for (const link of elements(sidebar, "a")) {
    const address = link.getAttribute("href");
    link.ariaCurrent = address === location.pathname || address === `/projects/${here}` ? "page" : null;
  }
  const { cursor } = pageFacts(element(document, "#app"));
  if (WIDE.matches && cursor !== shownCursor && !isFetching) refill(sidebar, cursor);
}

/** @param {HTMLElement} sidebar @param {number} cursor */
async function refill(sidebar, cursor) {
  isFetching = true;
  shownCursor = cursor;
  const places = element(await fetchPlaces(sidebar.dataset.address), "[data-part=sidebar]");
  mark(places, "local");
  const names = (/** @type {HTMLElement} */ root) =>
    elements(root, "a")
      .map((link) => link.innerHTML + link.dataset.tint)
      .join();
  if (places && names(places) !== names(sidebar)) sidebar.replaceChildren(places);
  update(sidebar);
  setTimeout(() => {
    isFetching = false;
    update(sidebar);
  }, PAUSE);
}
