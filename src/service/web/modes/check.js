/** @file A pasted tour, checked and drawn, with how it was read. */

import { ask, fetchFile, inOwnWords } from "../api.js";
import { marksIn, withoutDefaults } from "../puzzle.js";
import { counted } from "../view.js";

/**
 * @import {Reading} from "../api.js"
 * @import {View} from "../view.js"
 * @typedef {typeof FIRST} Work A size or a line of 0, and an empty choice, are found from the text.
 * @typedef {import("../view.js").Mode<Work>} Mode
 */

export const FIRST = {
  text: "",
  columns: 0,
  rows: 0,
  notation: "",
  count_from: "",
  many: false,
  first_line: 0,
  last_line: 0,
  hole_marks: "",
  piece: "knight",
  wrap: "",
  closed: false,
};

/** @type {Record<string, string>} */
const NOTATIONS = {
  grid: "a grid of steps",
  xy: "x,y pairs",
  row_col: "row,column pairs",
  chess: "names in chess",
  indices: "square numbers",
};

/** @type {Mode["mend"]} */
export const mend = (work) => work;

/** @type {Mode["BUTTONS"]} Leaving the box has already made its text the work. */
export const BUTTONS = {
  verify: ({ text }) => ({
    notice: text.trim() ? "The verdict is for the text in the box." : "Paste a tour first.",
  }),
};

/** @type {Mode["request"]} One side alone is that of a square board. */
export function request({ columns, rows, first_line, last_line, hole_marks, ...fields }) {
  const lineCount = fields.text.split("\n").length;
  const lines = first_line || last_line ? [first_line || 1, last_line || lineCount] : [];
  const size = { width: columns || rows, height: rows || columns };
  return {
    route: "verify",
    body: withoutDefaults({ ...fields, ...size, lines, hole_marks: marksIn(hole_marks) }),
  };
}

/** @type {Mode["show"]} */
export async function* show(work, dropped) {
  if (!work.text.trim())
    return yield {
      headline: "Check a tour",
      detail: "Paste what your program printed: a grid of steps, or a list of squares.",
    };
  yield { headline: "Checking…", tone: "waiting" };
  const { body } = request(work);
  const {
    valid,
    closed,
    blocked,
    tours = 1,
    different,
    tour,
    fault,
    read_as: read,
  } = await ask("verify", body, dropped);
  const sentences = [
    work.many &&
      `There ${tours === 1 ? "is" : "are"} ${counted(tours, "tour")}, ${different} of them different.`,
    fault && inOwnWords(fault.detail),
    read && inWords(read, blocked),
  ];
  const right = work.many ? "All are right" : `Right: ${closed ? "a closed" : "an open"} tour`;
  /** @type {View} */
  const view = {
    headline: valid ? right : work.many ? `Number ${tour} is not a tour` : "Not a tour",
    detail: sentences.filter(Boolean).join(" "),
    tone: valid ? "good" : "bad",
    listing: read && { text: work.text, read: read.lines, skipped: read.skipped },
    assumed: read && {
      columns: `${read.width} (as read)`,
      rows: `${read.height} (as read)`,
      notation: `${NOTATIONS[read.notation]} (as read)`,
      count_from: `${read.count_from} (as read)`,
      first_line: `${read.lines[0]} (as read)`,
      last_line: `${read.lines[1]} (as read)`,
    },
  };
  if (work.many) return yield view;
  yield { ...view, tone: "waiting" };
  // A board that is too large to draw still has its verdict.
  const drawing = { route: "draw", body };
  const [drawn] = await Promise.allSettled([fetchFile(drawing, dropped)]);
  yield drawn.status === "fulfilled" ? { ...view, drawing, picture: drawn.value } : view;
}

/** @type {(read: Reading, blocked?: number) => string} */
function inWords({ lines: [first, last], notation, count_from, width, height }, blocked) {
  const lines = first === last ? `Line ${first} was` : `Lines ${first} to ${last} were`;
  const counting = notation === "chess" ? "" : ` from ${count_from}`;
  const holes = blocked ? ` with ${blocked} blocked` : "";
  return `${lines} read as ${NOTATIONS[notation]}${counting}, on ${width}×${height}${holes}. If that is not what you meant, correct it under Reading.`;
}
