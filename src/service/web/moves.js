/** @file The edits that extend or shorten the player's path, in a game or in a puzzle. */

import { leapsFrom, objection, played } from "./puzzle.js";

/**
 * @import {Puzzle, Square} from "./puzzle.js"
 * @import {Edit} from "./view.js"
 */

/**
 * Returns why the path can't go on to `to`, or "" if it can.
 * @type {(puzzle: Puzzle, to: Square) => string}
 */
function fault(puzzle, to) {
  const path = played(puzzle);
  const due = puzzle.waypoints.findIndex((waypoint) => !path.includes(waypoint));
  const isEarly = due >= 0 && puzzle.waypoints.indexOf(to) > due;
  if (path.at(-1) === puzzle.end) return `The path has reached its end, ${puzzle.end}.`;
  return objection(puzzle, path, to) || (isEarly ? `Waypoint ${due + 1} comes first.` : "");
}

/** @type {(puzzle: Puzzle) => Square[]} */
export function nextSquares(puzzle) {
  const head = played(puzzle).at(-1);
  return head ? [...leapsFrom(puzzle, head).keys()].filter((to) => !fault(puzzle, to)) : [];
}

/**
 * Returns the edit for choosing a square: back to it if it is on the path, and otherwise a move to it.
 * @type {(puzzle: Puzzle, square: Square) => Edit<Puzzle>}
 */
export function moveTo(puzzle, square) {
  const path = played(puzzle);
  const step = path.indexOf(square) + 1;
  if (step === 0)
    return fault(puzzle, square) ? { notice: fault(puzzle, square) } : { prefix: [...path, square] };
  if (step === path.length) return { notice: `The path ends on ${square} already.` };
  return { prefix: path.slice(0, step), notice: `Back to step ${step}. Undo brings the other moves back.` };
}

/**
 * Returns the edit for dragging onto a square: one move forward or back, or `undefined` for any other square.
 * @type {(puzzle: Puzzle, square: Square) => Edit<Puzzle> | undefined}
 */
export function dragTo(puzzle, square) {
  const path = played(puzzle);
  if (square === path.at(-2)) return { prefix: path.slice(0, -1) };
  return nextSquares(puzzle).includes(square) ? { prefix: [...path, square] } : undefined;
}

/** @type {(puzzle: Puzzle) => Edit<Puzzle>} */
export function takeBack({ prefix, start }) {
  return prefix.length > (start ? 1 : 0)
    ? { prefix: prefix.slice(0, -1) }
    : { notice: "There is no move to take back." };
}
