/** @file A pasted tour, checked and drawn. */

import { ask, fetchFile, inChess } from "../api.js";

/** @import {Mode} from "../view.js" */

/** @type {Mode["request"]} The text gives the board's size. */
export const request = ({ text, piece, wrap, closed }) => [
  "verify",
  { text, ...(piece !== "knight" && { piece }), ...(wrap && { wrap }), ...(closed && { closed }) },
];

/** @type {Mode["picture"]} */
export const picture = (state) => ["draw", request(state)[1]];

/** @type {Record<string, string>} */
const NOTATIONS = {
  grid: "a grid of steps",
  xy: "x,y pairs",
  row_col: "row,column pairs",
  chess: "names in chess",
  indices: "square numbers",
};

/** @type {Mode["show"]} */
export async function* show(state, _question, dropped) {
  if (!state.text.trim())
    return yield {
      headline: "Check a tour",
      detail: "Paste what your program printed: a grid of steps, or a list of squares.",
    };
  yield { headline: "Checking…", tone: "waiting" };
  const { valid, closed, blocked, fault, read_as: read } = await ask("verify", request(state)[1], dropped);
  const reading = `Read as ${NOTATIONS[read.notation]} from ${read.count_from}, on ${read.width}×${read.height}${blocked ? ` with ${blocked} blocked` : ""}.`;
  const verdict = {
    headline: valid ? `Right: ${closed ? "a closed" : "an open"} tour` : "Not a tour",
    detail: `${inChess(fault?.detail ?? "")} ${reading}`.trim(),
  };
  yield { ...verdict, tone: "waiting" };
  yield { ...verdict, tone: valid ? "good" : "bad", picture: await fetchFile(...picture(state), dropped) };
}
