/** @file The textbook programs at work, backtracks and all. */

import { ask } from "../api.js";
import { allSquares, nameOf, toRequest } from "../puzzle.js";
import { counted } from "../view.js";

/**
 * @import {Square} from "../puzzle.js"
 * @import {State} from "../state.js"
 * @import {Frame, Mode} from "../view.js"
 */

const SHOWN = 20_000;

/** @type {Record<string, string>} */
const ENDINGS = {
  tour: "It finds a tour",
  stuck: "It gets stuck",
  no_tour: "It tries everything in vain",
  unfinished: "It is still going",
};

/** @type {(state: State) => Record<string, unknown>} The programs know only a start. */
function board(state) {
  const start = state.start || (allSquares(state).find((square) => !state.blocked.includes(square)) ?? "");
  return toRequest({ ...state, start, end: "", prefix: [], clues: {}, waypoints: [] });
}

/** @type {Mode["request"]} */
export const request = (state) => ["trace", { ...board(state), algorithm: state.program }];

/** @type {Mode["picture"]} */
export const picture = (state) => ["draw", board(state)];

/** @type {Mode["show"]} */
export async function* show(state, _question, dropped) {
  yield { headline: "Running…", tone: "waiting" };
  const { result, placements, events } = await ask("trace", { ...request(state)[1], limit: SHOWN }, dropped);
  const squares = events.map((event) => nameOf(state, event));
  /** @type {(index: number) => Frame} */
  function at(index) {
    /** @type {Square[]} */
    const path = [];
    /** @type {Square[]} */
    let undone = [];
    for (const [i, { step }] of events.slice(0, index + 1).entries())
      undone = path.splice(step - 1, Infinity, squares[i] ?? "");
    const caption = `${counted(index + 1, "placement")}, ${(index + 1 - path.length).toLocaleString("en")} taken back`;
    return { path, caption, marks: [["undone", undone.filter((square) => !path.includes(square))]] };
  }
  yield {
    headline: `${ENDINGS[result]} after ${counted(placements, "placement")}`,
    detail: `${placements > SHOWN ? `The first ${SHOWN.toLocaleString("en")} can be watched. ` : ""}Choose a square to start there.`,
    tone: result === "tour" ? "good" : "bad",
    film: { count: events.length, at, plays: true },
  };
}
