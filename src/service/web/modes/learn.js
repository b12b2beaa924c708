/**
 * @file The Learn mode: plays back the textbook algorithms, backtracking included. A *placement* is one act
 * of putting the piece on a square.
 */

import { ask } from "../api.js";
import { repairBoard } from "../design.js";
import {
  CHESSBOARD,
  CLEARED,
  allSquares,
  movesOf,
  nameOf,
  namesOf,
  toRequest,
  tourLength,
  withoutDefaults,
} from "../puzzle.js";
import { counted } from "../view.js";
import { newId } from "../work/shelf.js";

/**
 * @import {Run} from "../api.js"
 * @import {Puzzle, Square} from "../puzzle.js"
 * @import {Film, Mark, View} from "../view.js"
 * @typedef {Puzzle & {program: string, order: string, every_start: boolean}} Work
 * @typedef {import("../view.js").Mode<Work>} Mode
 */

/** How many placements are fetched at a time for playback. A run may have millions. */
const PAGE_SIZE = 2000;

/** The placements that a run from every start may make in all. It takes the service a second or two. */
const ALL_PLACEMENTS = 100_000_000;

/** The parts of code whose digits are no moves: `i32`, `moves[8][2]`, `int[8,2]`, `<int, 8>` and `; 8]`. */
const DECLARATIONS = /[a-z_]\w*(\[\w*(, ?\w*)?\])*|<[^=]*>|;\s*\d+\s*\]/gi;

/** @type {Record<string, string>} */
const PROGRAMS = {
  backtracking: "Plain backtracking",
  warnsdorff: "Warnsdorff's rule",
  warnsdorff_backtracking: "Both together",
};
/** @type {Record<string, string>} */
const ENDINGS = {
  tour: "finds a tour",
  stuck: "gets stuck",
  no_tour: "tries everything in vain",
  unfinished: "is still going",
};

export const TITLE = "Learn";
/** @type {Mode["SETTINGS"]} */
export const SETTINGS = ["program", "order"];
/** @type {Work} */
export const INITIAL = {
  ...CHESSBOARD,
  width: 5,
  height: 5,
  program: "backtracking",
  order: "",
  every_start: false,
};

/** @type {Mode["BUTTONS"]} */
export const BUTTONS = { clear: () => ({ ...CLEARED, id: newId() }) };

/**
 * Repairs the board, and removes every fixed square but the start, since the textbook programs take no other.
 * @type {Mode["repair"]}
 */
export function repair(work, lost) {
  const { end, waypoints, clues, prefix } = work;
  if (end || waypoints.length + Object.keys(clues).length + prefix.length > 0)
    lost.push("all fixed squares but the start");
  const sound = repairBoard({ ...work, end: "", waypoints: [], clues: {}, prefix: [] }, lost);
  return { ...sound, order: readOrder(work)?.join(" ") ?? work.order.trim() };
}

/**
 * Parses the order of moves, as pasted from a program: dx,dy pairs, or every dx and then every dy. Returns
 * `undefined` unless it has each of the piece's moves once.
 * @type {(work: Work) => number[][] | undefined}
 */
function readOrder({ order, piece }) {
  const numbers = order.replaceAll("−", "-").replace(DECLARATIONS, " ").match(/-?\d+/g)?.map(Number) ?? [];
  const moves = movesOf(piece);
  const asPairs = moves.map((_, i) => numbers.slice(2 * i, 2 * i + 2));
  const asLists = moves.map((_, i) => [numbers[i] ?? 0, numbers[moves.length + i] ?? 0]);
  const hasAll = (/** @type {number[][]} */ tried) =>
    moves.every(({ x, y }) => tried.some(([dx, dy]) => dx === x && dy === y));
  return numbers.length === 2 * moves.length ? [asPairs, asLists].find(hasAll) : undefined;
}

/** @type {NonNullable<Mode["choose"]>} */
export const choose = (work, square) =>
  work.blocked.includes(square) ? { notice: `${square} is blocked.` } : { start: square, every_start: false };

/** @type {Mode["request"]} */
export function request(work) {
  const first = work.start || allSquares(work).find((square) => !work.blocked.includes(square));
  const start = work.every_start ? "" : first;
  const body = withoutDefaults({
    ...toRequest(work),
    start,
    algorithm: work.program,
    move_order: readOrder(work),
  });
  return { route: "trace", body };
}

/** @type {Mode["show"]} */
export async function* show(work, signal) {
  const placeholders = {
    order: movesOf(work.piece)
      .map(({ x, y }) => `${x},${y}`)
      .join(" "),
  };
  if (work.order && !readOrder(work)) {
    const detail = `It must have each of the ${work.piece}'s moves once, as in ${placeholders.order}. Or leave it empty.`;
    return yield { headline: "That is no order of moves", detail, tone: "bad", placeholders };
  }
  yield { headline: "Running…", tone: "waiting", placeholders };
  yield { ...(await (work.every_start ? fromEveryStart : fromOneStart)(work, signal)), placeholders };
}

/** @type {(work: Work, more: object, signal: AbortSignal) => Promise<Record<string, import("../api.js").Replies["trace"]>>} */
async function runAll(work, more, signal) {
  const runs = Object.keys(PROGRAMS).map(async (algorithm) => [
    algorithm,
    await ask("trace", { ...request(work).body, algorithm, ...more }, signal),
  ]);
  return Object.fromEntries(await Promise.all(runs));
}

/** @type {(work: Work, signal: AbortSignal) => Promise<View>} */
async function fromOneStart(work, signal) {
  const runs = await runAll(work, { limit: 1 }, signal);
  const { result, placements } = /** @type {Run} */ (runs[work.program]);
  const rows = Object.entries(runs).map(([name, run]) => [
    PROGRAMS[name] ?? "",
    ENDINGS[run.result] ?? "",
    run.placements.toLocaleString("en"),
  ]);
  return {
    headline: `It ${ENDINGS[result]} after ${counted(placements, "placement")}`,
    advice: "Choose a square to start there.",
    tone: result === "tour" ? "good" : "bad",
    table: [["Program", "Ending", "Placements"], ...rows],
    film: filmOf(work, placements, signal),
  };
}

/** @type {(work: Work, count: number, signal: AbortSignal) => Film} */
function filmOf(work, count, signal) {
  const trace = (/** @type {object} */ more) => ask("trace", { ...request(work).body, ...more }, signal);
  /**
   * Returns the frame after placement `index`, by replaying its page of events on the path at the page's
   * start.
   * @type {Film["at"]}
   */
  async function at(index) {
    const offset = index - (index % PAGE_SIZE);
    const [before, page] = await Promise.all([
      offset > 0 ? trace({ max_placements: offset, limit: 1 }) : undefined,
      trace({ max_placements: offset + PAGE_SIZE, offset, limit: PAGE_SIZE }),
    ]);
    const path = namesOf(work, before?.moves);
    /** @type {Square[]} */
    let undone = [];
    for (const event of page.events.slice(0, index - offset + 1))
      undone = path.splice(event.step - 1, Infinity, nameOf(work, event));
    const caption = `${counted(index + 1, "placement")}, ${(index + 1 - path.length).toLocaleString("en")} taken back`;
    return { path, caption, marks: [["undone", undone.filter((square) => !path.includes(square))]] };
  }
  return { count, at, plays: true };
}

/** @type {(work: Work, signal: AbortSignal) => Promise<View>} */
async function fromEveryStart(work, signal) {
  const cap = Math.floor(ALL_PLACEMENTS / tourLength(work));
  const runs = await runAll(work, { max_placements: cap }, signal);
  const starts = runs[work.program]?.starts ?? [];
  const possible = starts.filter((start) => start.has_tour).length;
  const found = (/** @type {Run[]} */ all) => all.filter((start) => start.result === "tour");
  /** @type {(start: typeof starts[0]) => Mark} */
  const markOf = ({ result, has_tour }) => {
    if (!has_tour) return "hopeless";
    return result === "tour" ? "found" : result === "unfinished" ? "stopped" : "stuck";
  };
  const short = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 0 });
  const labels = starts
    .filter((start) => start.result === "tour")
    .map((start) => [nameOf(work, start), short.format(start.placements)]);
  const rows = Object.entries(runs).map(([name, run]) => [
    PROGRAMS[name] ?? "",
    `${found(run.starts).length} of ${possible}`,
    `${run.starts.filter((start) => markOf(start) === "stopped").length}`,
  ]);
  const stopped = starts.filter((start) => markOf(start) === "stopped").length;
  return {
    headline: `It finds a tour from ${found(starts).length} of the ${counted(possible, "start")} with one${stopped > 0 ? ", in the time allowed" : ""}`,
    detail: `A number is its placements.${stopped > 0 ? ` From ${counted(stopped, "start")} it was stopped after ${counted(cap, "placement")}, and would find a tour later.` : ""}`,
    advice: "Choose a square to watch it from there.",
    tone: found(starts).length === possible ? "good" : "bad",
    marks: starts.map((start) => [markOf(start), [nameOf(work, start)]]),
    labels: Object.fromEntries(labels),
    table: [["Program", "Tours found", "Stopped"], ...rows],
  };
}
