/** @file What a player does to the squares: choosing one, dragging over them, and typing a number on one. */

import { element } from "./dom.js";

/**
 * @import {Square} from "./puzzle.js"
 * @typedef {object} Handlers
 * @property {(square: Square) => void} choose
 * @property {(square: Square) => void} drag
 * @property {() => boolean} takesNumbers
 * @property {(square: Square, number: number) => void} type 0 rubs out.
 */

/** After this long without another digit, a number is complete. */
const DIGIT_PAUSE_MS = 900;
/** A drag that only cuts a square's corner does not count. */
const CORE_RADIUS = 0.45;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const grid = element("squares");

/** @type {(target: EventTarget | null) => HTMLElement | null} */
const cellOf = (target) => (target instanceof Element ? target.closest("[data-square]") : null);
/** @type {(cell: HTMLElement) => Square} */
const squareOf = (cell) => cell.dataset.square ?? "";

/** @param {Handlers} handlers */
export function listen(handlers) {
  listenToPointer(handlers);
  listenToKeys(handlers);
}

/** @param {Handlers} handlers */
function listenToPointer({ choose, drag }) {
  /** @type {HTMLElement | null} */
  let pressed = null;
  let hasDragged = false;
  grid.addEventListener("pointerdown", (event) => {
    pressed = cellOf(event.target);
    hasDragged = false;
  });
  grid.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
    const cell = cellOf(document.elementFromPoint(clientX, clientY));
    if (buttons !== 1 || !pressed || !cell || cell === pressed) return;
    const { x, y, width } = cell.getBoundingClientRect();
    if (Math.hypot(clientX - x - width / 2, clientY - y - width / 2) > CORE_RADIUS * width) return;
    // A drag may begin on the next square, as well as on the last one.
    if (!hasDragged) drag(squareOf(pressed));
    hasDragged = true;
    pressed = cell;
    drag(squareOf(cell));
  });
  grid.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (cell && !hasDragged) choose(squareOf(cell));
    hasDragged = false;
  });
}

/** @param {Handlers} handlers */
function listenToKeys({ choose, takesNumbers, type }) {
  let timer = 0;
  /** Until a number is complete, its digits are only shown, so that a 1 on its way to 14 disturbs nothing. */
  const finishNumber = (/** @type {HTMLElement} */ cell) => {
    const digits = cell.dataset.typed;
    clearTimeout(timer);
    delete cell.dataset.typed;
    if (digits) type(squareOf(cell), Number(digits));
    return Boolean(digits);
  };
  grid.addEventListener("focusout", (event) => finishNumber(cellOf(event.target) ?? grid));
  grid.addEventListener("keydown", (event) => {
    const { key } = event;
    const cell = cellOf(event.target);
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
    if (ARROWS[key]) {
      neighbour(cell, ...ARROWS[key])?.focus();
    } else if (key === "Enter" || key === " ") {
      if (!finishNumber(cell)) choose(squareOf(cell));
    } else if (takesNumbers() && /^\d$/.test(key)) {
      cell.dataset.typed = ((cell.dataset.typed ?? "") + key).slice(-4);
      clearTimeout(timer);
      timer = setTimeout(() => finishNumber(cell), DIGIT_PAUSE_MS);
    } else if (takesNumbers() && (key === "Delete" || key === "Backspace")) {
      if (cell.dataset.typed) delete cell.dataset.typed;
      else type(squareOf(cell), 0);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/** @type {(cell: HTMLElement, dx: number, dy: number) => HTMLElement | null} */
function neighbour(cell, dx, dy) {
  const row = /** @type {Element} */ (cell.parentElement);
  const x = [...row.children].indexOf(cell) + dx;
  const y = [...grid.children].indexOf(row) + dy;
  return cellOf(grid.children[y]?.children[x] ?? null);
}
