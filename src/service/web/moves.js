/** @file Draws a path move by move, in a game or in a puzzle. */

import { leapsFrom, objection, played } from "./puzzle.js";

/**
 * @import {Puzzle, Square} from "./puzzle.js"
 * @import {Edit} from "./view.js"
 */

/** @type {(puzzle: Puzzle, to: Square) => string} Why the path can't go on to a square, if it can't. */
function fault(puzzle, to) {
  const path = played(puzzle);
  const due = puzzle.waypoints.findIndex((waypoint) => !path.includes(waypoint));
  const isEarly = due >= 0 && puzzle.waypoints.indexOf(to) > due;
  return objection(puzzle, path, to) || (isEarly ? `Waypoint ${due + 1} comes first.` : "");
}

/** @type {(puzzle: Puzzle) => Square[]} */
export function nextSquares(puzzle) {
  const head = played(puzzle).at(-1);
  return head ? [...leapsFrom(puzzle, head).keys()].filter((to) => !fault(puzzle, to)) : [];
}

/** @type {(puzzle: Puzzle, square: Square) => Edit<Puzzle>} A square on the path takes it back to there, and any other is the next move. */
export function moveTo(puzzle, square) {
  const path = played(puzzle);
  const step = path.indexOf(square) + 1;
  if (step === 0)
    return fault(puzzle, square) ? { notice: fault(puzzle, square) } : { prefix: [...path, square] };
  if (step === path.length) return { notice: `The path ends on ${square} already.` };
  return { prefix: path.slice(0, step), notice: `Back to step ${step}. Undo brings the other moves back.` };
}

/** @type {(puzzle: Puzzle, square: Square) => Edit<Puzzle> | undefined} A drag goes one move on or back, and ignores all else. */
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
