/** @file Parses each field of a mode's work (see view.js) from text, which comes from a link or a control. */

import { MAX_SIDE, PIECES, holds, nameOf, wallOf } from "./puzzle.js";

/**
 * @import {Size, Square} from "./puzzle.js"
 * @typedef {(text: string, size: Size) => unknown} Read
 *   Returns the value, or `undefined` if the text is invalid.
 * @typedef {{expected: string, read: Read}} Field
 *   A parser, and what it accepts in words. For a list or a map, `read` parses one item.
 */

/** @type {Field} */
const TEXT = { expected: "text", read: (text) => text };

/** @type {(...names: string[]) => Field} */
const oneOf = (...names) => ({
  expected: `one of ${names.filter(Boolean).join(", ")}`,
  read: (text) => names.find((name) => name === text.toLowerCase()),
});

/**
 * Makes a field for a whole number from `least` to `most`. Empty text is read as 0.
 * @type {(least: number, most: number) => Field}
 */
const between = (least, most) => ({
  expected: `${least || 1} to ${most.toLocaleString("en")}`,
  read: (text) => (/^\s*\d*\s*$/.test(text) && +text >= least && +text <= most ? +text : undefined),
});

/** @type {Field} */
const SWITCH = {
  expected: "true or false",
  read: (text) => ({ true: true, false: false })[text.toLowerCase()],
};

/**
 * Parses a square that is written as a chess name or as x,y.
 * @type {(text: string, size: Size) => Square | undefined}
 */
function readSquare(text, size) {
  if (/^[a-z]{1,2}[1-9]\d?$/i.test(text)) return text.toLowerCase();
  const [x = -1, y = -1] = /^\d+,\d+$/.test(text) ? text.split(",").map(Number) : [];
  return holds(size, { x, y }) ? nameOf(size, { x, y }) : undefined;
}

/** @type {Field} */
const SQUARE = { expected: "a square", read: readSquare };

/** @type {Field} */
const WALL = {
  expected: "two squares",
  read(text, size) {
    const [a, b] = text.split("-").map((end) => readSquare(end, size));
    return a && b && wallOf(a, b);
  },
};

/** @type {Field} */
const NUMBERED = {
  expected: "a square and its step",
  read(text, size) {
    const [name = "", step = ""] = text.split(":");
    const square = readSquare(name, size);
    return square && /^[1-9]\d*$/.test(step) ? [square, +step] : undefined;
  },
};

const MEASURES = ["turns", "crossings", "acute", "right", "obtuse"];

/** @type {Record<string, Field>} */
export const FIELDS = {
  width: between(1, MAX_SIDE),
  height: between(1, MAX_SIDE),
  piece: oneOf(...Object.keys(PIECES)),
  wrap: oneOf("", "x", "y", "xy"),
  closed: SWITCH,
  start: SQUARE,
  end: SQUARE,
  blocked: SQUARE,
  walls: WALL,
  waypoints: SQUARE,
  clues: NUMBERED,
  prefix: SQUARE,
  chosen: SQUARE,
  shown: oneOf("proof", "longest", "count", "hint", "check", "solution", "other"),
  seed: TEXT,
  symmetry: oneOf("", "half_turn", "quarter_turn", "mirror_x", "mirror_y"),
  goal: oneOf("", ...["fewest", "most"].flatMap((way) => MEASURES.map((name) => `${way}_${name}`))),
  finished: SWITCH,
  entries: NUMBERED,
  number: between(0, MAX_SIDE ** 2),
  walked: between(0, MAX_SIDE ** 2),
  text: TEXT,
  columns: between(0, 1000),
  rows: between(0, 1000),
  notation: oneOf("", "grid", "xy", "row_col", "chess", "indices"),
  count_from: oneOf("", "0", "1"),
  many: SWITCH,
  first_line: between(0, 1_000_000),
  last_line: between(0, 1_000_000),
  hole_marks: TEXT,
  program: oneOf("backtracking", "warnsdorff", "warnsdorff_backtracking"),
  order: TEXT,
  every_start: SWITCH,
};
