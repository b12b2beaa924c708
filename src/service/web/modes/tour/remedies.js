/** @file What the Tour mode offers to change, where a board has no tour. */

import { ask } from "../../api.js";
import { CLEARED, MAX_SIDE, PIECES, allSquares, hasDesign, isDark, toRequest } from "../../puzzle.js";
import { newId } from "../../work/shelf.js";

/**
 * @import {Action, Edit} from "../../view.js"
 * @import {Work} from "../tour.js"
 */

/** The time that the service gets for each change that is tried before it is offered. */
const TRIAL_MS = 300;

/**
 * Returns the edit to a board that the piece can tour. A camel never changes colour, so its light squares
 * are blocked.
 * @type {(work: Work) => Edit<Work>}
 */
export function workingBoard(work) {
  const side = PIECES[work.piece]?.side ?? 8;
  const size = { width: side, height: side };
  const blocked = allSquares(size).filter((square) => work.piece === "camel" && !isDark(size, square));
  const notice = hasDesign(work) ? "This board replaces your design. Undo brings that back." : "";
  return { ...CLEARED, ...size, blocked, closed: false, wrap: "", notice, id: newId() };
}

/**
 * Returns the smallest change that gives a tour with the symmetry, if it finds one: to close the tour, or to
 * resize a board that has no holes or walls, or both.
 * @type {(work: Work, signal: AbortSignal) => Promise<Action[]>}
 */
export async function symmetryRemedies(work, signal) {
  const longer = Math.max(work.width, work.height);
  const sides =
    work.blocked.length + work.walls.length > 0 ? [] : [0, 1, 2, 3, 4, -1, -2].map((more) => longer + more);
  const sizes = [
    work,
    ...sides.filter((side) => side > 2 && side <= MAX_SIDE).map((side) => ({ width: side, height: side })),
  ];
  for (const { width, height } of sizes) {
    for (const closed of new Set([work.closed, true])) {
      const edit = { width, height, closed };
      const body = {
        ...toRequest({ ...work, ...edit }),
        symmetry: work.symmetry,
        include: [],
        timeout_ms: TRIAL_MS,
      };
      const [trial] = await Promise.allSettled([ask("tour", body, signal)]);
      if (trial.status === "rejected") continue;
      const closing = closed === work.closed ? "Use" : "Close it, on";
      const isResized = width !== work.width || height !== work.height;
      return [{ label: isResized ? `${closing} ${width}×${height}` : "Close the tour", edit }];
    }
  }
  return [];
}
