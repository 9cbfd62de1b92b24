// A long list grows as its end comes near, by what its "Show more" link would do.
import { elements } from "../dom.js";
import { lengthen } from "./navigation.js";

/** Each is asked for once. If it does not come, the link is still there to be tapped. @type {Set<string>} */
const asked = new Set();

export function watchLongLists() {
  const observer = new IntersectionObserver(
    (entries) => {
      const link = entries.find(({ isIntersecting, target }) => isIntersecting && target.checkVisibility())?.target;
      if (!(link instanceof HTMLAnchorElement) || asked.has(link.href)) return;
      asked.add(link.href);
      lengthen(link.href);
    },
    { rootMargin: "100% 0px" },
  );
  document.addEventListener("hub:navigate", () => asked.clear());
  document.addEventListener("hub:render", () => {
    observer.disconnect();
    for (const link of elements(document, "a.show-more")) observer.observe(link);
  });
}
