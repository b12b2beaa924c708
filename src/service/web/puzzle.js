/** @file The puzzle model: square names, legal moves, and conversion to and from the service's JSON. */

import { isSame } from "./view.js";

/**
 * @typedef {string} Square
 *   A chess name such as "e4". Unlike x,y, it keeps a1 in its corner when the board is resized.
 * @typedef {{x: number, y: number}} Place Coordinates, from 0 at the top left, or the offset of a move.
 * @typedef {{width: number, height: number}} Size
 * @typedef {Record<Square, number>} Numbers Step numbers, by square.
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number} height
 * @property {string} piece
 * @property {string} wrap
 * @property {boolean} closed
 * @property {Square} start The first square, or "" if any will do.
 * @property {Square} end The last square, or "" if any will do.
 * @property {Square[]} blocked
 * @property {string[]} walls Forbidden moves, each written as `a1-b3` with its squares in sorted order.
 * @property {Square[]} waypoints
 * @property {Numbers} clues
 * @property {Square[]} prefix The squares that have been played, in order.
 */

/** The longest side of a board. The service gives hints for up to 2,500 squares. */
export const MAX_SIDE = 50;

/** The fields that "Clear the board" resets, with their empty values. */
export const CLEARED = { start: "", end: "", blocked: [], walls: [], waypoints: [], clues: {}, prefix: [] };

/** @type {Puzzle} */
export const CHESSBOARD = { width: 8, height: 8, piece: "knight", wrap: "", closed: false, ...CLEARED };

/**
 * Each named piece's leaps, and the side of a square board that it can tour.
 * @type {Record<string, {leaps: number[][], side: number}>}
 */
// prettier-ignore
export const PIECES = {
  knight: { leaps: [[1, 2]], side: 8 },
  camel: { leaps: [[1, 3]], side: 8 },
  zebra: { leaps: [[2, 3]], side: 10 },
  giraffe: { leaps: [[1, 4]], side: 10 },
  antelope: { leaps: [[3, 4]], side: 14 },
  wazir: { leaps: [[0, 1]], side: 8 },
  king: { leaps: [[0, 1], [1, 1]], side: 8 },
  fiveleaper: { leaps: [[0, 5], [3, 4]], side: 8 },
};

/** @type {(x: number) => string} */
export const fileName = (x) =>
  (x < 26 ? "" : fileName(Math.floor(x / 26) - 1)) + String.fromCharCode(97 + (x % 26));

/** @type {(size: Size, place: Place) => Square} */
export const nameOf = ({ height }, { x, y }) => fileName(x) + (height - y);

/** @type {(size: Size, places?: Place[]) => Square[]} */
export const namesOf = (size, places = []) => places.map((place) => nameOf(size, place));

/** @type {(size: Size, steps?: (Place & {step: number})[]) => Numbers} */
export const numbersOf = (size, steps = []) =>
  Object.fromEntries(steps.map((place) => [nameOf(size, place), place.step]));

/** @type {(size: Size, square: Square) => Place} */
export function placeOf({ height }, square) {
  const file = square.replace(/\d+$/, "");
  const x = [...file].reduce((x, letter) => 26 * x + letter.charCodeAt(0) - 96, 0) - 1;
  return { x, y: height - Number(square.slice(file.length)) };
}

/** @type {(size: Size, place: Place) => boolean} */
export const holds = ({ width, height }, { x, y }) => x >= 0 && y >= 0 && x < width && y < height;

/**
 * Returns every square of the board, row by row from the top.
 * @type {(size: Size) => Square[]}
 */
export const allSquares = (size) =>
  Array.from({ length: size.width * size.height }, (_, i) =>
    nameOf(size, { x: i % size.width, y: Math.floor(i / size.width) }),
  );

/** @type {(size: Size, square: Square) => boolean} */
export const isDark = (size, square) =>
  (placeOf(size, square).x + size.height - placeOf(size, square).y) % 2 === 1;

/** @type {(puzzle: Puzzle) => number} */
export const tourLength = ({ width, height, blocked }) => width * height - blocked.length;

/**
 * Returns the path so far: the prefix, or just the start if no move has been played.
 * @type {(puzzle: Puzzle) => Square[]}
 */
export const played = ({ start, prefix }) => (start && prefix.length === 0 ? [start] : prefix);

/** @type {(a: Square, b: Square) => string} */
export const wallOf = (a, b) => [a, b].sort().join("-");

/**
 * Returns a piece's moves as offsets, in the order in which the service tries them.
 * @type {(piece: string) => Place[]}
 */
export function movesOf(piece) {
  /** @type {Map<string, Place>} */
  const moves = new Map();
  for (const [a = 0, b = 0] of PIECES[piece]?.leaps ?? []) {
    for (const x of [a, -a]) {
      for (const y of [b, -b]) moves.set(`${x},${y}`, { x, y }).set(`${y},${x}`, { x: y, y: x });
    }
  }
  return [...moves.values()].sort((a, b) => b.x - a.x || b.y - a.y);
}

/**
 * Returns the squares one move from `from`, ignoring holes and walls, each with the offset of its move. If
 * several moves reach a square, one that crosses no joined edge is preferred.
 * @type {(puzzle: Puzzle, from: Square) => Map<Square, Place>}
 */
export function leapsFrom(puzzle, from) {
  const { x, y } = placeOf(puzzle, from);
  /** @type {(axis: string, at: number, side: number) => number} */
  const wrapped = (axis, at, side) => (puzzle.wrap.includes(axis) ? ((at % side) + side) % side : at);
  /** @type {Map<Square, Place>} */
  const leaps = new Map();
  for (const leap of movesOf(puzzle.piece)) {
    const direct = { x: x + leap.x, y: y + leap.y };
    const to = { x: wrapped("x", direct.x, puzzle.width), y: wrapped("y", direct.y, puzzle.height) };
    const isNew = holds(puzzle, to) && (holds(puzzle, direct) || !leaps.has(nameOf(puzzle, to)));
    if (isNew && nameOf(puzzle, to) !== from) leaps.set(nameOf(puzzle, to), leap);
  }
  return leaps;
}

/** @type {(puzzle: Puzzle, from: Square, to: Square) => boolean} */
export const joins = (puzzle, from, to) =>
  leapsFrom(puzzle, from).has(to) && !puzzle.walls.includes(wallOf(from, to));

/**
 * Returns why `to` can't follow `moves`, or "" if it can.
 * @type {(puzzle: Puzzle, moves: Square[], to: Square) => string}
 */
export function objection(puzzle, moves, to) {
  const from = moves.at(-1);
  if (puzzle.blocked.includes(to)) return `${to} is blocked.`;
  if (moves.includes(to)) return `${to} has been visited.`;
  if (!from || joins(puzzle, from, to)) return "";
  return leapsFrom(puzzle, from).has(to)
    ? `A wall lies between ${from} and ${to}.`
    : `The ${puzzle.piece} can't move from ${from} to ${to}.`;
}

/**
 * Returns the puzzle alone, without the moves played or a mode's other fields.
 * @type {(work: Puzzle) => Puzzle}
 */
export function boardOf({
  width,
  height,
  piece,
  wrap,
  closed,
  start,
  end,
  blocked,
  walls,
  waypoints,
  clues,
}) {
  return { width, height, piece, wrap, closed, start, end, blocked, walls, waypoints, clues, prefix: [] };
}

/**
 * Returns a request's fields without those that are empty or have the service's default value.
 * @type {(fields: Record<string, unknown>) => Record<string, unknown>}
 */
export const withoutDefaults = (fields) =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) =>
        (Array.isArray(value) ? value.length : value) && !(name === "piece" && value === "knight"),
    ),
  );

/**
 * Splits space-separated text into the marks that stand for blocked squares.
 * @type {(text: string) => string[]}
 */
export const marksIn = (text) => text.split(/\s+/).filter(Boolean);

/** @type {(puzzle: Puzzle) => Record<string, unknown>} */
export function toRequest(puzzle) {
  const clues = Object.entries(puzzle.clues).map(([square, step]) => ({ ...placeOf(puzzle, square), step }));
  return withoutDefaults({ ...boardOf(puzzle), prefix: puzzle.prefix, clues });
}

/**
 * Returns whether a board has anything on it that "Clear the board" would remove.
 * @type {(puzzle: Puzzle) => boolean}
 */
export const hasDesign = (puzzle) => !isSame({ ...puzzle, ...CLEARED }, puzzle);

/**
 * Converts a puzzle from the service's JSON to the page's model.
 * @type {(sent: import("./api.js").SentPuzzle) => Puzzle}
 */
export const fromReply = (sent) => ({
  width: sent.width,
  height: sent.height,
  piece: sent.piece ?? "knight",
  wrap: sent.wrap ?? "",
  closed: sent.closed ?? false,
  start: sent.start ? nameOf(sent, sent.start) : "",
  end: sent.end ? nameOf(sent, sent.end) : "",
  blocked: namesOf(sent, sent.blocked),
  walls: (sent.walls ?? []).map(([a, b]) => wallOf(nameOf(sent, a), nameOf(sent, b))),
  waypoints: namesOf(sent, sent.waypoints),
  clues: numbersOf(sent, sent.clues),
  prefix: [],
});
