import { animate, on } from "../dom.js";
import { offerUndo } from "../outbox/notices.js";
import { enqueue } from "../outbox/outbox.js";
import { own } from "../records.js";
import { isEditing } from "./editing.js";
import { beginGesture, endGesture, follow } from "./gesture.js";
import { openSheetFor } from "./selection.js";

const THRESHOLD = 90;

/** A row swiped to the right is ticked, and one swiped to the left asks when it is to be done or, if it is no task, is deleted. */
export function watchSwiping() {
  on("pointerdown", "[data-is~=swipes] > *", (row, start) => {
    // A mouse drags rows in any direction instead.
    if (isEditing() || row.closest("[data-is~=readonly]") || start.pointerType === "mouse") return;
    const [tick] = own(row, ".tick");
    const isTask = row.matches(".todo:not(.habit, .piece, :has(.when:disabled))");
    let isSwiping = false;
    let distance = 0;

    const move = (/** @type {PointerEvent} */ event) => {
      const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      isSwiping ||= Math.abs(across) > 12 && Math.abs(across) > 2 * Math.abs(down) && beginGesture();
      if (!isSwiping) return;
      distance = tick ? across : Math.min(across, 0);
      row.style.translate = `${distance}px 0`;
      row.classList.add("swiping");
      row.classList.toggle("swiped-far", Math.abs(distance) > THRESHOLD);
    };
    follow(start, move, (isLifted) => {
      if (!isSwiping) return;
      row.style.translate = "";
      animate(row, [{ translate: `${distance}px 0` }, { translate: "0 0" }]);
      if (isLifted && distance > THRESHOLD) tick.click();
      const isToTheLeft = isLifted && distance < -THRESHOLD;
      if (isToTheLeft && !isTask) remove(row, row.matches(".todo") ? "/todos" : undefined);
      endGesture();
      if (isToTheLeft && isTask) openSheetFor("when", [row]);
    });
  });
}

/** @param {HTMLElement} row @param {string} [home] The address of its kind, if its list has another. */
export function remove(row, home = row.parentElement?.dataset.address) {
  const id = row.dataset.record ?? "";
  offerUndo(enqueue({ effect: "remove", address: `${home}/${id}/delete`, records: [id], fields: [], shown: {} }));
}
