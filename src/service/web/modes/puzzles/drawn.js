/**
 * @file Solving a puzzle by drawing its path, as in Zip or "Fill the shape". puzzles.js calls it
 * through the same four functions as numbers.js.
 */

import { ask } from "../../api.js";
import { nextSquares } from "../../moves.js";
import { namesOf, played, toRequest, tourLength } from "../../puzzle.js";
import { counted } from "../../view.js";

/**
 * @import {Square} from "../../puzzle.js"
 * @import {View} from "../../view.js"
 * @import {Work} from "../puzzles.js"
 */

/** The largest board, in squares, for which the service returns all hints at once. */
const MAX_WALKED_AREA = 900;

/** @type {(work: Work) => Partial<View>} */
export const onBoard = (work) => ({
  path: played(work),
  playedCount: played(work).length,
  isDrawn: true,
  marks: [["legal", nextSquares(work)]],
});

/**
 * Returns the player's path if it covers the board.
 * @type {(work: Work) => Square[] | undefined}
 */
export const wholePath = (work) => (played(work).length === tourLength(work) ? played(work) : undefined);

/**
 * Returns the body of a request to rate the puzzle with the moves played.
 * @type {(work: Work) => Record<string, unknown>}
 */
export const withProgress = (work) => ({
  ...toRequest(work),
  ...(work.shown === "hint" && { steps: work.width * work.height <= MAX_WALKED_AREA }),
});

/**
 * Returns the view of the player's progress. A wrong move is pointed out only when asked or at a dead end, since
 * pointing it out at once would give the solution away.
 * @type {(work: Work, known: {solution: Square[], title: string}, signal: AbortSignal) => Promise<View>}
 */
export async function judge(work, { solution, title }, signal) {
  const path = played(work);
  const right = path.findIndex((square, i) => square !== solution[i]);
  const isStuck = nextSquares(work).length === 0;
  if (right > 0 && (isStuck || work.shown === "hint" || work.shown === "check")) {
    return {
      headline: isStuck ? "The path is stuck" : "Something is wrong",
      detail: `The move from ${path[right - 1]} to ${path[right]} is the first that is wrong.`,
      tone: "bad",
      marks: [["wrong", path.slice(right, right + 1)]],
      actions: [{ label: `Go back to ${path[right - 1]}`, edit: { prefix: path.slice(0, right) } }],
    };
  }
  if (work.shown === "hint")
    return { headline: "Right so far", tone: "good", ...(await hint(work, solution, signal)) };
  const task = `Draw one path of ${work.piece}'s moves through every square, and meet the waypoints in order.`;
  return {
    ...(work.shown === "check" ? { headline: "Right so far", tone: "good" } : { headline: title }),
    detail: `${counted(solution.length - path.length, "square")} to go. ${task}`,
  };
}

/**
 * Returns the view of a hint: the path's next move. The service may need other moves first, anywhere on the
 * board, and the player can step through those reasons. `work.walked` is the one on screen, from 1.
 * @type {(work: Work, solution: Square[], signal: AbortSignal) => Promise<Partial<View>>}
 */
async function hint(work, solution, signal) {
  const path = played(work);
  const onward = solution[path.length] ?? "";
  const { steps = [] } = await ask("rate", withProgress(work), signal);
  const moves = steps.map(({ move }) => namesOf(work, move));
  const reasons = steps.slice(0, moves.findIndex((move) => move[1] === onward) + 1);
  const go = { label: `Go to ${onward}`, edit: { prefix: [...path, onward] } };
  const walk = (/** @type {string} */ label) =>
    work.walked < reasons.length ? [{ label, edit: { shown: "hint", walked: work.walked + 1 } }] : [];
  const reason = reasons[work.walked - 1];
  if (!reason) {
    return {
      detail: `The path goes on from ${path.at(-1)} to ${onward}.`,
      hinted: [[path.at(-1) ?? "", onward]],
      marks: [["next", [onward]]],
      actions: [...walk(reasons.length > 1 ? `Why? (${reasons.length} steps)` : "Why?"), go],
    };
  }
  return {
    detail: `${reasons.length > 1 ? `${work.walked} of ${reasons.length}: ` : ""}${reason.detail}`,
    hinted: moves.slice(0, work.walked),
    supposed: (reason.supposed ?? []).map((move) => namesOf(work, move)),
    marks: [
      ["spoken", namesOf(work, reason.squares)],
      ["next", moves[work.walked - 1] ?? []],
    ],
    actions: [...walk("What follows?"), go],
  };
}
