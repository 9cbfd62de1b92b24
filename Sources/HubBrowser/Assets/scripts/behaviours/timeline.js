import { closest, element } from "../dom.js";
import { sendMove } from "../lists/edit-mode.js";
import { beginGesture, endGesture, follow } from "../lists/gesture.js";
import { recordID } from "../records.js";

const WIDE = "(min-width: 900px)";
const DAY = 86400000;

/** On a wide screen a task's bar is dragged to another day. A tap asks when instead. @param {HTMLElement} timeline */
export function attach(timeline) {
  timeline.addEventListener("pointerdown", (start) => {
    const track = closest(start.target, ".track");
    const bar = element(track, "svg");
    if (!track || !bar || start.button !== 0 || !matchMedia(WIDE).matches || track.closest("[data-is~=readonly]"))
      return;
    const dayWidth = track.clientWidth / Number(closest(track, ".work-timeline")?.dataset.value);
    let isDragging = false;
    let days = 0;
    const move = (/** @type {PointerEvent} */ event) => {
      isDragging ||= Math.abs(event.clientX - start.clientX) > 4 && beginGesture();
      days = isDragging ? Math.round((event.clientX - start.clientX) / dayWidth) : 0;
      bar.style.translate = `${days * dayWidth}px 0`;
    };
    follow(start, move, (isLifted) => {
      bar.style.translate = "";
      if (isDragging) endGesture();
      if (isLifted && days !== 0) moveBy(track, days);
    });
  });
}

/** @param {HTMLElement} track @param {number} days */
function moveBy(track, days) {
  const id = recordID(track) ?? "";
  const day = new Date(Date.parse(track.dataset.value ?? "") + days * DAY).toISOString().slice(0, 10);
  sendMove({ effect: "update", address: `/todos/${id}`, records: [id], fields: [["when", day]], shown: {} });
}
