/** @file Plays a path back, frame by frame. */

import { element, field } from "./dom.js";

/** @import {Frame, View} from "./view.js" */

const slider = field("frame");
let timer = 0;
/** @type {() => void} */
let showFrame = () => {};

/** @type {(film: View["film"], onFrame: (frame: Frame, isLast: boolean) => void) => void} */
export function load(film, onFrame) {
  play(false);
  for (const id of ["watch", "back", "forward", "frame"])
    element(id).setAttribute("aria-disabled", `${!film}`);
  slider.max = `${(film?.count ?? 1) - 1}`;
  slider.value = film?.plays ? "0" : slider.max;
  showFrame = () => {
    const frame = film?.at(slider.valueAsNumber);
    element("caption").textContent = frame?.caption ?? "";
    if (frame) onFrame(frame, slider.value === slider.max);
  };
  showFrame();
  if (film?.plays && !matchMedia("(prefers-reduced-motion)").matches) play(true);
}

/** @param {boolean} on */
function play(on) {
  clearInterval(timer);
  timer = on
    ? setInterval(
        () => (slider.value === slider.max ? play(false) : step(1)),
        Number(slider.max) > 200 ? 60 : 200,
      )
    : 0;
  element("watch").textContent = on ? "Pause" : "Watch";
}

/** @param {number} frames */
function step(frames) {
  slider.valueAsNumber += frames;
  showFrame();
}

element("watch").addEventListener("click", () => {
  if (!timer && slider.value === slider.max) step(-slider.valueAsNumber);
  play(!timer);
});
for (const [id, type, frames] of /** @type {const} */ ([
  ["back", "click", -1],
  ["forward", "click", 1],
  ["frame", "input", 0],
])) {
  element(id).addEventListener(type, () => {
    play(false);
    step(frames);
  });
}
