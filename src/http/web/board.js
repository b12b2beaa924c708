/** @file The squares: what each shows, and choosing one by pointer or by keyboard. */

import { element, make } from "./dom.js";
import { draw } from "./drawing.js";
import { allSquares, fileName, holds, isDark, nameOf, placeOf } from "./puzzle.js";
import { MARKS } from "./view.js";

/**
 * @import {Square} from "./puzzle.js"
 * @import {State} from "./state.js"
 * @import {View} from "./view.js"
 */

const grid = element("squares");
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Map<Square, HTMLElement>} */
let cells = new Map();
let size = { width: 0, height: 0 };
/** The one square that Tab reaches. */
let entrance = "";

/** @type {(onChoose: (square: Square) => void) => void} */
export function listen(onChoose) {
  const squareOf = (/** @type {Event} */ { target }) =>
    (target instanceof Element && target.closest("[data-square]")?.getAttribute("data-square")) || "";
  grid.addEventListener("click", (event) => squareOf(event) && onChoose(squareOf(event)));
  grid.addEventListener("focusin", (event) => enterAt(squareOf(event)));
  grid.addEventListener("keydown", (event) => {
    const [from, arrow] = [placeOf(size, squareOf(event)), ARROWS[event.key]];
    if (event.altKey || event.ctrlKey || event.metaKey || !(arrow || ["Enter", " "].includes(event.key)))
      return;
    event.preventDefault();
    if (!arrow) return onChoose(squareOf(event));
    const to = { x: from.x + arrow[0], y: from.y + arrow[1] };
    if (holds(size, to)) cells.get(nameOf(size, to))?.focus();
  });
}

export const focusBoard = () => cells.get(entrance)?.focus();

/** @param {Square} square */
function enterAt(square) {
  cells.get(entrance)?.setAttribute("tabindex", "-1");
  cells.get((entrance = square))?.setAttribute("tabindex", "0");
}

/** @param {State} state */
function build({ width, height }) {
  size = { width, height };
  cells = new Map(
    allSquares(size).map((square) => {
      const { x, y } = placeOf(size, square);
      const edges = {
        ...(x === 0 && { "data-rank": `${height - y}` }),
        ...(y === height - 1 && { "data-file": fileName(x) }),
      };
      const attributes = {
        role: "gridcell",
        tabindex: "-1",
        "data-square": square,
        "data-colour": isDark(size, square) ? "dark" : "light",
        ...edges,
      };
      return [square, make("div", attributes, make("span", {}), make("i", {}))];
    }),
  );
  const all = [...cells.values()];
  grid.replaceChildren(
    ...Array.from({ length: height }, (_, y) =>
      make("div", { role: "row" }, ...all.slice(y * width, (y + 1) * width)),
    ),
  );
  element("board").style.setProperty("--width", `${width}`);
  element("board").style.setProperty("--height", `${height}`);
  element("board").classList.toggle("dense", Math.max(width, height) > 24);
}

/** @type {(state: State, view: View) => void} */
export function showBoard(state, view) {
  if (state.width !== size.width || state.height !== size.height) build(state);
  const { path = [], own = 0, labels = {} } = view;
  const steps = new Map(path.map((square, i) => [square, i + 1]));
  const marks = new Map(view.marks?.flatMap(([mark, squares]) => squares.map((square) => [square, mark])));
  const blocked = new Set(state.blocked);
  for (const [square, cell] of cells) {
    const [step, mark, waypoint] = [
      steps.get(square),
      marks.get(square),
      state.waypoints.indexOf(square) + 1,
    ];
    const number = step ?? labels[square] ?? state.clues[square];
    const kinds = {
      blocked: blocked.has(square),
      start: square === state.start,
      end: square === state.end,
      given: square in state.clues,
      yours: step !== undefined && step <= own,
    };
    const names = Object.entries(kinds).flatMap(([kind, is]) => (is ? [kind] : []));
    cell.className = [...names, step && "visited", step === path.length && "head", mark]
      .filter(Boolean)
      .join(" ");
    const words = [
      square,
      number !== undefined && `${step ? "step " : ""}${number}`,
      ...names,
      waypoint && `waypoint ${waypoint}`,
      mark && MARKS[mark],
    ];
    cell.setAttribute("aria-label", words.filter(Boolean).join(", "));
    cell.firstElementChild?.replaceChildren(`${number ?? (kinds.start ? "S" : kinds.end ? "E" : "")}`);
    cell.lastElementChild?.replaceChildren(waypoint ? `${waypoint}` : "");
  }
  if (!grid.contains(document.activeElement))
    enterAt((state.mode === "play" ? path.at(-1) : path[0]) ?? (state.start || "a1"));
  draw(state, view);
  const shown = [...new Set(marks.values())];
  element("legend").replaceChildren(
    ...shown.map((mark) => make("li", {}, make("b", { class: mark }), MARKS[mark])),
  );
}
