// Pictures at full size. A swipe goes to the next, and a pinch or two taps zoom.
import { closest, copyTemplate, element, elements, on } from "../dom.js";
import { follow } from "../lists/gesture.js";
import { asTransform, steered, zoomed } from "./zooming.js";

/** @import { Point, View } from "./zooming.js" */

const SCALES = { least: 1, most: 8 };
const WHOLE = { x: 0, y: 0, scale: 1 };
const SWIPE = 70;

on("click", "[data-part=view-picture]", open);

/** @param {HTMLElement} opener */
function open(opener) {
  const viewer = /** @type {HTMLDialogElement} */ (copyTemplate(document, '[data-row="viewer"]')[0]);
  const stage = /** @type {HTMLElement} */ (element(viewer, ".viewer-stage"));
  const image = /** @type {HTMLImageElement} */ (element(viewer, "img"));
  const all = elements(document, "main [data-part=view-picture]");
  let index = all.findIndex(({ dataset }) => dataset.address === opener.dataset.address);
  let view = WHOLE;

  const show = (/** @type {View} */ wanted) => {
    const within = (/** @type {number} */ offset, /** @type {number} */ size) =>
      Math.min(0, Math.max(size * (1 - wanted.scale), offset));
    view = { x: within(wanted.x, innerWidth), y: within(wanted.y, innerHeight), scale: wanted.scale };
    image.style.transform = asTransform(view);
  };
  const step = (/** @type {number} */ by) => {
    index = Math.min(all.length - 1, Math.max(0, index + by));
    load(image, all[index]);
    show(WHOLE);
    for (const button of elements(viewer, "[data-part=step]"))
      button.ariaDisabled = String(!all[index + Number(button.dataset.key)]);
  };

  /** @type {Map<number, Point>} */
  const fingers = new Map();
  stage.addEventListener("pointerdown", (start) => {
    const isSwipe = view.scale === 1 && fingers.size === 0;
    let last = pointOf(start);
    fingers.set(start.pointerId, last);
    const move = (/** @type {PointerEvent} */ event) => {
      last = pointOf(event);
      show(steered(view, fingers, start.pointerId, last, SCALES));
    };
    follow(start, move, (isLifted) => {
      fingers.delete(start.pointerId);
      if (!isLifted || !isSwipe || view.scale > 1 || fingers.size > 0) return;
      if (Math.abs(last.x - start.clientX) > SWIPE) step(Math.sign(start.clientX - last.x));
      else if (last.y - start.clientY > 2 * SWIPE) viewer.close();
    });
  });
  stage.addEventListener("dblclick", (event) =>
    show(view.scale > 1 ? WHOLE : zoomed(view, 2.5, pointOf(event), SCALES)),
  );
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    show(zoomed(view, Math.exp(-event.deltaY / 300), pointOf(event), SCALES));
  });
  viewer.addEventListener("click", ({ target }) => {
    const { part, key } = closest(target, "button")?.dataset ?? {};
    if (part === "step") step(Number(key));
    if (part === "zoom") show(zoomed(view, Number(key), { x: innerWidth / 2, y: innerHeight / 2 }, SCALES));
    if (part === "leave") viewer.close();
  });
  viewer.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
  });
  viewer.addEventListener("close", () => viewer.remove());
  document.body.append(viewer);
  viewer.showModal();
  step(0);
}

/** The thumbnail stands in until the whole file has come, and stays if it cannot be had or shown. @param {HTMLImageElement} image @param {HTMLElement} opener */
function load(image, opener) {
  const thumbnail = /** @type {HTMLImageElement} */ (opener.previousElementSibling).src;
  const whole = Object.assign(new Image(), { src: opener.dataset.address });
  image.src = thumbnail;
  whole.addEventListener("load", () => {
    if (image.src === thumbnail) image.src = whole.src;
  });
}

/** @param {MouseEvent} event @returns {Point} */
function pointOf({ clientX, clientY }) {
  return { x: clientX, y: clientY };
}
