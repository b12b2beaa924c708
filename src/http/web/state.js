/** @file All that the page remembers, and the changes that keep it sound. */

import { PIECES, allSquares, holds, isDark, leapsFrom, objection, placeOf, wallOf } from "./puzzle.js";

/**
 * @import {Numbers, Puzzle, Square} from "./puzzle.js"
 * @typedef {"tour" | "play" | "numbers" | "check" | "learn"} ModeName
 * @typedef {object} Work
 * @property {ModeName} mode
 * @property {string} seed
 * @property {boolean} finished Whether the solver has been asked to finish the game.
 * @property {Numbers} entries What the player has written into a number puzzle.
 * @property {string} text A pasted tour.
 * @property {string} program
 * @typedef {Puzzle & Work} State
 */

/** What "Clear the board" leaves. */
export const BARE = {
  start: "",
  end: "",
  blocked: [],
  walls: [],
  waypoints: [],
  clues: {},
  prefix: [],
  entries: {},
  finished: false,
};

/** @type {State} */
export const FIRST = {
  ...BARE,
  mode: "tour",
  width: 8,
  height: 8,
  piece: "knight",
  wrap: "",
  closed: false,
  seed: "",
  text: "",
  program: "backtracking",
};

/**
 * Leaves out what a change has made impossible, and says what that was.
 * @type {(state: State) => {state: State, lost: string[]}}
 */
export function mended(state) {
  /** @type {string[]} */
  const lost = [];
  /** @type {<T>(what: string, items: T[], fits: (item: T) => unknown) => T[]} */
  const keep = (what, items, fits) => {
    if (!items.every(fits)) lost.push(what);
    return items.filter(fits);
  };
  const isOn = (/** @type {Square} */ square) => holds(state, placeOf(state, square));
  const blocked = keep("some blocked squares", state.blocked, isOn);
  const isOpen = (/** @type {Square} */ square) => isOn(square) && !blocked.includes(square);
  const [start = "", end = ""] = [
    ["the start", state.start],
    ["the end", state.end],
  ].map(([what = "", square]) => keep(what, square ? [square] : [], isOpen)[0]);
  const walls = keep("some walls", state.walls, (wall) => {
    const [a = "", b = ""] = wall.split("-");
    return isOn(a) && leapsFrom(state, a).has(b);
  });
  const length = state.width * state.height - blocked.length;
  const numbers = (/** @type {string} */ what, /** @type {Numbers} */ all) =>
    Object.fromEntries(keep(what, Object.entries(all), ([square, step]) => isOpen(square) && step <= length));
  const [clues, entries] = [numbers("some clues", state.clues), numbers("some entries", state.entries)];
  const sound = {
    ...state,
    blocked,
    start,
    end,
    walls,
    clues,
    entries,
    waypoints: keep("some waypoints", state.waypoints, isOpen),
  };
  const fault = (/** @type {Square} */ square, /** @type {number} */ i) =>
    !isOn(square)
      ? `${square} is off the board.`
      : i === 0 && start && start !== square
        ? `The start is ${start}.`
        : objection(sound, state.prefix.slice(0, i), square);
  const bad = state.prefix.findIndex(fault);
  if (bad >= 0)
    lost.push(`the moves from step ${bad + 1} on (${fault(state.prefix[bad] ?? "", bad).slice(0, -1)})`);
  return { state: { ...sound, prefix: bad < 0 ? state.prefix : state.prefix.slice(0, bad) }, lost };
}

/** @type {<T>(items: T[], item: T) => T[]} */
const toggled = (items, item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** @type {(all: Numbers, square: Square, step: number) => Numbers} A number moves; a second choice rubs it out. */
export function numbered(all, square, step) {
  const others = Object.entries(all).filter(
    (entry) => entry[0] !== square && (square in all || entry[1] !== step),
  );
  return Object.fromEntries(square in all ? others : [...others, [square, step]]);
}

/**
 * What each design tool does to a square. Text says why it does nothing.
 * @typedef {{step: number, wallFrom: Square}} Hand
 * @type {Record<string, (state: State, square: Square, hand: Hand) => Partial<State> | string>}
 */
export const TOOLS = {
  start: ({ start, end }, square) => ({
    start: start === square ? "" : square,
    end: end === square ? "" : end,
  }),
  end: ({ start, end }, square) => ({
    end: end === square ? "" : square,
    start: start === square ? "" : start,
  }),
  block: ({ blocked, width, height }, square) =>
    toggled(blocked, square).length < width * height
      ? { blocked: toggled(blocked, square) }
      : "One square must stay open.",
  waypoint: ({ waypoints }, square) => ({ waypoints: toggled(waypoints, square) }),
  clue: ({ clues }, square, { step }) => ({ clues: numbered(clues, square, step), entries: {} }),
  wall: (state, square, { wallFrom }) =>
    leapsFrom(state, wallFrom).has(square)
      ? { walls: toggled(state.walls, wallOf(wallFrom, square)) }
      : `A wall lies between two squares one move apart, and ${wallFrom} and ${square} are not.`,
};

/** @type {(state: State) => Partial<State>} A board that the piece can tour. A camel gets its own colour. */
export function workingBoard({ piece }) {
  const size = { width: PIECES[piece]?.side ?? 8, height: PIECES[piece]?.side ?? 8 };
  const blocked = allSquares(size).filter((square) => piece === "camel" && !isDark(size, square));
  return { ...BARE, ...size, blocked, closed: false, wrap: "" };
}
