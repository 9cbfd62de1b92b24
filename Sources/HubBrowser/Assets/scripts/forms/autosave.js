import { closest, elements, on } from "../dom.js";
import { offerUndo } from "../outbox/notices.js";
import { enqueue } from "../outbox/outbox.js";
import { letFramePass } from "../page/page.js";
import { controlsOf, isChanged, isCheckable, markSaved } from "./controls.js";
import { draftOf } from "./draft.js";

/** @import { Change } from "../outbox/outbox.js" */

const PAUSE = 400;
let timer = 0;
/** @type {(change: Change) => void} */
let afterSaving;

/** Saves forms with `data-autosave` as they change: text as it is typed, unless the value is "change". @param {typeof afterSaving} onSaved */
export function watchAutosave(onSaved) {
  afterSaving = onSaved;
  on("change", "form[data-autosave]", (form) => save(/** @type {HTMLFormElement} */ (form)));
  on("input", 'form[data-autosave=""] textarea', (area) => {
    // The timer is not put back by further keys, so that steady typing is saved too. A long text is saved less often.
    timer ||= setTimeout(saveTyping, PAUSE + /** @type {HTMLTextAreaElement} */ (area).textLength / 200);
  });
  document.addEventListener("visibilitychange", saveTyping);
  addEventListener("pagehide", saveTyping);
}

/** Saves whatever has been typed and not saved yet. */
export function saveTyping() {
  clearTimeout(timer);
  timer = 0;
  for (const form of elements(document, 'form[data-autosave=""]:has(textarea)'))
    save(/** @type {HTMLFormElement} */ (form));
}

/** @param {HTMLFormElement} form */
function save(form) {
  const controls = controlsOf(form);
  const changed = controls.filter(isChanged);
  if (changed.length === 0) return;
  const whole = draftOf(form, controls);
  // Each field is a change of its own, so that one that is refused does not take another with it.
  const drafts =
    whole.effect === "create"
      ? [whole]
      : changed
          .filter((control) => control.type !== "radio" || (isCheckable(control) && control.checked))
          .map((control) => draftOf(form, [control, ...controls.filter(({ type }) => type === "hidden")]));
  changed.forEach(markSaved);
  if (whole.effect === "create") closest(form, "dialog")?.setAttribute("data-record", whole.records[0]);
  for (const draft of drafts) {
    const isTick = ["done", "state"].includes(draft.fields[0][0]);
    if (isTick) letFramePass();
    const change = enqueue({ ...draft, isTyping: !isTick && draft.effect === "update" });
    if (isTick) offerUndo(change);
    afterSaving(change);
  }
}
