/** @file The first screen: a tour of the design, or why there is none. */

import { Problem, ask } from "../api.js";
import { PIECES, nameOf, toRequest } from "../puzzle.js";
import { workingBoard } from "../state.js";
import { counted } from "../view.js";

/**
 * @import {Mark, Mode, View} from "../view.js"
 * @import {State} from "../state.js"
 */

/** @type {Mode["request"]} */
export const request = (state) => ["tour", { ...toRequest(state), ...(state.seed && { seed: state.seed }) }];
export const picture = request;

/** @type {Mode["show"]} */
export async function* show(state, question, dropped) {
  yield { headline: "Solving…", tone: "waiting", path: state.prefix, own: state.prefix.length };
  if (question === "longest") return yield await longest(state, dropped);
  /** @type {View} */
  let view;
  try {
    const tour = await ask(
      "tour",
      { ...request(state)[1], include: ["moves"], proof: question === "proof" },
      dropped,
    );
    const path = tour.moves.map((place) => nameOf(state, place));
    view = {
      headline: `${tour.closed ? "A closed" : "An open"} tour of ${counted(path.length, "square")}`,
      detail: `From ${path[0]} to ${path.at(-1)}.`,
      tone: "good",
      path,
      own: state.prefix.length,
      closes: tour.closed,
      film: {
        count: path.length,
        at: (i) => ({ path: path.slice(0, i + 1), caption: `Step ${i + 1} of ${path.length}` }),
      },
    };
  } catch (error) {
    if (!(error instanceof Problem && error.details.reason)) throw error;
    return yield refutation(state, error);
  }
  if (question !== "count")
    return yield { ...view, actions: [{ label: "Count the tours", question: "count" }] };
  yield { ...view, detail: "Counting…", tone: "waiting" };
  const { count } = await ask("count", toRequest(state), dropped);
  yield {
    ...view,
    detail: count === "1" ? "It is the only one." : `There are ${BigInt(count).toLocaleString("en")} in all.`,
  };
}

/** @type {(state: State, problem: Problem) => View} */
function refutation(state, { message, details: { reason, squares = [], proof } }) {
  /** @type {Mark} */
  const mark = reason === "dead_end" ? "dead_end" : reason === "exhausted" ? "culprit" : "cut_off";
  const isSimple = Object.keys(state.clues).length + state.waypoints.length === 0;
  const side = PIECES[state.piece]?.side ?? 0;
  const isCramped = side > 8 && Math.min(state.width, state.height) < side;
  const questions = [
    ...(proof ? [] : [{ label: "Show the proof", question: "proof" }]),
    { label: "Longest path", question: "longest" },
  ];
  const rows = proof?.length === 1 ? (proof[0]?.weights ?? []) : [];
  const weights = rows.flatMap((row, y) =>
    row.flatMap((weight, x) => (weight === null ? [] : [[nameOf(state, { x, y }), weight]])),
  );
  return {
    headline: "No tour exists",
    detail: proof
      ? proofInWords(proof)
      : `${isCramped ? `The ${state.piece}'s leap is too long for so small a board. ` : ""}${message}`,
    tone: "bad",
    path: state.prefix,
    own: state.prefix.length,
    marks: [[mark, proof ? [] : squares.map((place) => nameOf(state, place))]],
    labels: Object.fromEntries(weights),
    actions: [
      ...(state.piece === "knight" ? [] : [{ label: "Use a board that works", change: workingBoard(state) }]),
      ...(isSimple ? questions : []),
    ],
  };
}

/** @type {(proof: import("../api.js").ProofStep[]) => string} */
function proofInWords([step, ...more]) {
  if (!step)
    return "Forced moves prove it: taking every move that a square can't do without leaves some square short.";
  if (more.length > 0)
    return `The proof goes through ${more.length + 1} cases. The curl line with "proof":true gives them all.`;
  return (
    `Let a move cost its two squares' numbers, the start ${step.start} and the end ${step.end}. Every tour then costs the same. ` +
    "But even the cheapest way to join all the squares, with branches allowed, costs more than that."
  );
}

/** @type {(state: State, dropped: AbortSignal) => Promise<View>} */
async function longest(state, dropped) {
  const { moves, missed, closed, bound, optimal } = await ask("longest", toRequest(state), dropped);
  return {
    headline: `The longest path ${optimal ? "has" : "found has"} ${counted(moves.length, "square")}`,
    detail: optimal ? "It is proved that none is longer." : `It is proved that none has more than ${bound}.`,
    path: moves.map((place) => nameOf(state, place)),
    closes: closed && state.closed,
    marks: [["missed", missed.map((place) => nameOf(state, place))]],
    actions: [{ label: "Why is there no tour?", question: "" }],
  };
}
