/**
 * @file Solving a puzzle by drawing its path, as in Zip or "Fill the shape". puzzles.js calls it
 * through the same four functions as numbers.js.
 */

import { ask, reword } from "../../api.js";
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
 * Returns the view of the player's progress. A wrong move is pointed out only at a hint or a dead end, since
 * pointing it out at once would give the solution away.
 * @type {(work: Work, known: {solution: Square[], title: string}, signal: AbortSignal) => Promise<View>}
 */
export async function judge(work, { solution, title }, signal) {
  const path = played(work);
  const right = path.findIndex((square, i) => square !== solution[i]);
  const isStuck = nextSquares(work).length === 0 || path.at(-1) === work.end;
  if (right > 0 && (isStuck || work.shown === "hint")) {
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
  return { headline: title, detail: `${counted(solution.length - path.length, "square")} to go. ${task}` };
}

/**
 * Returns the view of a hint. The service may deduce moves anywhere on the board, so the player steps through
 * its deductions until one extends the path.
 * @type {(work: Work, solution: Square[], signal: AbortSignal) => Promise<Partial<View>>}
 */
async function hint(work, solution, signal) {
  const path = played(work);
  const onward = solution[path.length] ?? "";
  const { next_move, steps = next_move ? [next_move] : [] } = await ask("rate", withProgress(work), signal);
  const moves = steps.map(({ move }) => namesOf(work, move));
  const step = steps[work.walked];
  const draw = { label: `Go to ${onward}`, edit: { prefix: [...path, onward] } };
  if (!step)
    return { detail: `The one solution goes on to ${onward}.`, marks: [["next", [onward]]], actions: [draw] };
  const goesOn = moves[work.walked]?.[1] === onward;
  return {
    detail: reword(step.detail),
    hinted: moves.slice(0, work.walked + 1),
    marks: [
      ["spoken", namesOf(work, step.squares)],
      ["next", moves[work.walked] ?? []],
    ],
    actions: goesOn
      ? [draw]
      : [
          { label: "What follows?", edit: { shown: "hint", walked: work.walked + 1 } },
          { ...draw, label: "Just make my next move" },
        ],
  };
}
