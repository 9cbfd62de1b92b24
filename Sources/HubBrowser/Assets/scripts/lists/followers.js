// When a task that others wait for slips, they are offered to go with it, in the same change.
import { closest, copyTemplate, element } from "../dom.js";
import { followersOf } from "../rules/foresight.js";

/** @import { Draft } from "../outbox/outbox.js" */

const DATING = ["when", "dueDay", "daysBeforeTarget"];

/** Undefined when there is nothing to ask. Otherwise it resolves once the answer is in the draft. @param {Draft} draft */
export function askAboutFollowers(draft) {
  const isMove = draft.effect === "update" && draft.fields.some(([name]) => DATING.includes(name));
  const rows = isMove && followersOf(draft);
  const [dialog] = rows ? copyTemplate(document, '[data-row="followers"]') : [];
  if (!rows || !(dialog instanceof HTMLDialogElement)) return undefined;
  element(dialog, "ul")?.insertAdjacentHTML("beforeend", rows);
  dialog.addEventListener("click", ({ target }) => {
    const button = closest(target, "button");
    if (button instanceof HTMLButtonElement) dialog.close(button.value);
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      if (dialog.returnValue === "true") draft.fields.push(["moveDependents", "true"]);
      dialog.remove();
      resolve(undefined);
    }),
  );
}
