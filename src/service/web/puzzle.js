/** @file A puzzle: its squares, its moves, and the request that asks about it. */

/**
 * @typedef {string} Square A name in chess, so that a resize leaves a1 where it is.
 * @typedef {{x: number, y: number}} Place
 * @typedef {{width: number, height: number}} Size
 * @typedef {Record<Square, number>} Numbers
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number} height
 * @property {string} piece
 * @property {string} wrap
 * @property {boolean} closed
 * @property {Square} start Empty if it is free, as is `end`.
 * @property {Square} end
 * @property {Square[]} blocked
 * @property {string[]} walls Each as `a1-b3`, in the order of the alphabet.
 * @property {Square[]} waypoints
 * @property {Numbers} clues
 * @property {Square[]} prefix The moves that have been played on it.
 */

/** Hints are for boards of up to 2,500 squares. */
export const MAX_SIDE = 50;

/** What "Clear the board" leaves. */
export const CLEARED = { start: "", end: "", blocked: [], walls: [], waypoints: [], clues: {}, prefix: [] };

/** @type {Puzzle} */
export const CHESSBOARD = { width: 8, height: 8, piece: "knight", wrap: "", closed: false, ...CLEARED };

/** @type {Record<string, {leaps: number[][], side: number}>} With the side of a board that it can tour. */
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

/** @type {(size: Size) => Square[]} Row by row. */
export const allSquares = (size) =>
  Array.from({ length: size.width * size.height }, (_, i) =>
    nameOf(size, { x: i % size.width, y: Math.floor(i / size.width) }),
  );

/** @type {(size: Size, square: Square) => boolean} */
export const isDark = (size, square) =>
  (placeOf(size, square).x + size.height - placeOf(size, square).y) % 2 === 1;

/** @type {(puzzle: Puzzle) => number} */
export const tourLength = ({ width, height, blocked }) => width * height - blocked.length;

/** @type {(puzzle: Puzzle) => Square[]} */
export const played = ({ start, prefix }) => (start && prefix.length === 0 ? [start] : prefix);

/** @type {(a: Square, b: Square) => string} */
export const wallOf = (a, b) => [a, b].sort().join("-");

/** @type {(piece: string) => Place[]} In the order in which the service tries them. */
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
 * Where the piece's moves lead, holes and walls aside, each with the shortest way to get there.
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

/** @type {(puzzle: Puzzle, moves: Square[], to: Square) => string} Why a square can't come next, if it can't. */
export function objection(puzzle, moves, to) {
  const from = moves.at(-1);
  if (puzzle.blocked.includes(to)) return `${to} is blocked.`;
  if (moves.includes(to)) return `${to} has been visited.`;
  if (!from || joins(puzzle, from, to)) return "";
  return leapsFrom(puzzle, from).has(to)
    ? `A wall lies between ${from} and ${to}.`
    : `The ${puzzle.piece} can't move from ${from} to ${to}.`;
}

/** @type {(work: Puzzle) => Puzzle} The puzzle alone, without the moves played or anything else that a mode keeps. */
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

/** @type {(fields: Record<string, unknown>) => Record<string, unknown>} Without what the service assumes anyway. */
export const withoutDefaults = (fields) =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) =>
        (Array.isArray(value) ? value.length : value) && !(name === "piece" && value === "knight"),
    ),
  );

/** @type {(text: string) => string[]} The marks of blocked squares, typed with spaces between them. */
export const marksIn = (text) => text.split(/\s+/).filter(Boolean);

/** @type {(puzzle: Puzzle) => Record<string, unknown>} */
export function toRequest(puzzle) {
  const { clues, ...fields } = boardOf(puzzle);
  // As a layout, clues have no coordinates, so the service's messages use the names of chess.
  const cells = Object.keys(clues).length > 0 ? allSquares(puzzle).map((square) => clues[square] ?? ".") : [];
  const layout = Array.from({ length: cells.length / puzzle.width }, (_, y) =>
    cells.slice(y * puzzle.width, (y + 1) * puzzle.width).join(" "),
  );
  return withoutDefaults({ ...fields, prefix: puzzle.prefix, layout });
}

/** @type {(sent: import("./api.js").SentPuzzle) => Puzzle} A puzzle as the service writes it. */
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
