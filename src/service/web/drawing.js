/** @file Draws the lines over the board in SVG: moves, walls and joined edges. A square's side is 1. */

import { element } from "./dom.js";
import { leapsFrom, placeOf } from "./puzzle.js";

/**
 * @import {Place, Puzzle, Square} from "./puzzle.js"
 * @import {View} from "./view.js"
 */

/**
 * Returns a move's lines, each as a starting place and an offset. A move across a joined edge has two: one
 * that leaves the board, and one that comes back in.
 * @type {(puzzle: Puzzle, from: Square, to: Square) => [Place, Place][]}
 */
function lines(puzzle, from, to) {
  const a = placeOf(puzzle, from);
  const b = placeOf(puzzle, to);
  const leap = leapsFrom(puzzle, from).get(to) ?? { x: b.x - a.x, y: b.y - a.y };
  const comesFrom = { x: b.x - leap.x, y: b.y - leap.y };
  return comesFrom.x === a.x && comesFrom.y === a.y
    ? [[a, leap]]
    : [
        [a, leap],
        [comesFrom, leap],
      ];
}

/**
 * Returns the SVG path data of a line, from centre to centre.
 * @type {(line: [Place, Place]) => string}
 */
const along = ([at, leap]) => `M${at.x + 0.5} ${at.y + 0.5}l${leap.x} ${leap.y}`;

/**
 * Returns the SVG path data of a bar across a line's middle. For adjacent squares, the bar is their border.
 * @type {(line: [Place, Place]) => string}
 */
function across([at, leap]) {
  const length = Math.hypot(leap.x, leap.y);
  const half = length === 1 ? 0.5 : 0.2 / length;
  return `M${at.x + 0.5 + leap.x / 2 - leap.y * half} ${at.y + 0.5 + leap.y / 2 + leap.x * half}l${2 * leap.y * half} ${-2 * leap.x * half}`;
}

/** @type {(puzzle: Puzzle, view: View) => void} */
export function draw(puzzle, { path = [], playedCount = 0, closes, hinted = [], supposed = [] }) {
  const moves = (/** @type {Square[]} */ squares) =>
    squares.slice(1).flatMap((to, i) => lines(puzzle, squares[i] ?? "", to));
  const walls = puzzle.walls.flatMap((wall) => moves(wall.split("-")));
  const { width, height, wrap } = puzzle;
  const data = {
    found: moves(path.slice(Math.max(playedCount - 1, 0))).map(along),
    played: moves(path.slice(0, playedCount)).map(along),
    hinted: hinted.flatMap(moves).map(along),
    supposed: supposed.flatMap(moves).map(along),
    closing: moves(closes ? [path.at(-1) ?? "", path[0] ?? ""] : []).map(along),
    barred: walls.filter(([, leap]) => Math.hypot(leap.x, leap.y) > 1).map(along),
    walls: walls.map(across),
    seams: [
      wrap.includes("x") ? `M0 0v${height}M${width} 0v${height}` : "",
      wrap.includes("y") ? `M0 0h${width}M0 ${height}h${width}` : "",
    ],
  };
  element("drawing").setAttribute("viewBox", `0 0 ${width} ${height}`);
  for (const [id, parts] of Object.entries(data)) element(id).setAttribute("d", parts.join(""));
}
