/** @file The Tour mode, which opens first: shows a tour of the board, or why there is none. */

import { Problem, ask } from "../api.js";
import { repairBoard, useTool } from "../design.js";
import { field } from "../dom.js";
import { CHESSBOARD, CLEARED, nameOf, namesOf, toRequest, withoutDefaults } from "../puzzle.js";
import { counted, measured } from "../view.js";
import { newId } from "../work/shelf.js";
import { counting } from "./tour/count.js";
import { symmetryRemedies, workingBoard } from "./tour/remedies.js";

/**
 * @import {ProofStep} from "../api.js"
 * @import {Puzzle} from "../puzzle.js"
 * @import {Action, Mark, Marks, View} from "../view.js"
 * @typedef {Puzzle & {seed: string, symmetry: string, goal: string, shown: string, chosen: string}} Work
 * @typedef {import("../view.js").Mode<Work>} Mode
 */

export const TITLE = "Tour";
export const TRANSIENT = { shown: "", chosen: "" };
/** @type {Work} */
export const INITIAL = { ...CHESSBOARD, seed: "", symmetry: "", goal: "", ...TRANSIENT };
export const repair = repairBoard;

/** @type {Mode["BUTTONS"]} */
export const BUTTONS = {
  shuffle: () => ({ seed: `${Math.floor(Math.random() * 1e6)}` }),
  clear: () => ({ ...CLEARED, id: newId() }),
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
  return tourRequest(work);
}

/**
 * Returns the request for the tour. A proof is the same whatever the goal, and only /tour gives one.
 * @type {(work: Work) => {route: "tour" | "best", body: Record<string, unknown>}}
 */
function tourRequest(work) {
  const [way = "", measure] = work.goal.split("_");
  return way && work.shown !== "proof"
    ? { route: "best", body: { ...toSolve(work), [way]: measure } }
    : { route: "tour", body: toSolve(work) };
}

/** @type {Mode["show"]} */
export async function* show(work, signal) {
  /** @type {Marks} */
  const marks = [["chosen", work.chosen ? [work.chosen] : []]];
  const begun = { path: work.prefix, playedCount: work.prefix.length, marks };
  if (work.goal && work.symmetry) {
    const actions = [
      { label: "Do without the symmetry", edit: { symmetry: "" } },
      { label: "Take any tour", edit: { goal: "" } },
    ];
    const detail = "The search for the best tour takes no symmetry.";
    return yield { ...begun, headline: "That can't be done", detail, tone: "bad", actions };
  }
  yield { ...begun, headline: work.goal ? "Searching…" : "Solving…", tone: "waiting" };
  /** @type {View} */
  let view;
  try {
    if (work.shown === "longest") return yield await longest(work, signal);
    view = { ...begun, ...(await tour(work, signal)) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { reason, field: atFault } = error.details;
    if (!reason && atFault !== "symmetry") throw error;
    const refuted = refutation(work, error);
    view = { ...begun, ...refuted, marks: [...(refuted.marks ?? []), ...marks] };
    if (work.symmetry) {
      yield { ...view, tone: "waiting" };
      view.actions = [...(await symmetryRemedies(work, signal)), ...(view.actions ?? [])];
    }
    return yield view;
  }
  if (work.shown !== "count")
    return yield { ...view, actions: [{ label: "Count the tours", edit: { shown: "count" } }] };
  yield { ...view, detail: "Counting…", tone: "waiting" };
  yield { ...view, ...(await counting(work, toCount(work), signal)) };
}

/** @type {(work: Work, signal: AbortSignal) => Promise<View>} */
async function tour(work, signal) {
  const { route, body } = tourRequest(work);
  const include = work.wrap ? ["moves"] : ["moves", "measures"];
  const { moves, closed, measures, optimal } = await ask(route, { ...body, include }, signal);
  const claim = optimal ? "It is proved that none is better." : "A better one may exist.";
  const path = namesOf(work, moves);
  return {
    headline: `${closed ? "A closed" : "An open"} tour of ${counted(path.length, "square")}`,
    detail: [`From ${path[0]} to ${path.at(-1)}.`, measured(measures), route === "best" && claim]
      .filter(Boolean)
      .join(" "),
    tone: "good",
    path,
    closes: closed,
    pathRequest: { route, body },
    film: {
      count: path.length,
      at: (i) => ({ path: path.slice(0, i + 1), caption: `Step ${i + 1} of ${path.length}` }),
    },
  };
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
    actions.push(longestAction(work));
  }
  const sought = `${work.closed ? "closed " : ""}${work.shown === "longest" ? "path" : "tour"}`;
  const headline = reason ? `No ${work.symmetry ? "such tour" : sought} exists` : "That can't be done";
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
    headline: `No ${work.closed ? "closed " : ""}tour exists`,
    detail: proofInWords(proof),
    advice: howToCheck,
    tone: "bad",
    labels: Object.fromEntries(weights),
    actions: [
      { label: "Save the proof", save: { name: "proof.json", json: { ...toRequest(work), proof } } },
      longestAction(work),
    ],
  };
}

/** @type {(work: Work) => Action} */
const longestAction = ({ closed }) => ({
  label: closed ? "Longest closed path" : "Longest path",
  edit: { shown: "longest" },
});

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
    headline: `The longest ${work.closed ? "closed " : ""}path ${optimal ? "has" : "found has"} ${counted(moves.length, "square")}`,
    detail: `It is proved that none${work.start || work.end || work.prefix.length > 0 ? " with these fixed squares" : ""} ${optimal ? "is longer" : `has more than ${bound}`}.`,
    path: namesOf(work, moves),
    closes: closed && work.closed,
    marks: [["missed", namesOf(work, missed)]],
    pathRequest: request(work),
    actions: [{ label: "Why is there no tour?", edit: { shown: "" } }],
  };
}
