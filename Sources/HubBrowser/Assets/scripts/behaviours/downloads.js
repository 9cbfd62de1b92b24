import { closest, word } from "../dom.js";
import { say } from "../outbox/notices.js";
import { waitingChanges } from "../outbox/outbox.js";
import { outcomeOf } from "../outbox/sender.js";

/** A file is made only once the server has the choices, and the words, that are on their way. @param {HTMLElement} links */
export function attach(links) {
  links.addEventListener("click", async (event) => {
    const link = closest(event.target, "a[download]");
    const last = waitingChanges().at(-1);
    if (!link) return;
    if (!last && navigator.onLine) return say(word("preparing-file"));
    event.preventDefault();
    event.stopPropagation();
    if (last && (await outcomeOf(last, () => false)).isSaved) link.click();
    else say(word("needs-server"));
  });
}
