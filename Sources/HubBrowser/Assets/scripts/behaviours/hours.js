import { elements } from "../dom.js";

/** Hands each block's start, length and lane to the style sheet, since a page may hold no styles of its own. @param {HTMLElement} week */
export function update(week) {
  for (const block of elements(week, "a")) {
    const values = block.dataset.value?.split(" ") ?? [];
    for (const [index, name] of ["--start", "--length", "--lane", "--lanes"].entries())
      block.style.setProperty(name, values[index]);
  }
}
