/** @file The puzzle on the page, and how it is written as an address and as a request. */

/**
 * @typedef {string} Square Written `x,y` as in a query, so that squares compare with `===`.
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number} height
 * @property {string} piece
 * @property {boolean} closed
 * @property {Square | undefined} start
 * @property {Square | undefined} end
 * @property {Square[]} blocked
 * @property {Square[]} prefix
 * @property {number | undefined} seed
 */

/** Hints are for boards of up to 2,500 squares. */
const MAX_SIDE = 50;

/** Each piece's leap, shorter part first. */
export const PIECES = new Map([
  ["knight", "1,2"],
  ["camel", "1,3"],
  ["giraffe", "1,4"],
  ["zebra", "2,3"],
  ["antelope", "3,4"],
]);

/** @type {(square: {x: number, y: number}) => Square} */
export const squareOf = ({ x, y }) => `${x},${y}`;

/** @param {Square} square */
export function placeOf(square) {
  const [x = 0, y = 0] = square.split(",").map(Number);
  return { x, y };
}

/** @type {(x: number) => string} */
export const fileName = (x) =>
  (x < 26 ? "" : fileName(Math.floor(x / 26) - 1)) + String.fromCharCode(97 + (x % 26));

/** @type {(puzzle: Puzzle, square: Square) => string} */
export const nameOf = ({ height }, square) => fileName(placeOf(square).x) + (height - placeOf(square).y);

/** @type {(puzzle: Puzzle, square: Square) => boolean} */
export const isDark = ({ height }, square) => (placeOf(square).x + height - placeOf(square).y) % 2 === 1;

/** @type {(size: {width: number, height: number}) => Square[]} */
export const allSquares = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => squareOf({ x: i % width, y: Math.floor(i / width) }));

/** @type {(puzzle: Puzzle) => Square[]} */
export const played = ({ start, prefix }) => (start && prefix.length === 0 ? [start] : prefix);

/** @type {(puzzle: Puzzle) => number} */
export const tourLength = ({ width, height, blocked }) => width * height - blocked.length;

/** @type {(puzzle: Puzzle) => number} */
export const squaresLeft = (puzzle) => tourLength(puzzle) - played(puzzle).length;

/**
 * The squares that the player may choose now. A fixed end has to wait until last.
 * @param {Puzzle} puzzle
 */
export function legalMoves(puzzle) {
  const head = played(puzzle).at(-1);
  const closedOff = new Set([...puzzle.blocked, ...played(puzzle), squaresLeft(puzzle) > 1 && puzzle.end]);
  /** @type {(from: {x: number, y: number}, to: {x: number, y: number}) => string} */
  const leap = (from, to) =>
    [from.x - to.x, from.y - to.y]
      .map(Math.abs)
      .sort((a, b) => a - b)
      .join();
  return allSquares(puzzle).filter(
    (square) =>
      !closedOff.has(square) && (!head || leap(placeOf(head), placeOf(square)) === PIECES.get(puzzle.piece)),
  );
}

/**
 * Reads the query of `GET /tour`, and leaves out whatever does not fit the page.
 * @param {URLSearchParams} query
 * @returns {Puzzle}
 */
export function fromQuery(query) {
  const side = (/** @type {string} */ name) =>
    Math.min(Math.max(parseInt(query.get(name) ?? "") || 8, 1), MAX_SIDE);
  const size = { width: side("width"), height: side("height") };
  /** @type {Puzzle} */
  const puzzle = {
    ...size,
    piece: "knight",
    closed: query.get("closed") === "true",
    start: undefined,
    end: undefined,
    blocked: [],
    prefix: [],
    seed: undefined,
  };
  const known = new Map(
    allSquares(size).flatMap((square) => [
      [square, square],
      [nameOf(puzzle, square), square],
    ]),
  );
  const squares = (/** @type {string} */ name) => [
    ...new Set(
      query
        .getAll(name)
        .join(" ")
        .toLowerCase()
        .split(" ")
        .flatMap((text) => known.get(text) ?? []),
    ),
  ];
  const piece = query.get("piece")?.toLowerCase() ?? "";
  const seed = parseInt(query.get("seed") ?? "");
  return {
    ...puzzle,
    piece: PIECES.has(piece) ? piece : puzzle.piece,
    start: squares("start")[0],
    end: squares("end")[0],
    blocked: squares("blocked"),
    prefix: squares("prefix"),
    seed: seed >= 0 && Number.isSafeInteger(seed) ? seed : undefined,
  };
}

/**
 * The body for `POST /tour`, without what the service assumes anyway.
 * @param {Puzzle} puzzle
 */
export function toRequest(puzzle) {
  const name = (/** @type {Square | undefined} */ square) => square && nameOf(puzzle, square);
  const names = (/** @type {Square[]} */ squares) => (squares.length > 0 ? squares.map(name) : undefined);
  return {
    width: puzzle.width,
    height: puzzle.height,
    piece: puzzle.piece === "knight" ? undefined : puzzle.piece,
    closed: puzzle.closed || undefined,
    start: name(puzzle.start),
    end: name(puzzle.end),
    blocked: names(puzzle.blocked),
    prefix: names(puzzle.prefix),
    seed: puzzle.seed,
  };
}

/** @param {Puzzle} puzzle */
export function toQuery(puzzle) {
  const given = Object.entries(toRequest(puzzle)).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, [value].flat().join(" ")]));
}
