/**
 * @file The Puzzles mode. A puzzle is generated, pasted or designed on the board, is rated after each edit,
 * and is solved with hints. The two ways to solve one are in puzzles/numbers.js and puzzles/drawn.js.
 */

import { ask } from "../api.js";
import { fittingNumbers, repairBoard, useTool } from "../design.js";
import { field } from "../dom.js";
import { dragTo, moveTo, takeBack } from "../moves.js";
import { CHESSBOARD, CLEARED, boardOf, nameOf, namesOf, played, toRequest, tourLength } from "../puzzle.js";
import { counted, isSame, listed } from "../view.js";
import { newId, shelfOf } from "../work/shelf.js";
import * as drawn from "./puzzles/drawn.js";
import * as numbers from "./puzzles/numbers.js";
import { fromPaste, fresh, todays } from "./puzzles/sources.js";

/**
 * @import {Rating} from "../api.js"
 * @import {Numbers, Puzzle, Square} from "../puzzle.js"
 * @import {Edit, View} from "../view.js"
 * @typedef {object} Progress
 * @property {Numbers} entries The numbers that the player has written.
 * @property {number} number The number that the next click writes.
 * @property {string} shown What is revealed: "hint", "check" (any mistake), "solution", "other" (a second solution) or "".
 * @property {number} walked How many parts of a long hint the player has gone through.
 * @property {Square} chosen The first square of a wall that is being drawn, or "".
 * @typedef {Puzzle & Progress} Work
 * @typedef {import("../view.js").Mode<Work>} Mode
 */

export const TITLE = "Puzzles";
export const TRANSIENT = { shown: "", walked: 0, chosen: "" };
export const NO_PROGRESS = { entries: {}, prefix: [], number: 1 };
/** @type {Work} */
export const INITIAL = { ...CHESSBOARD, width: 6, height: 6, ...NO_PROGRESS, ...TRANSIENT };

/**
 * Returns whether the puzzle is solved by drawing a path, as a Zip is, rather than by writing numbers.
 * @type {(work: Work) => boolean}
 */
const isDrawn = ({ start, waypoints, clues, entries }) =>
  Boolean(start) && waypoints.length > 0 && Object.keys({ ...clues, ...entries }).length === 0;
/** @type {(work: Work) => typeof drawn | typeof numbers} */
const kindOf = (work) => (isDrawn(work) ? drawn : numbers);

/** @type {Mode["repair"]} */
export function repair(work, lost) {
  const sound = repairBoard(work, lost);
  sound.entries = numbers.besideGivens(sound, fittingNumbers(sound, work.entries));
  if (Object.keys(sound.entries).length < Object.keys(work.entries).length) lost.push("some entries");
  if (!isDrawn(sound) && sound.prefix.length > 0) {
    lost.push("the path");
    sound.prefix = [];
  }
  sound.number = numbers.nextNumber(sound);
  return sound;
}

/**
 * Returns the edit that replaces the current puzzle with `made`. One that was begun before is taken up again.
 * @type {(work: Work, made: Promise<Puzzle & {notice?: string}>) => Promise<Edit<Work>>}
 */
async function replaced(work, made) {
  const { notice = "", ...puzzle } = await made;
  const isThis = (/** @type {Work} */ other) => isSame(boardOf(other), boardOf(puzzle));
  if (isThis(work)) return { notice: `${notice} It is on the board already.`.trim() };
  const begun = shelfOf("numbers").find((piece) => isThis(piece.work) && hasProgress(piece.work));
  const notices = [
    notice,
    begun && "It is as you left it.",
    hasProgress(work) && "Undo brings the last puzzle back.",
  ];
  return {
    ...(begun?.work ?? { ...INITIAL, ...puzzle }),
    id: begun?.id ?? newId(),
    notice: notices.filter(Boolean).join(" "),
  };
}

/** @type {(work: Work) => boolean} */
const hasProgress = (work) => Object.keys(work.entries).length + work.prefix.length > 0;

/**
 * Chooses the tool for a puzzle that has just come on screen: a blank board needs clues, and any other is to be solved.
 * @type {NonNullable<Mode["arrive"]>}
 */
export function arrive(work) {
  field("numbers-tool").value = isBlank(work) ? "clue" : "solve";
}

/** @type {Mode["BUTTONS"]} */
export const BUTTONS = {
  generate: (work, signal) => replaced(work, fresh(work, signal)),
  today: (work, signal) => replaced(work, todays(signal)),
  read: (work, signal) =>
    field("pasted").value.trim()
      ? replaced(work, fromPaste(work, signal))
      : { notice: "Paste a puzzle first." },
  hint: (work) => (isBlank(work) ? { notice: "There is no puzzle yet." } : { shown: "hint" }),
  "check-work": (work) =>
    hasProgress(work) ? { shown: "check" } : { notice: "There is nothing to check yet." },
  solution: (work) => (isBlank(work) ? { notice: "There is no puzzle yet." } : { shown: "solution" }),
  "take-back": (work) => (isDrawn(work) ? takeBack(work) : numbers.takeBack(work)),
  restart: () => NO_PROGRESS,
  clear: () => ({ ...CLEARED, ...NO_PROGRESS, id: newId() }),
};

/** @type {(work: Work) => boolean} */
const isBlank = (work) =>
  !work.start && Object.keys({ ...work.clues, ...work.entries }).length + work.waypoints.length === 0;

/** @type {NonNullable<Mode["choose"]>} */
export function choose(work, square, { hintedEntry }) {
  if (hintedEntry?.square === square) return numbers.enter(work, square, hintedEntry.number);
  const tool = field("numbers-tool").value;
  if (tool !== "solve" && tool !== "clue") return useTool(tool, work, square);
  if (tool === "solve" && isDrawn(work)) return moveTo(work, square);
  const isFilled = square in (tool === "clue" ? work.clues : work.entries);
  return type(work, square, isFilled ? 0 : work.number);
}

/** @type {NonNullable<Mode["type"]>} */
export function type(work, square, number) {
  if (work.blocked.includes(square)) return { notice: `${square} is blocked.` };
  if (number > tourLength(work)) return { notice: `The numbers go from 1 to ${tourLength(work)}.` };
  if (field("numbers-tool").value === "clue") return numbers.give(work, square, number);
  return isDrawn(work)
    ? { notice: "This puzzle is solved by drawing its path." }
    : numbers.enter(work, square, number);
}

/** @type {NonNullable<Mode["drag"]>} */
export const drag = (work, square) =>
  field("numbers-tool").value === "solve" && isDrawn(work) ? dragTo(work, square) : undefined;

/** @type {(work: Work) => Record<string, unknown>} */
const puzzleAlone = (work) => toRequest({ ...work, prefix: [] });

/**
 * Builds a request that verifies a completed board, or else rates the puzzle with the player's progress.
 * @type {Mode["request"]}
 */
export function request(work) {
  const whole = kindOf(work).wholePath(work);
  if (work.shown === "solution" || work.shown === "other") return { route: "rate", body: puzzleAlone(work) };
  if (whole) return { route: "verify", body: { ...puzzleAlone(work), moves: whole } };
  return { route: "rate", body: kindOf(work).withProgress(work) };
}

/** @type {Mode["show"]} */
export async function* show(work, signal) {
  const kind = kindOf(work);
  const board = kind.onBoard(work);
  /** @type {(view: View) => View} */
  const over = (view) => ({
    ...board,
    ...view,
    marks: [...(view.marks ?? board.marks ?? []), ["chosen", work.chosen ? [work.chosen] : []]],
  });
  if (isBlank(work)) {
    const advice =
      "Press Today's puzzle or New puzzle for one to solve. Or paste one, or make your own with clues, walls and waypoints.";
    return yield over({ headline: "Puzzles", advice });
  }
  yield over({ headline: "Rating…", tone: "waiting" });
  const rating = await ask("rate", puzzleAlone(work), signal);
  const [solution, other] = rating.boards.map((rows) => pathOf(work, rows));
  if (!solution) return yield over(withoutSolution(work, rating));
  const whole = kind.wholePath(work);
  if (whole && (await ask("verify", { ...puzzleAlone(work), moves: whole }, signal)).valid)
    return yield {
      headline: "Solved!",
      disabledReasons: { hint: "It is solved already.", solution: "This is the solution." },
      tone: "good",
      path: whole,
      playedCount: played(work).length,
      isDrawn: isDrawn(work),
      closes: work.closed,
    };
  if (other) return yield over(withSeveral(work, solution, other));
  if (work.shown === "solution") {
    const actions = [{ label: "Hide it", edit: { shown: "" } }];
    return yield {
      headline: "The solution",
      advice: "Your own work is kept.",
      path: solution,
      isDrawn: isDrawn(work),
      closes: work.closed,
      actions,
    };
  }
  const title = `One solution${rating.difficulty ? `: ${rating.difficulty}` : ""}`;
  yield over(await kind.judge(work, { solution, title }, signal));
}

/**
 * Converts a numbered board to its squares in order.
 * @type {(work: Work, rows: (number | null)[][]) => Square[]}
 */
function pathOf(work, rows) {
  /** @type {Square[]} */
  const path = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, step] of row.entries()) if (step) path[step - 1] = nameOf(work, { x, y });
  }
  return path;
}

/** @type {(work: Work, rating: Rating) => View} */
function withoutSolution(work, { conflict = [] }) {
  const named = conflict.map((clue) => `${clue.step} on ${nameOf(work, clue)}`);
  return {
    headline: "No solution",
    detail:
      named.length > 0
        ? `These clues can't all be right: ${listed(named)}.`
        : "No clue is to blame: it has no tour without any.",
    tone: "bad",
    marks: [["doubted", namesOf(work, conflict)]],
    actions: named.length > 0 ? [] : [{ label: "See why", toMode: "tour" }],
  };
}

/** @type {(work: Work, first: Square[], second: Square[]) => View} */
function withSeveral(work, first, second) {
  const differing = first.filter((square, i) => square !== second[i]);
  const path = { solution: first, other: second }[work.shown];
  const noHint = ["hint", "check"].includes(work.shown)
    ? "Hints and checks need a puzzle with one solution. "
    : "";
  return {
    headline: "More than one solution",
    detail: `${noHint}Two of them differ on ${counted(differing.length, "square")}.`,
    advice: "A clue on one of those tells them apart.",
    marks: [["differs", differing]],
    ...(path && { path, playedCount: 0 }),
    actions: [
      { label: "Show one", edit: { shown: "solution" } },
      { label: "Show the other", edit: { shown: "other" } },
    ],
  };
}
