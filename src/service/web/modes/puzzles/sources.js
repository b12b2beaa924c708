/** @file Where a new puzzle comes from: the generator, or a paste. */

import { Problem, ask } from "../../api.js";
import { field } from "../../dom.js";
import { CLEARED, MAX_SIDE, fromReply, marksIn, toRequest, withoutDefaults } from "../../puzzle.js";
import { counted } from "../../view.js";

/**
 * @import {Puzzle} from "../../puzzle.js"
 * @typedef {Puzzle & {notice?: string}} Made
 */

/** A walled Zip gets one wall for this many squares. */
const SQUARES_A_WALL = 5;
const KNIGHTS_NUMBERS = { piece: "knight", kind: "numbers", side: 6 };

/**
 * The kinds of puzzle in the menu. `side` is the board's side for the daily puzzle.
 * @type {Record<string, {piece: string, kind: string, side: number, hasWalls?: boolean}>}
 */
const KINDS = {
  knight: KNIGHTS_NUMBERS,
  hidato: { piece: "king", kind: "numbers", side: 7 },
  numbrix: { piece: "wazir", kind: "numbers", side: 9 },
  zip: { piece: "wazir", kind: "order", side: 7 },
  walled_zip: { piece: "wazir", kind: "order", side: 7, hasWalls: true },
  shape: { piece: "wazir", kind: "shape", side: 7 },
  knights_shape: { piece: "knight", kind: "shape", side: 6 },
};

/**
 * Generates a random puzzle of the chosen kind and of this board's size. Only "Numbers on this board" also
 * keeps the board's piece, holes, walls and other options.
 * @type {(board: Puzzle, signal: AbortSignal) => Promise<Made>}
 */
export async function fresh(board, signal) {
  const { width, height, blocked, walls } = board;
  const named = KINDS[field("kind").value];
  const body = named
    ? { width, height, piece: named.piece, kind: named.kind }
    : toRequest({ ...board, ...CLEARED, blocked, walls });
  const made = await generate({ ...body, seed: Math.floor(Math.random() * 1e9) }, width * height, signal);
  // A shape gets new holes, as was asked.
  const dropsDesign = named && named.kind !== "shape" && blocked.length + walls.length > 0;
  const loss =
    "This kind starts from an empty board. To keep your holes and walls, Undo, and choose “Numbers on this board”.";
  return { ...made, notice: dropsDesign ? `${made.notice} ${loss}`.trim() : made.notice };
}

/**
 * Generates the daily puzzle. The seed is the date in UTC, so that everyone gets the same one.
 * @type {(signal: AbortSignal) => Promise<Made>}
 */
export async function todays(signal) {
  const { side, piece, kind } = KINDS[field("kind").value] ?? KNIGHTS_NUMBERS;
  const date = new Date().toISOString().slice(0, 10);
  const made = await generate({ width: side, height: side, piece, kind, seed: date }, side * side, signal);
  return { ...made, notice: `This is the puzzle of ${date} for these choices. ${made.notice}` };
}

/** @type {(body: Record<string, unknown>, area: number, signal: AbortSignal) => Promise<Made>} */
async function generate(body, area, signal) {
  const isBeginner = field("difficulty").value === "beginner";
  const difficulty = isBeginner ? "easy" : field("difficulty").value;
  const min_clues =
    isBeginner && body.kind !== "shape" && Math.ceil(area * (body.kind === "order" ? 0.4 : 0.6));
  const options = withoutDefaults({
    difficulty,
    min_clues,
    new_walls: KINDS[field("kind").value]?.hasWalls && Math.floor(area / SQUARES_A_WALL),
    symmetry: field("symmetric").checked && "half_turn",
  });
  const level = await ask("generate", { ...body, ...options }, signal);
  const notice =
    level.difficulty === difficulty
      ? ""
      : `No ${difficulty} puzzle was found, so this one is ${level.difficulty}.`;
  return { ...fromReply(level.puzzle), notice };
}

/**
 * Has the service parse the pasted puzzle, as one of the chosen kind. Only "Numbers on this board" uses the board's own piece and options.
 * @type {(board: Puzzle, signal: AbortSignal) => Promise<Made>}
 */
export async function fromPaste(board, signal) {
  const named = KINDS[field("kind").value];
  const { piece, wrap, closed } = named ? { piece: named.piece, wrap: "", closed: false } : board;
  const body = withoutDefaults({
    layout: field("pasted").value,
    numbers: named && named.kind !== "numbers" && "order",
    hole_marks: marksIn(field("pasted-marks").value),
    piece,
    wrap,
    closed,
  });
  const { puzzle, read_as: read } = await ask("rate", { ...body, echo: true }, signal);
  if (Math.max(puzzle.width, puzzle.height) > MAX_SIDE)
    throw new Problem({
      code: "invalid_request",
      detail: `Here a side may have ${MAX_SIDE} squares at most.`,
    });
  const walls = read?.walls ? ` with ${counted(read.walls, "wall")}` : "";
  const advice =
    read?.walls && !puzzle.walls
      ? `The ${piece} jumps over walls, so choose another kind and read it again.`
      : "To read it otherwise, choose another kind.";
  return {
    ...fromReply(puzzle),
    notice: `It was read as ${puzzle.width}×${puzzle.height}${walls}, for the ${piece}. ${advice}`,
  };
}
