/** @file Where a new puzzle comes from: the generator, or a paste. */

import { Problem, ask } from "../../api.js";
import { field } from "../../dom.js";
import { CLEARED, MAX_SIDE, fromReply, marksIn, toRequest, withoutDefaults } from "../../puzzle.js";
import { counted } from "../../view.js";

/**
 * @import {Puzzle} from "../../puzzle.js"
 * @typedef {Puzzle & {notice?: string}} Made
 */

/** @type {Record<string, {piece: string, kind: string, side: number}>} With the side of the daily one. */
const KINDS = {
  knight: { piece: "knight", kind: "numbers", side: 6 },
  hidato: { piece: "king", kind: "numbers", side: 7 },
  numbrix: { piece: "wazir", kind: "numbers", side: 9 },
  zip: { piece: "wazir", kind: "order", side: 7 },
  shape: { piece: "wazir", kind: "shape", side: 7 },
  knights_shape: { piece: "knight", kind: "shape", side: 6 },
};

/** @type {(board: Puzzle, dropped: AbortSignal) => Promise<Made>} A kind with a name begins from an empty board of this size. */
export function fresh(board, dropped) {
  const { width, height, blocked, walls } = board;
  const named = KINDS[field("kind").value];
  const body = named
    ? { width, height, piece: named.piece, kind: named.kind }
    : toRequest({ ...board, ...CLEARED, blocked, walls });
  return generate({ ...body, seed: Math.floor(Math.random() * 1e9) }, width * height, dropped);
}

/** @type {(dropped: AbortSignal) => Promise<Made>} The date is that in Greenwich, so that all the world has the same. */
export async function todays(dropped) {
  const { side, piece, kind } = KINDS[field("kind").value] ?? { piece: "knight", kind: "numbers", side: 6 };
  const date = new Date().toISOString().slice(0, 10);
  const made = await generate({ width: side, height: side, piece, kind, seed: date }, side * side, dropped);
  return { ...made, notice: `This is the puzzle of ${date} for these choices. ${made.notice}` };
}

/** @type {(body: Record<string, unknown>, area: number, dropped: AbortSignal) => Promise<Made>} */
async function generate(body, area, dropped) {
  const isBeginner = field("difficulty").value === "beginner";
  const difficulty = isBeginner ? "easy" : field("difficulty").value;
  const min_clues =
    isBeginner && body.kind !== "shape" && Math.ceil(area * (body.kind === "order" ? 0.4 : 0.6));
  const options = withoutDefaults({
    difficulty,
    min_clues,
    symmetry: field("symmetric").checked && "half_turn",
  });
  const level = await ask("generate", { ...body, ...options }, dropped);
  const notice =
    level.difficulty === difficulty
      ? ""
      : `No ${difficulty} puzzle was found, so this one is ${level.difficulty}.`;
  return { ...fromReply(level.puzzle), notice };
}

/** @type {(board: Puzzle, dropped: AbortSignal) => Promise<Made>} For the piece that is chosen. */
export async function fromPaste({ piece, wrap, closed }, dropped) {
  const body = withoutDefaults({
    layout: field("pasted").value,
    numbers: field("pasted-numbers").value,
    hole_marks: marksIn(field("pasted-marks").value),
    piece,
    wrap,
    closed,
  });
  const { puzzle, read_as: read } = await ask("rate", { ...body, echo: true }, dropped);
  if (Math.max(puzzle.width, puzzle.height) > MAX_SIDE)
    throw new Problem({
      code: "invalid_request",
      detail: `Here a side may have ${MAX_SIDE} squares at most.`,
    });
  const walls = read?.walls ? ` with ${counted(read.walls, "wall")}` : "";
  const advice =
    read?.walls && !puzzle.walls
      ? `The ${piece} jumps over walls, so choose another piece and read it again.`
      : "You can choose another piece.";
  return {
    ...fromReply(puzzle),
    notice: `It was read as ${puzzle.width}×${puzzle.height}${walls}, for the ${piece}. ${advice}`,
  };
}
