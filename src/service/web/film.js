/** @file The playback controls, which show a path frame by frame. A frame may have to be fetched. */

import { Problem } from "./api.js";
import { element, field, notify } from "./dom.js";
import { inPageWords } from "./refusals.js";

/** @import {Film, Frame} from "./view.js" */

/** With "Hurry" ticked, playback skips frames so as to show about this many. */
const HURRIED_FRAMES = 100;

const slider = field("frame");
/** @type {{film: Film, onFrame: (frame: Frame, isLast: boolean) => void} | undefined} */
let loaded;
let isPlaying = false;
let timer = 0;
/** Counts the requests for frames, so that a late reply to an earlier request can be ignored. */
let latest = 0;

const isAtTheEnd = () => slider.value === slider.max;

/**
 * Attaches a film to the controls, or disables them if there is none. `onFrame` draws each frame. The film
 * that is attached already goes on from where it is.
 * @type {(film: Film | undefined, onFrame: (frame: Frame, isLast: boolean) => void) => void}
 */
export function load(film, onFrame) {
  const goesOn = film !== undefined && film === loaded?.film;
  loaded = film && { film, onFrame };
  if (goesOn) return void goTo(slider.valueAsNumber);
  for (const id of ["watch", "back", "forward", "frame"])
    element(id).setAttribute("aria-disabled", `${!film}`);
  slider.max = `${(film?.count ?? 1) - 1}`;
  element("caption").textContent = "";
  setPlaying(Boolean(film?.plays) && !matchMedia("(prefers-reduced-motion)").matches);
  goTo(film?.plays ? 0 : Number(slider.max));
}

/** @param {boolean} on */
function setPlaying(on) {
  isPlaying = on;
  element("watch").textContent = on ? "Pause" : "Watch";
}

/**
 * Shows the frame at `index`, and schedules the next one if the film is playing.
 * @param {number} index
 */
async function goTo(index) {
  clearTimeout(timer);
  slider.valueAsNumber = index;
  const number = ++latest;
  if (!loaded) return;
  const { film, onFrame } = loaded;
  try {
    const frame = await film.at(slider.valueAsNumber);
    if (number !== latest) return;
    element("caption").textContent = frame.caption;
    onFrame(frame, isAtTheEnd());
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (number !== latest) return;
    notify(inPageWords(error));
    setPlaying(false);
  }
  if (isAtTheEnd()) setPlaying(false);
  const stride = field("hurry").checked ? Math.ceil(film.count / HURRIED_FRAMES) : 1;
  if (isPlaying) timer = setTimeout(() => goTo(slider.valueAsNumber + stride), film.count > 200 ? 60 : 200);
}

/** @type {(id: string, type: string, act: () => void) => void} */
function control(id, type, act) {
  element(id).addEventListener(type, () => {
    notify(loaded ? "" : "There is nothing to watch here.");
    if (loaded) act();
  });
}

/** @param {number} frames */
function step(frames) {
  const index = slider.valueAsNumber + frames;
  if (index < 0 || index > Number(slider.max)) notify(`This is the ${index < 0 ? "first" : "last"} frame.`);
  setPlaying(false);
  goTo(index);
}

control("watch", "click", () => {
  setPlaying(!isPlaying);
  goTo(isPlaying && isAtTheEnd() ? 0 : slider.valueAsNumber);
});
control("back", "click", () => step(-1));
control("forward", "click", () => step(1));
control("frame", "input", () => step(0));
