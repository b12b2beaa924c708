/** @file Number puzzles: made by the service or by hand, rated as they change, and solved with hints. */

import { ask, inChess } from "../api.js";
import { nameOf, toRequest, tourLength } from "../puzzle.js";
import { BARE, numbered } from "../state.js";
import { counted } from "../view.js";

/**
 * @import {Square} from "../puzzle.js"
 * @import {State} from "../state.js"
 * @import {Mode, View} from "../view.js"
 */

/** @type {Mode["request"]} */
export const request = (state) => [
  "rate",
  toRequest({ ...state, prefix: [], clues: { ...state.clues, ...state.entries } }),
];

/** @type {Mode["picture"]} */
export const picture = (state) => ["draw", toRequest({ ...state, prefix: [] })];

/** @type {(state: State, square: Square, step: number) => Partial<State> | string} */
export function enter(state, square, step) {
  if (square in state.clues) return `${square} is given as ${state.clues[square]}.`;
  if (!(square in state.entries) && Object.values(state.clues).includes(step))
    return `${step} is given already.`;
  return { entries: numbered(state.entries, square, step) };
}

/** @type {(state: State, difficulty: string, dropped: AbortSignal) => Promise<Partial<State>>} On the board's shape, with a new seed. */
export async function generate(state, difficulty, dropped) {
  const shape = { ...BARE, blocked: state.blocked, walls: state.walls };
  const seed = Math.floor(Math.random() * 1e9);
  const { puzzle } = await ask(
    "generate",
    { ...toRequest({ ...state, ...shape }), difficulty, seed },
    dropped,
  );
  return {
    ...shape,
    clues: Object.fromEntries(puzzle.clues.map((clue) => [nameOf(state, clue), clue.step])),
  };
}

/** @type {Mode["show"]} */
export async function* show(state, question, dropped) {
  const [given, entered] = [Object.keys(state.clues).length, Object.keys(state.entries).length];
  const left = tourLength(state) - given - entered;
  const labels = state.entries;
  if (given + entered + state.waypoints.length === 0) {
    return yield {
      headline: "Number puzzles",
      detail: "Press New puzzle for one to solve, or place clues, walls and waypoints to make your own.",
    };
  }
  yield { headline: "Rating…", tone: "waiting", labels };
  const { solutions, difficulty, conflict = [], next } = await ask("rate", request(state)[1], dropped);
  if (solutions === "none") {
    const doubted = conflict.map((clue) => nameOf(state, clue));
    const named = conflict.map((clue, i) => `${clue.step} on ${doubted[i]}`).join(", ");
    const detail = named
      ? `These can't all be right: ${named}.`
      : "The numbers are not to blame: it has no tour without them either.";
    return yield {
      headline: entered ? "Something is wrong" : "No solution",
      detail,
      tone: "bad",
      labels,
      marks: [["doubted", doubted]],
    };
  }
  if (left === 0) {
    const all = Object.entries({ ...state.clues, ...state.entries }).sort((a, b) => a[1] - b[1]);
    return yield {
      headline: "Solved!",
      tone: "good",
      path: all.map(([square]) => square),
      closes: state.closed,
    };
  }
  if (solutions === "many") {
    return yield {
      headline: "More than one solution",
      detail: "Add a clue, a wall or a waypoint to narrow it down.",
      labels,
    };
  }
  /** @type {View} */
  const view = {
    headline: entered ? "Right so far" : `One solution${difficulty ? `: ${difficulty}` : ""}`,
    tone: "good",
    labels,
  };
  if (question !== "hint" || !next) {
    return yield {
      ...view,
      detail: `${counted(left, "square")} to fill. Each number is one ${state.piece}'s move from the one before.`,
    };
  }
  const square = nameOf(state, next);
  const change = { entries: { ...state.entries, [square]: next.step } };
  yield {
    ...view,
    detail: inChess(next.detail),
    marks: [["next", [square]]],
    actions: [{ label: `Write ${next.step} on ${square}`, change }],
  };
}
