/** @file The grid of squares, for the pointer, the keyboard and screen readers. */

import { allSquares, isDark, nameOf, placeOf, squareOf } from "./puzzle.js";

/** @import { Puzzle, Square } from "./puzzle.js" */
/** @import { Scene } from "./drawing.js" */

const ARROWS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

const SPOKEN = {
  next: "a legal move",
  winning: "wins",
  losing: "loses",
  proof: "shows why there is no tour",
};

export class Board {
  /** @type {Map<Square, HTMLElement>} */
  #cells = new Map();
  #size = "";
  #grid;
  #onChoose;

  /**
   * @param {HTMLElement} grid
   * @param {(square: Square) => void} onChoose
   */
  constructor(grid, onChoose) {
    this.#grid = grid;
    this.#onChoose = onChoose;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Scene} scene
   */
  show(puzzle, { moves, marks }) {
    if (this.#size !== `${puzzle.width}×${puzzle.height}`) this.#build(puzzle);
    const steps = new Map(moves.map((square, i) => [square, `step ${i + 1}`]));
    const blocked = new Set(puzzle.blocked);
    for (const [square, cell] of this.#cells) {
      const mark = marks.get(square);
      const words = [
        nameOf(puzzle, square),
        blocked.has(square) && "blocked",
        square === puzzle.start && "the start",
        square === puzzle.end && "the end",
        steps.get(square),
        mark && SPOKEN[mark],
      ];
      cell.ariaLabel = words.filter(Boolean).join(", ");
      cell.dataset.mark = blocked.has(square) ? "blocked" : (mark ?? "");
    }
  }

  /** @param {Puzzle} puzzle */
  #build(puzzle) {
    this.#size = `${puzzle.width}×${puzzle.height}`;
    this.#cells = new Map(allSquares(puzzle).map((square) => [square, this.#cell(puzzle, square)]));
    const cells = [...this.#cells.values()];
    cells[0]?.setAttribute("tabindex", "0");
    const rows = Array.from({ length: puzzle.height }, (_, y) => {
      const row = Object.assign(document.createElement("div"), { role: "row" });
      row.append(...cells.slice(y * puzzle.width, (y + 1) * puzzle.width));
      return row;
    });
    this.#grid.replaceChildren(...rows);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Square} square
   */
  #cell(puzzle, square) {
    const cell = Object.assign(document.createElement("div"), { role: "gridcell", tabIndex: -1 });
    cell.classList.toggle("dark", isDark(puzzle, square));
    cell.onclick = () => this.#onChoose(square);
    // The whole grid is one stop for the Tab key.
    cell.onfocus = () => {
      this.#grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
      cell.tabIndex = 0;
    };
    cell.onkeydown = (event) => {
      const [arrow, { x, y }] = [ARROWS.get(event.key), placeOf(square)];
      if (arrow) this.#cells.get(squareOf({ x: x + arrow.x, y: y + arrow.y }))?.focus();
      else if (event.key === "Enter" || event.key === " ") this.#onChoose(square);
      else return;
      event.preventDefault();
    };
    return cell;
  }
}
