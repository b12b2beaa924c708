/** @file The tools that edit a board, and the repairs that keep an edited board valid. */

import { holds, leapsFrom, objection, placeOf, tourLength, wallOf } from "./puzzle.js";

/**
 * @import {Numbers, Puzzle, Square} from "./puzzle.js"
 * @import {Edit} from "./view.js"
 */

/**
 * Returns `work` without the holes, ends, waypoints, walls, clues and moves that no longer fit its board.
 * Adds a description of each loss to `lost`.
 * @type {<Work extends Puzzle>(work: Work, lost: string[]) => Work}
 */
export function repairBoard(work, lost) {
  /** @type {<T>(what: string, items: T[], fits: (item: T) => unknown) => T[]} */
  const keep = (what, items, fits) => {
    if (!items.every(fits)) lost.push(what);
    return items.filter(fits);
  };
  const isOn = (/** @type {Square} */ square) => holds(work, placeOf(work, square));
  let blocked = keep("some blocked squares", work.blocked, isOn);
  if (blocked.length === work.width * work.height)
    blocked = keep("the blocked squares", blocked, () => false);
  const isOpen = (/** @type {Square} */ square) => isOn(square) && !blocked.includes(square);
  const sound = {
    ...work,
    blocked,
    start: keep("the start", work.start ? [work.start] : [], isOpen)[0] ?? "",
    end: keep("the end", work.end ? [work.end] : [], isOpen)[0] ?? "",
    waypoints: keep("some waypoints", work.waypoints, isOpen),
    walls: keep("some walls", work.walls, (wall) => {
      const [a = "", b = ""] = wall.split("-");
      return isOn(a) && leapsFrom(work, a).has(b);
    }),
  };
  sound.clues = fittingNumbers(sound, work.clues);
  if (Object.keys(sound.clues).length < Object.keys(work.clues).length) lost.push("some clues");
  sound.prefix = legalMoves(sound, lost);
  return sound;
}

/**
 * Returns the numbers that are on open squares and no greater than the tour's length.
 * @type {(puzzle: Puzzle, numbers: Numbers) => Numbers}
 */
export function fittingNumbers(puzzle, numbers) {
  const fitting = Object.entries(numbers).filter(
    ([square, step]) =>
      holds(puzzle, placeOf(puzzle, square)) &&
      !puzzle.blocked.includes(square) &&
      step <= tourLength(puzzle),
  );
  return Object.fromEntries(fitting);
}

/**
 * Returns the prefix up to its first illegal move, and describes any removed moves in `lost`.
 * @type {(puzzle: Puzzle, lost: string[]) => Square[]}
 */
function legalMoves(puzzle, lost) {
  /** @type {Square[]} */
  const moves = [];
  for (const square of puzzle.prefix) {
    let fault = objection(puzzle, moves, square);
    if (!holds(puzzle, placeOf(puzzle, square))) fault = `${square} is off the board.`;
    else if (moves.length === 0 && puzzle.start && puzzle.start !== square)
      fault = `The start is ${puzzle.start}.`;
    if (fault) {
      lost.push(`the moves from step ${moves.length + 1} on (${fault.slice(0, -1)})`);
      break;
    }
    moves.push(square);
  }
  return moves;
}

/** @type {<T>(items: T[], item: T) => T[]} */
const toggled = (items, item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/**
 * Returns the edit that a tool makes when a square is chosen. A wall needs two squares, so the first is kept
 * in `work.chosen` until the second is chosen.
 * @type {(tool: string, work: Puzzle & {chosen: Square}, square: Square) => Edit<Puzzle & {chosen: Square}>}
 */
export function useTool(tool, work, square) {
  const { start, end, chosen } = work;
  if (tool === "block") {
    const blocked = toggled(work.blocked, square);
    return blocked.length < work.width * work.height ? { blocked } : { notice: "One square must stay open." };
  }
  if (work.blocked.includes(square)) return { notice: `${square} is blocked.` };
  if (tool === "start") return { start: start === square ? "" : square, end: end === square ? "" : end };
  if (tool === "end") return { end: end === square ? "" : square, start: start === square ? "" : start };
  if (tool === "waypoint") return { waypoints: toggled(work.waypoints, square) };
  if (!chosen) return { chosen: square, notice: `Now choose a square one move from ${square}.` };
  if (leapsFrom(work, chosen).has(square)) return { walls: toggled(work.walls, wallOf(chosen, square)) };
  return {
    chosen: "",
    notice: `A wall lies between two squares one move apart, and ${chosen} and ${square} are not.`,
  };
}
