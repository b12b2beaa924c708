/** @file A game: the player moves, and the service says whether it can still be won. */

import { ask } from "../api.js";
import { joins, leapsFrom, nameOf, objection, played, toRequest, tourLength } from "../puzzle.js";
import { counted } from "../view.js";

/**
 * @import {Square} from "../puzzle.js"
 * @import {State} from "../state.js"
 * @import {Mode, View} from "../view.js"
 */

/** @type {Mode["request"]} */
export const request = (state) => [state.finished ? "tour" : "hint", toRequest(state)];

/** @type {Mode["picture"]} */
export const picture = (state) =>
  state.finished
    ? request(state)
    : ["draw", { ...toRequest({ ...state, prefix: [] }), moves: played(state) }];

/**
 * A square on the path takes the game there, and any other is the next move.
 * @type {(state: State, square: Square, path: Square[]) => Partial<State> | string}
 */
export function choose(state, square, path) {
  const moves = played(state);
  const fault = objection(state, moves, square);
  if (!fault) return { prefix: [...moves, square], finished: false };
  if (state.finished && path.includes(square))
    return { prefix: path.slice(0, path.indexOf(square) + 1), finished: false };
  if (state.prefix.length === 0 && !state.blocked.includes(square)) return { start: "", prefix: [square] };
  return fault;
}

/** @type {Mode["show"]} */
export async function* show(state, question, dropped) {
  const path = played(state);
  const [first = "", head] = [path[0], path.at(-1)];
  const left = tourLength(state) - path.length;
  const legal = head ? [...leapsFrom(state, head).keys()].filter((to) => !objection(state, path, to)) : [];
  /** @type {View} */
  const game = {
    headline: head ? "Your move" : "Choose your first square",
    detail: `${counted(left, "square")} to go.`,
    path,
    own: path.length,
    marks: [["legal", legal]],
  };
  yield { ...game, headline: head ? `On ${head}…` : game.headline, tone: "waiting" };

  const hint = await ask("hint", toRequest(state), dropped);
  const closes = left === 0 && path.length > 2 && joins(state, head ?? "", first);
  const winning = hint.winning.map((place) => nameOf(state, place));
  if (hint.solved) {
    yield {
      ...game,
      headline: "You did it!",
      detail: `${closes ? "A closed" : "An open"} tour of ${counted(path.length, "square")}.`,
      tone: "good",
      closes,
    };
  } else if (hint.undo !== 0) {
    yield { ...game, ...lost(state, hint.undo, left === 0 && state.closed && !closes), tone: "bad" };
  } else if (state.finished) {
    yield { ...game, headline: "Finishing…", tone: "waiting" };
    const tour = await ask("tour", toRequest(state), dropped);
    const detail = "Your moves are solid, and the solver's hollow. Choose any square to play on from there.";
    yield {
      headline: "Finished by the solver",
      detail,
      tone: "good",
      path: tour.moves.map((place) => nameOf(state, place)),
      own: path.length,
      closes: tour.closed,
    };
  } else if (question === "hint") {
    const detail = `${counted(winning.length, head ? "move" : "start")} can still make a tour${head ? `: ${winning.join(", ")}` : ""}.`;
    yield {
      ...game,
      detail,
      marks: [
        ["winning", winning],
        ["losing", legal.filter((square) => !winning.includes(square))],
      ],
    };
  } else {
    yield game;
  }
}

/** @type {(state: State, undo: number | null, failsToClose: boolean) => View} */
function lost(state, undo, failsToClose) {
  const path = played(state);
  if (undo === null && !state.start) {
    return {
      headline: "This board has no tour",
      detail: "No start helps.",
      actions: [{ label: "See why", change: { mode: "tour", prefix: [] } }],
    };
  }
  if (undo === null || undo === path.length) {
    const change = { start: "", prefix: [], finished: false };
    return {
      headline: `No tour starts on ${path[0]}`,
      detail: "Whatever moves follow.",
      actions: [{ label: "Choose another start", change }],
    };
  }
  return {
    headline: failsToClose ? "The tour does not close" : "This position is lost",
    detail: failsToClose
      ? `The last square, ${path.at(-1)}, is not one move from the first, ${path[0]}.`
      : `A tour could last be finished from ${path.at(-1 - undo)}.`,
    actions: [
      {
        label: `Go back ${counted(undo, "move")}`,
        change: { prefix: path.slice(0, -undo), finished: false },
      },
    ],
  };
}
