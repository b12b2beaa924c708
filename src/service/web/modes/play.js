/** @file The Play mode: the player moves, and the service says whether a tour can still be completed. */

import { ask } from "../api.js";
import { repairBoard } from "../design.js";
import { dragTo, moveTo, nextSquares, takeBack } from "../moves.js";
import { CHESSBOARD, CLEARED, joins, namesOf, played, toRequest, tourLength } from "../puzzle.js";
import { counted } from "../view.js";
import { newId } from "../work/shelf.js";

/**
 * @import {Puzzle} from "../puzzle.js"
 * @import {View} from "../view.js"
 * @typedef {Puzzle & {finished: boolean, shown: string}} Work
 *   `finished` asks the solver to complete the game. `shown` is "hint" while a hint is displayed.
 * @typedef {import("../view.js").Mode<Work>} Mode
 */

export const TITLE = "Play";
export const TRANSIENT = { shown: "", finished: false };
export const NO_PROGRESS = { prefix: [] };
/** @type {Work} */
export const INITIAL = { ...CHESSBOARD, ...TRANSIENT };
export const repair = repairBoard;

/** @type {Mode["BUTTONS"]} */
export const BUTTONS = {
  hint: () => ({ shown: "hint" }),
  finish: () => ({ finished: true }),
  "take-back": (work) => (work.finished ? { finished: false } : takeBack(work)),
  restart: () => NO_PROGRESS,
  clear: () => ({ ...CLEARED, id: newId() }),
};

/** @type {Mode["request"]} */
export const request = (work) => ({ route: work.finished ? "tour" : "hint", body: toRequest(work) });

/** @type {NonNullable<Mode["choose"]>} */
export function choose(work, square, { path = [] }) {
  if (work.finished && path.includes(square)) return { prefix: path.slice(0, path.indexOf(square) + 1) };
  const edit = moveTo(work, square);
  // Until a move has been made, the first square can be changed.
  const isNewStart = !edit.prefix && work.start && work.prefix.length === 0 && !work.blocked.includes(square);
  return isNewStart
    ? { start: "", prefix: [square], notice: `The game now starts on ${square}, and not on ${work.start}.` }
    : edit;
}

/** @type {NonNullable<Mode["drag"]>} */
export const drag = (work, square) => (work.finished ? undefined : dragTo(work, square));

/** @type {Mode["show"]} */
export async function* show(work, signal) {
  const path = played(work);
  const head = path.at(-1);
  const left = tourLength(work) - path.length;
  const legal = nextSquares(work);
  /** @type {View} */
  const game = {
    headline: head ? "Your move" : "Choose your first square",
    detail: `${counted(left, "square")} to go.`,
    path,
    playedCount: path.length,
    marks: [["legal", legal]],
  };
  yield { ...game, headline: head ? `On ${head}…` : game.headline, tone: "waiting" };

  const hint = await ask("hint", toRequest(work), signal);
  const closes = left === 0 && path.length > 2 && joins(work, head ?? "", path[0] ?? "");
  if (hint.solved) {
    const detail = `${closes ? "A closed" : "An open"} tour of ${counted(path.length, "square")}.`;
    yield {
      ...game,
      headline: "You did it!",
      detail,
      tone: "good",
      closes,
      disabledReasons: disableHelp("The game is won."),
    };
  } else if (hint.undo !== 0) {
    yield {
      ...game,
      ...lost(work, hint.undo, left === 0 && work.closed && !closes),
      tone: "bad",
      disabledReasons: disableHelp("No tour goes on from here."),
    };
  } else if (work.finished) {
    yield { ...game, headline: "Finishing…", tone: "waiting" };
    const tour = await ask("tour", toRequest(work), signal);
    yield {
      headline: "Finished by the solver",
      detail: "Your moves are solid, and the solver's hollow.",
      advice: "Choose any square to play on from there.",
      tone: "good",
      path: namesOf(work, tour.moves),
      playedCount: path.length,
      closes: tour.closed,
    };
  } else if (work.shown === "hint") {
    const winning = namesOf(work, hint.winning);
    const detail = `${counted(winning.length, head ? "move" : "start")} can still make a tour${head ? `: ${winning.join(", ")}` : ""}.`;
    yield {
      ...game,
      detail,
      marks: [
        ["losing", legal],
        ["winning", winning],
      ],
    };
  } else {
    yield game;
  }
}

/**
 * Disables the Hint and Finish buttons, with `why` as the reason.
 * @type {(why: string) => View["disabledReasons"]}
 */
const disableHelp = (why) => ({ hint: why, finish: why });

/**
 * Returns the view of a lost game. `undo` is how many moves to take back, or null if that never helps.
 * @type {(work: Work, undo: number | null, failsToClose: boolean) => View}
 */
function lost(work, undo, failsToClose) {
  const path = played(work);
  const hasMore = work.end || work.waypoints.length + Object.keys(work.clues).length > 0;
  const tour = `${work.closed ? "closed " : ""}tour${hasMore ? " that meets its conditions" : ""}`;
  const opening = work.closed ? [{ label: "Allow an open tour", edit: { closed: false } }] : [];
  if (undo === null && !work.start) {
    return {
      headline: `This board has no ${tour}`,
      detail: "No start helps.",
      actions: [{ label: "See why", toMode: "tour" }, ...opening],
    };
  }
  if (undo === null || undo === path.length) {
    return {
      headline: `No ${tour} starts on ${path[0]}`,
      detail: "Whatever moves follow.",
      actions: [{ label: "Choose another start", edit: { start: "", prefix: [] } }, ...opening],
    };
  }
  return {
    headline: failsToClose ? "The tour does not close" : "This position is lost",
    detail: failsToClose
      ? `The last square, ${path.at(-1)}, is not one move from the first, ${path[0]}.`
      : `A tour could last be finished from ${path.at(-1 - undo)}.`,
    actions: [{ label: `Go back ${counted(undo, "move")}`, edit: { prefix: path.slice(0, -undo) } }],
  };
}
