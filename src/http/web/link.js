/** @file The state as the page's address. Its query is that of `GET /tour`, with a few fields more. */

import { MAX_SIDE, PIECES, holds, nameOf, wallOf } from "./puzzle.js";
import { FIRST, mended } from "./state.js";

/** @import {State} from "./state.js" */

const MODES = /** @type {const} */ (["tour", "play", "numbers", "check", "learn"]);
/** A longer paste stays out of the address. */
const MAX_TEXT = 2000;

/** @type {(text: string) => number | undefined} */
export const sideOf = (text) =>
  /^\d+$/.test(text.trim()) && +text >= 1 && +text <= MAX_SIDE ? +text : undefined;

/** @type {(state: State) => string} */
export function toLink({ mode, ...fields }) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    const items =
      typeof value !== "object"
        ? [value]
        : Array.isArray(value)
          ? value
          : Object.entries(value).map((entry) => entry.join(":"));
    const isUsual =
      !["width", "height"].includes(name) && (items.length === 0 || value === Reflect.get(FIRST, name));
    if (!isUsual && !(name === "text" && fields.text.length > MAX_TEXT)) query.set(name, items.join(" "));
  }
  return `?${query}${mode === "tour" ? "" : `#${mode}`}`;
}

/** @type {(address: {search: string, hash: string}) => {state: State, faults: string[]}} With all that could not be read. */
export function fromLink({ search, hash }) {
  const query = new URLSearchParams(search);
  const faults = [...new Set(query.keys())]
    .filter((name) => !(name in FIRST))
    .map((name) => `the field “${name}”`);
  /** @type {<T>(name: string, expected: string, read: (text: string) => T | undefined) => T[]} */
  const items = (name, expected, read) =>
    query
      .getAll(name)
      .flatMap((list) => list.toLowerCase().split(" "))
      .filter(Boolean)
      .flatMap((text) => {
        const item = read(text);
        if (item === undefined) faults.push(`${name} “${text}” (not ${expected})`);
        return item === undefined ? [] : [item];
      });
  const choice = (/** @type {string} */ name, /** @type {string[]} */ known) =>
    items(name, `one of ${known.join(", ")}`, (text) => known.find((other) => other === text))[0];
  const [width = 8, height = 8] = ["width", "height"].map(
    (name) => items(name, `from 1 to ${MAX_SIDE}`, sideOf)[0],
  );
  const squareOf = (/** @type {string} */ text) => {
    const [x = -1, y = -1] = /^\d+,\d+$/.test(text) ? text.split(",").map(Number) : [];
    return /^[a-z]{1,2}[1-9]\d?$/.test(text)
      ? text
      : holds({ width, height }, { x, y })
        ? nameOf({ width, height }, { x, y })
        : undefined;
  };
  const squares = (/** @type {string} */ name) => items(name, "a square", squareOf);
  const numbers = (/** @type {string} */ name) =>
    Object.fromEntries(
      items(name, "a square and its step", (text) => {
        const [square, step] = [squareOf(text.split(":")[0] ?? ""), Number(text.split(":")[1])];
        return square && Number.isInteger(step) && step > 0
          ? /** @type {const} */ ([square, step])
          : undefined;
      }),
    );
  const { state, lost } = mended({
    mode: MODES.find((mode) => `#${mode}` === hash) ?? "tour",
    width,
    height,
    piece: choice("piece", Object.keys(PIECES)) ?? FIRST.piece,
    wrap: choice("wrap", ["x", "y", "xy"]) ?? "",
    closed: choice("closed", ["true", "false"]) === "true",
    finished: choice("finished", ["true", "false"]) === "true",
    program: choice("program", ["backtracking", "warnsdorff", "warnsdorff_backtracking"]) ?? FIRST.program,
    start: squares("start")[0] ?? "",
    end: squares("end")[0] ?? "",
    blocked: [...new Set(squares("blocked"))],
    waypoints: [...new Set(squares("waypoints"))],
    prefix: squares("prefix"),
    walls: items("walls", "two squares", (text) => {
      const [a, b] = text.split("-").map(squareOf);
      return a && b && wallOf(a, b);
    }),
    clues: numbers("clues"),
    entries: numbers("entries"),
    seed: query.get("seed") ?? "",
    text: query.get("text") ?? "",
  });
  return { state, faults: [...faults, ...lost] };
}
