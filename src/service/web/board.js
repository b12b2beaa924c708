/**
 * @file Renders the board's squares, with their numbers and marks, and the legend that explains the marks.
 */

import { element, make } from "./dom.js";
import { draw } from "./drawing.js";
import { allSquares, fileName, isDark, placeOf } from "./puzzle.js";
import { MARKS } from "./view.js";

/**
 * @import {Puzzle, Size, Square} from "./puzzle.js"
 * @import {Mark, View} from "./view.js"
 */

/** On a board with a longer side, the squares are too small for the numbers of a path. */
const MAX_NUMBERED_SIDE = 24;

const grid = element("squares");
/** @type {Map<Square, HTMLElement>} */
let cells = new Map();
let size = { width: 0, height: 0 };
/** The only square in the tab order. The arrow keys reach the others. */
let entrance = "";

grid.addEventListener("focusin", ({ target }) =>
  enterAt(/** @type {HTMLElement} */ (target).dataset.square ?? ""),
);

export const focusBoard = () => cells.get(entrance)?.focus();

/** @param {Square} square */
function enterAt(square) {
  cells.get(entrance)?.setAttribute("tabindex", "-1");
  entrance = square;
  cells.get(entrance)?.setAttribute("tabindex", "0");
}

/** @param {Size} wanted */
function build({ width, height }) {
  size = { width, height };
  cells = new Map(allSquares(size).map((square) => [square, makeCell(square)]));
  const all = [...cells.values()];
  grid.replaceChildren(
    ...Array.from({ length: height }, (_, y) =>
      make("div", { role: "row" }, ...all.slice(y * width, (y + 1) * width)),
    ),
  );
  element("board").style.setProperty("--width", `${width}`);
  element("board").style.setProperty("--height", `${height}`);
  element("board").classList.toggle("dense", Math.max(width, height) > MAX_NUMBERED_SIDE);
}

/**
 * Makes a square's element, with a `span` for its number and an `i` for its waypoint number.
 * @type {(square: Square) => HTMLElement}
 */
function makeCell(square) {
  const { x, y } = placeOf(size, square);
  const attributes = {
    role: "gridcell",
    tabindex: "-1",
    "data-square": square,
    "data-colour": isDark(size, square) ? "dark" : "light",
    ...(x === 0 && { "data-rank": `${size.height - y}` }),
    ...(y === size.height - 1 && { "data-file": fileName(x) }),
  };
  return make("div", attributes, make("span", {}), make("i", {}));
}

/** @type {(puzzle: Puzzle, view: View) => void} */
export function showBoard(puzzle, view) {
  if (puzzle.width !== size.width || puzzle.height !== size.height) build(puzzle);
  const { path = [], playedCount = 0, entries = {}, labels = {} } = view;
  const steps = new Map(path.map((square, i) => [square, i + 1]));
  const marks = new Map(view.marks?.flatMap(([mark, squares]) => squares.map((square) => [square, mark])));
  const blocked = new Set(puzzle.blocked);
  const waypoints = new Map(puzzle.waypoints.map((square, i) => [square, i + 1]));
  for (const [square, cell] of cells) {
    const step = steps.get(square);
    const mark = marks.get(square);
    const waypoint = waypoints.get(square);
    const number =
      (view.isDrawn ? undefined : step) ?? labels[square] ?? entries[square] ?? puzzle.clues[square];
    const kinds = {
      blocked: blocked.has(square),
      start: square === puzzle.start,
      end: square === puzzle.end,
      given: square in puzzle.clues,
      yours: step !== undefined && step <= playedCount,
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
    const letter = waypoint ? "" : kinds.start ? "S" : kinds.end ? "E" : "";
    write(cell.firstElementChild, `${number ?? letter}`);
    write(cell.lastElementChild, `${waypoint ?? ""}`);
  }
  if (!grid.contains(document.activeElement))
    enterAt(path[Math.max(playedCount - 1, 0)] ?? (puzzle.start || "a1"));
  // A finger that draws a path must not scroll the page.
  element("board").classList.toggle("drawn", Boolean(view.isDrawn));
  draw(puzzle, view);
  showLegend(puzzle, new Set(marks.values()), Boolean(view.supposed?.length));
}

/**
 * Sets an element's text and records its length, by which the style sheet shrinks long numbers.
 * @type {(holder: Element | null, text: string) => void}
 */
function write(holder, text) {
  if (!holder || holder.textContent === text) return;
  holder.textContent = text;
  holder.setAttribute("data-length", `${text.length}`);
}

/** @type {(puzzle: Puzzle, marks: Set<Mark>, hasSupposedMoves: boolean) => void} */
function showLegend({ blocked, walls, waypoints, wrap }, marks, hasSupposedMoves) {
  const items = [...marks].map((mark) => [mark, MARKS[mark]]);
  if (hasSupposedMoves) items.push(["supposed-move", "a move that is only supposed"]);
  if (blocked.length > 0) items.push(["blocked", "blocked"]);
  if (walls.length > 0) items.push(["wall", "a wall: that move is barred"]);
  if (waypoints.length > 0) items.push(["waypoint", "a waypoint: meet them in order"]);
  if (wrap) items.push(["seam", "joined edges: leave by one, come in by the other"]);
  element("legend").replaceChildren(
    ...items.map(([kind = "", meaning = ""]) => make("li", {}, make("b", { class: kind }), meaning)),
  );
}
