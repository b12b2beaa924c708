/** @file The Tour mode, which opens first: shows a tour of the board, or why there is none. */

import { Problem, ask } from "../api.js";
import { repairBoard, useTool } from "../design.js";
import { field } from "../dom.js";
import {
  CHESSBOARD,
  CLEARED,
  PIECES,
  allSquares,
  isDark,
  nameOf,
  namesOf,
  toRequest,
  tourLength,
  withoutDefaults,
} from "../puzzle.js";
import { counted } from "../view.js";

/**
 * @import {ProofStep} from "../api.js"
 * @import {Puzzle} from "../puzzle.js"
 * @import {Action, Mark, Marks, View} from "../view.js"
 * @typedef {Puzzle & {seed: string, symmetry: string, shown: string, chosen: string}} Work
 * @typedef {import("../view.js").Mode<Work>} Mode
 */

/** The time limit of a trial count. "Count the tours" is offered only if the trial finishes. */
const COUNT_MS = 1500;

export const TRANSIENT = { shown: "", chosen: "" };
/** @type {Work} */
export const INITIAL = { ...CHESSBOARD, seed: "", symmetry: "", ...TRANSIENT };
export const repair = repairBoard;

/** @type {Mode["BUTTONS"]} */
export const BUTTONS = {
  shuffle: () => ({ seed: `${Math.floor(Math.random() * 1e6)}` }),
  clear: () => CLEARED,
};

/** @type {NonNullable<Mode["choose"]>} */
export const choose = (work, square) => useTool(field("tour-tool").value, work, square);

/** @type {(work: Work) => Record<string, unknown>} */
const toCount = (work) => withoutDefaults({ ...toRequest(work), symmetry: work.symmetry });
/** @type {(work: Work) => Record<string, unknown>} */
const toSolve = (work) =>
  withoutDefaults({ ...toCount(work), seed: work.seed, proof: work.shown === "proof" });

/** @type {Mode["request"]} */
export function request(work) {
  if (work.shown === "longest") return { route: "longest", body: toRequest(work) };
  if (work.shown === "count") return { route: "count", body: toCount(work) };
  return { route: "tour", body: toSolve(work) };
}

/** @type {Mode["show"]} */
export async function* show(work, signal) {
  /** @type {Marks} */
  const marks = [["chosen", work.chosen ? [work.chosen] : []]];
  const begun = { path: work.prefix, playedCount: work.prefix.length, marks };
  yield { ...begun, headline: "Solving…", tone: "waiting" };
  /** @type {View} */
  let view;
  try {
    if (work.shown === "longest") return yield await longest(work, signal);
    view = { ...begun, ...(await tour(work, signal)) };
  } catch (error) {
    if (!(error instanceof Problem && error.details.reason)) throw error;
    const refuted = refutation(work, error);
    return yield { ...begun, ...refuted, marks: [...(refuted.marks ?? []), ...marks] };
  }
  if (work.shown === "count") {
    yield { ...view, detail: "Counting…", tone: "waiting" };
    const { count } = await ask("count", toCount(work), signal);
    const many = `There are ${BigInt(count).toLocaleString("en")} in all, counting each start and direction.`;
    return yield { ...view, detail: count === "1" ? "It is the only one." : many };
  }
  yield view;
  if (await canBeCounted(work, signal))
    yield { ...view, actions: [{ label: "Count the tours", edit: { shown: "count" } }] };
}

/** @type {(work: Work, signal: AbortSignal) => Promise<View>} */
async function tour(work, signal) {
  const { moves, closed } = await ask("tour", toSolve(work), signal);
  const path = namesOf(work, moves);
  return {
    headline: `${closed ? "A closed" : "An open"} tour of ${counted(path.length, "square")}`,
    detail: `From ${path[0]} to ${path.at(-1)}.`,
    tone: "good",
    path,
    closes: closed,
    pathRequest: { route: "tour", body: toSolve(work) },
    film: {
      count: path.length,
      at: (i) => ({ path: path.slice(0, i + 1), caption: `Step ${i + 1} of ${path.length}` }),
    },
  };
}

/**
 * Returns whether the tours can be counted within `COUNT_MS`. Only small or narrow boards are tried.
 * @type {(work: Work, signal: AbortSignal) => Promise<boolean>}
 */
async function canBeCounted(work, signal) {
  const share = { "": 1, quarter_turn: 4 }[work.symmetry] ?? 2;
  const free = (tourLength(work) - work.prefix.length - 3 * Object.keys(work.clues).length) / share;
  const breadth = Math.min(work.width, work.height);
  if (free > 42 && breadth > (work.piece === "wazir" ? 10 : 5)) return false;
  const [tried] = await Promise.allSettled([
    ask("count", { ...toCount(work), timeout_ms: COUNT_MS }, signal),
  ]);
  return tried.status === "fulfilled";
}

/**
 * Returns the view that explains why there is no tour.
 * @type {(work: Work, problem: Problem) => View}
 */
function refutation(work, { message, details: { reason = "", squares, proof } }) {
  /** @type {Mark} */
  const mark =
    reason === "dead_end" ? reason : ["parity", "unreachable"].includes(reason) ? "cut_off" : "culprit";
  /** @type {Action[]} */
  const actions = [];
  if (work.symmetry) actions.push({ label: "Do without the symmetry", edit: { symmetry: "" } });
  else if (work.piece !== "knight")
    actions.push({ label: "Use a board that works", edit: workingBoard(work) });
  if (proof) return proved(work, proof);
  if (
    Object.keys(work.clues).length + work.waypoints.length === 0 &&
    !work.symmetry &&
    work.shown !== "longest"
  ) {
    actions.push({ label: "Show the proof", edit: { shown: "proof" } });
    actions.push({ label: "Longest path", edit: { shown: "longest" } });
  }
  const headline =
    work.shown === "longest" ? "No path exists" : work.symmetry ? "No such tour exists" : "No tour exists";
  return { headline, detail: message, tone: "bad", marks: [[mark, namesOf(work, squares)]], actions };
}

/**
 * Returns the view of a proof that there is no tour.
 * @type {(work: Work, proof: ProofStep[]) => View}
 */
function proved(work, proof) {
  const rows = proof.length === 1 ? (proof[0]?.weights ?? []) : [];
  const weights = rows.flatMap((row, y) =>
    row.flatMap((weight, x) => (weight === null ? [] : [[nameOf(work, { x, y }), weight]])),
  );
  const howToCheck = `To check it, save it and run: curl ${new URL("verify", location.href)} -d @proof.json`;
  return {
    headline: "No tour exists",
    detail: `${proofInWords(proof)}\n${howToCheck}`,
    tone: "bad",
    labels: Object.fromEntries(weights),
    actions: [
      { label: "Save the proof", save: { name: "proof.json", json: { ...toRequest(work), proof } } },
      { label: "Longest path", edit: { shown: "longest" } },
    ],
  };
}

/** @type {(proof: ProofStep[]) => string} */
function proofInWords([step, ...more]) {
  if (!step)
    return "Forced moves prove it: taking every move that a square can't do without leaves some square short.";
  if (more.length > 0) return `The proof tries some moves both ways, and has ${more.length + 1} steps.`;
  return (
    `Let a move cost its two squares' numbers, the start ${step.start} and the end ${step.end}. Every tour then costs the same. ` +
    "But even the cheapest way to join all the squares, with branches allowed, costs more than that."
  );
}

/** @type {(work: Work, signal: AbortSignal) => Promise<View>} */
async function longest(work, signal) {
  const { moves, missed, closed, bound, optimal } = await ask("longest", toRequest(work), signal);
  return {
    headline: `The longest path ${optimal ? "has" : "found has"} ${counted(moves.length, "square")}`,
    detail: optimal ? "It is proved that none is longer." : `It is proved that none has more than ${bound}.`,
    path: namesOf(work, moves),
    closes: closed && work.closed,
    marks: [["missed", namesOf(work, missed)]],
    pathRequest: request(work),
    actions: [{ label: "Why is there no tour?", edit: { shown: "" } }],
  };
}

/**
 * Returns a board that the piece can tour. A camel never changes colour, so its light squares are blocked.
 * @type {(work: Work) => Partial<Work>}
 */
function workingBoard({ piece }) {
  const side = PIECES[piece]?.side ?? 8;
  const size = { width: side, height: side };
  const blocked = allSquares(size).filter((square) => piece === "camel" && !isDark(size, square));
  return { ...CLEARED, ...size, blocked, closed: false, wrap: "" };
}
