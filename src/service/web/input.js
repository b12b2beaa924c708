/** @file Pointer and keyboard input on the board: choosing a square, dragging, and typing a number. */

import { element } from "./dom.js";

/**
 * @import {Square} from "./puzzle.js"
 * @typedef {object} Handlers
 * @property {(square: Square) => void} choose
 * @property {(square: Square) => void} drag
 * @property {() => boolean} takesNumbers
 * @property {(square: Square, number: number) => void} type Receives a typed number, or 0 to erase.
 */

/** After this long without another digit, a number is complete. */
const DIGIT_PAUSE_MS = 900;
/** A drag enters a square only within this distance of its centre, as a share of its side. */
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
    // Report the pressed square too, since a drag may begin one move beyond the path's end.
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
  /**
   * Submits the digits typed on a cell, and returns whether there were any. Until then they are only
   * displayed, so that typing 14 does not first enter 1.
   */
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
