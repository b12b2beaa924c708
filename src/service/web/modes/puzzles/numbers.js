/**
 * @file Solving a puzzle by writing step numbers. The puzzle's own are *givens*, and the player's are
 * *entries*.
 */

import { ask } from "../../api.js";
import { nameOf, namesOf, numbersOf, placeOf, toRequest, tourLength } from "../../puzzle.js";
import { counted, listed } from "../../view.js";

/**
 * @import {NextStep} from "../../api.js"
 * @import {Numbers, Puzzle, Square} from "../../puzzle.js"
 * @import {Edit, View} from "../../view.js"
 * @import {Work} from "../puzzles.js"
 */

/** @type {(puzzle: Puzzle) => Numbers} */
const givens = (puzzle) => ({
  ...(puzzle.start && { [puzzle.start]: 1 }),
  ...(puzzle.end && { [puzzle.end]: tourLength(puzzle) }),
  ...puzzle.clues,
});

/** @type {(all: Numbers, number: number) => Square | undefined} */
const squareWith = (all, number) => Object.keys(all).find((square) => all[square] === number);

/** @type {(all: Numbers, ...squares: (Square | undefined)[]) => Numbers} */
const without = (all, ...squares) =>
  Object.fromEntries(Object.entries(all).filter(([square]) => !squares.includes(square)));

/**
 * Returns the entries that share neither a square nor a number with a given.
 * @type {(puzzle: Puzzle, entries: Numbers) => Numbers}
 */
export function besideGivens(puzzle, entries) {
  const given = givens(puzzle);
  const taken = new Set(Object.values(given));
  return Object.fromEntries(
    Object.entries(entries).filter(([square, number]) => !(square in given) && !taken.has(number)),
  );
}

/**
 * Returns the first unused number from `work.number` upwards, or else the lowest unused one.
 * @type {(work: Work) => number}
 */
export function nextNumber(work) {
  const used = new Set(Object.values({ ...givens(work), ...work.entries }));
  const missing = Array.from({ length: tourLength(work) }, (_, i) => i + 1).filter(
    (number) => !used.has(number),
  );
  return missing.find((number) => number >= work.number) ?? missing[0] ?? 1;
}

/**
 * Returns the edit that writes a number as an entry or a clue, moving it if it is on another square. 0
 * erases.
 * @type {(name: "entries" | "clues", work: Work, square: Square, number: number) => Edit<Work>}
 */
function write(name, work, square, number) {
  const all = work[name];
  if (number === 0)
    return square in all
      ? { [name]: without(all, square), number: all[square] }
      : { notice: `There is nothing to rub out on ${square}.` };
  const from = squareWith(without(all, square), number);
  return {
    [name]: { ...without(all, square, from), [square]: number },
    number,
    notice: from && `${number} has moved from ${from}.`,
  };
}

/** @type {(work: Work, square: Square, number: number) => Edit<Work>} */
export function enter(work, square, number) {
  const given = givens(work);
  if (square in given) return { notice: `${square} is given as ${given[square]}.` };
  if (squareWith(given, number))
    return { notice: `${number} is given already, on ${squareWith(given, number)}.` };
  return write("entries", work, square, number);
}

/**
 * Returns the edit that writes a number as a clue.
 * @type {(work: Work, square: Square, number: number) => Edit<Work>}
 */
export const give = (work, square, number) => write("clues", work, square, number);

/** @type {(work: Work) => Edit<Work>} */
export function takeBack(work) {
  const last = Object.keys(work.entries).at(-1);
  return last ? enter(work, last, 0) : { notice: "There is no number to take back." };
}

/** @type {(work: Work) => Partial<View>} */
export const onBoard = ({ entries }) => ({ entries });

/**
 * Returns the squares in the order of their numbers, if every open square has one.
 * @type {(work: Work) => Square[] | undefined}
 */
export function wholePath(work) {
  const all = Object.entries({ ...givens(work), ...work.entries });
  return all.length === tourLength(work)
    ? all.sort((a, b) => a[1] - b[1]).map(([square]) => square)
    : undefined;
}

/**
 * Returns the body of a request to rate the puzzle with the entries as extra clues.
 * @type {(work: Work) => Record<string, unknown>}
 */
export const withProgress = (work) => toRequest({ ...work, clues: { ...work.clues, ...work.entries } });

/**
 * Returns the view of the player's progress: any wrong entries if they were asked for, a hint, or what is left to do.
 * @type {(work: Work, known: {solution: Square[], title: string}, signal: AbortSignal) => Promise<View>}
 */
export async function judge(work, { solution, title }, signal) {
  const entered = Object.keys(work.entries);
  const wrong = entered.filter((square) => solution[(work.entries[square] ?? 0) - 1] !== square);
  // To flag a wrong number unasked would let a player solve any puzzle by guessing.
  const isAsked = work.shown === "hint" || work.shown === "check";
  if (wrong.length > 0 && isAsked) {
    const named = wrong.map((square) => `${work.entries[square]} on ${square}`);
    const number = Math.min(...wrong.map((square) => work.entries[square] ?? 1));
    return {
      headline: "Something is wrong",
      detail: `${listed(named)} ${wrong.length === 1 ? "is" : "are"} wrong.`,
      tone: "bad",
      marks: [["wrong", wrong]],
      actions: [
        {
          label: `Rub ${wrong.length === 1 ? "it" : "them"} out`,
          edit: { entries: without(work.entries, ...wrong), number },
        },
      ],
    };
  }
  const headline = entered.length > 0 && isAsked ? "Right so far" : title;
  if (work.shown === "hint") {
    const { next } = await ask("rate", withProgress(work), signal);
    return { headline, tone: "good", ...explain(work, next ?? givenAway(work, solution)) };
  }
  const left = solution.length - entered.length - Object.keys(givens(work)).length;
  if (left === 0) {
    const actions = [{ label: "Show what is wrong", edit: { shown: "check" } }];
    return { headline: "Not solved yet", detail: "Every square has a number, but some are wrong.", actions };
  }
  return {
    headline,
    detail: `${counted(left, "square")} to fill. Each number is one ${work.piece}'s move from the one before.`,
    advice: `Choose a square to write ${work.number} there, or type a number on it.`,
    ...(isAsked && { tone: "good" }),
  };
}

/**
 * Makes a hint that just reveals the next number, for when the service offers no deduction.
 * @type {(work: Work, solution: Square[]) => NextStep}
 */
function givenAway(work, solution) {
  const square = solution[work.number - 1] ?? "";
  return {
    ...placeOf(work, square),
    step: work.number,
    squares: [],
    detail: `In the one solution, ${work.number} is on ${square}.`,
  };
}

/**
 * Returns the view of a hint. If it argues by contradiction, its supposed numbers are revealed one at a time.
 * @type {(work: Work, next: NextStep) => Partial<View>}
 */
function explain(work, next) {
  const square = nameOf(work, next);
  const chains = [next.chain ?? [], ...(next.other_chains ?? [])];
  // A stage is the beginning of one chain, so a new guess clears the numbers of the guess before.
  const stages = chains.flatMap((chain) => chain.map((_, i) => chain.slice(0, i + 1)));
  const supposed = stages[work.walked - 1] ?? [];
  const write = { label: `Write ${next.step} on ${square}`, edit: enter(work, square, next.step) };
  const coming = stages[work.walked]?.at(-1);
  const walk = coming && {
    label: `${stages[work.walked]?.length === 1 ? "Suppose" : "Then"} ${coming.step} on ${nameOf(work, coming)}`,
    edit: { shown: "hint", walked: work.walked + 1 },
  };
  return {
    detail: next.detail,
    hintedEntry: { square, number: next.step },
    labels: numbersOf(work, supposed),
    marks: [
      ["spoken", namesOf(work, next.squares)],
      ["next", [square]],
      ["supposed", namesOf(work, supposed)],
    ],
    actions: walk ? [walk, write] : [write],
  };
}
