import { element, elements } from "../dom.js";
import { fetchPlaces } from "./sidebar.js";

/** Typing narrows the places, the arrows choose one, and Enter goes there. @param {HTMLElement} palette */
export function attach(palette) {
  const field = /** @type {HTMLInputElement} */ (element(palette, "input"));
  const list = /** @type {HTMLElement} */ (element(palette, "nav"));
  const search = /** @type {HTMLAnchorElement} */ (element(list, "[data-part=search]"));
  const shown = () => elements(list, "a:not([hidden])");
  const choose = (/** @type {HTMLElement | undefined} */ chosen) => {
    for (const link of chosen ? elements(list, "a") : []) link.ariaCurrent = link === chosen ? "true" : null;
    chosen?.scrollIntoView({ block: "nearest" });
  };
  const narrow = () => {
    const words = field.value.toLowerCase().split(/\s+/);
    for (const link of elements(list, "a"))
      link.hidden =
        link !== search &&
        !words.every((word) => (element(link, "span:not(.badge)")?.textContent ?? "").toLowerCase().includes(word));
    search.search = String(new URLSearchParams({ q: field.value }));
    choose(shown()[0]);
  };
  const loading = fetchPlaces(palette.dataset.address).then((places) => {
    list.prepend(...elements(places, "a"));
    narrow();
  });
  field.addEventListener("input", narrow);
  field.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) choose(shown()[shown().findIndex((link) => link.ariaCurrent) + step]);
    else if (event.key === "Enter") loading.then(() => element(list, "[aria-current]")?.click());
    else return;
    event.preventDefault();
  });
}
