/** @file The Check mode: verifies a pasted tour, draws it, and shows how its text was read. */

import { ask, fetchFile } from "../api.js";
import { marksIn, nameOf, withoutDefaults } from "../puzzle.js";
import { counted, measured } from "../view.js";

/**
 * @import {Reading, Replies} from "../api.js"
 * @import {View} from "../view.js"
 * @typedef {typeof INITIAL} Work A field left at 0 or "" is inferred from the text by the service.
 * @typedef {import("../view.js").Mode<Work>} Mode
 */

export const TITLE = "Check";
export const INITIAL = {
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

/** @type {Mode["repair"]} */
export const repair = (work) => work;

/** @type {Mode["BUTTONS"]} */
export const BUTTONS = {};

/**
 * Builds the request to verify the text. If only one side is given, the board is taken to be square.
 * @type {Mode["request"]}
 */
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
export async function* show(work, signal) {
  if (!work.text.trim())
    return yield {
      headline: "Check a tour",
      advice: "Paste what your program printed: a grid of steps, or a list of squares.",
    };
  yield { headline: "Checking…", tone: "waiting" };
  const { body } = request(work);
  const {
    valid,
    closed,
    blocked,
    measures,
    tours = 1,
    different,
    tour,
    fault,
    read_as: read,
  } = await ask("verify", { ...body, measures: !work.many && !work.wrap }, signal);
  const sentences = [
    work.many &&
      `There ${tours === 1 ? "is" : "are"} ${counted(tours, "tour")}, ${different} of them different.`,
    fault && faultInWords(fault, read),
    work.many && `The picture is of ${valid ? "the first" : `number ${tour}`}.`,
    measured(measures),
    read && inWords(read, blocked),
  ];
  const right = work.many ? "All are right" : `Right: ${closed ? "a closed" : "an open"} tour`;
  /** @type {View} */
  const view = {
    headline: valid ? right : work.many ? `Number ${tour} is not a tour` : "Not a tour",
    detail: sentences.filter(Boolean).join(" "),
    advice: read && "If that is not what you meant, correct it under Reading.",
    tone: valid ? "good" : "bad",
    listing: read && { text: work.text, read: read.lines, skipped: read.skipped },
    placeholders: read && {
      columns: `${read.width} (as read)`,
      rows: `${read.height} (as read)`,
      notation: `${NOTATIONS[read.notation]} (as read)`,
      count_from: `${read.count_from} (as read)`,
      first_line: `${read.lines[0]} (as read)`,
      last_line: `${read.lines[1]} (as read)`,
    },
  };
  yield { ...view, tone: "waiting" };
  // A board that is too large to draw still has its verdict.
  const pictureRequest = { route: "draw", body };
  const [drawn] = await Promise.allSettled([fetchFile(pictureRequest, signal)]);
  yield drawn.status === "fulfilled" ? { ...view, pictureRequest, picture: drawn.value } : view;
}

/**
 * Describes a fault. The service counts steps from 1, so a wrong move in a grid that counts from 0 is put in
 * the grid's own numbers.
 * @type {(fault: NonNullable<Replies["verify"]["fault"]>, read?: Reading) => string}
 */
function faultInWords({ code, detail, step, square }, read) {
  if (code !== "illegal_move" || read?.notation !== "grid" || read.count_from !== 0) return detail;
  return `Your ${step - 1}, on ${nameOf(read, square)}, is not one move from your ${step - 2}. The picture counts from 1.`;
}

/**
 * Describes how the service read the text.
 * @type {(read: Reading, blocked?: number) => string}
 */
function inWords({ lines: [first, last], notation, count_from, width, height }, blocked) {
  const lines = first === last ? `Line ${first} was` : `Lines ${first} to ${last} were`;
  const counting = notation === "chess" ? "" : ` from ${count_from}`;
  const holes = blocked ? ` with ${blocked} blocked` : "";
  return `${lines} read as ${NOTATIONS[notation]}${counting}, on ${width}×${height}${holes}.`;
}
