/** @file What a mode wants shown, and a few words that all modes use. */

/**
 * @import {Square} from "./puzzle.js"
 * @import {State} from "./state.js"
 * @typedef {keyof typeof MARKS} Mark
 * @typedef {{label: string, change?: Partial<State>, question?: string}} Action A change, or a question about this state.
 * @typedef {{path: Square[], caption: string, marks?: Marks}} Frame
 * @typedef {[Mark, Square[]][]} Marks
 * @typedef {object} View
 * @property {string} headline
 * @property {string} [detail]
 * @property {"good" | "bad" | "waiting"} [tone]
 * @property {Action[]} [actions]
 * @property {Square[]} [path]
 * @property {number} [own] How many of the path's squares the player chose.
 * @property {boolean} [closes]
 * @property {Marks} [marks]
 * @property {Record<Square, number>} [labels] Numbers that are no steps of the path.
 * @property {{count: number, at: (index: number) => Frame, plays?: boolean}} [film]
 * @property {Blob} [picture] Shown in place of the board.
 * @typedef {object} Mode
 * @property {(state: State) => [string, Record<string, unknown>]} request The route and the body that the curl line shows.
 * @property {(state: State) => [string, Record<string, unknown>]} picture
 * @property {(state: State, question: string, dropped: AbortSignal) => AsyncGenerator<View>} show
 *   Gives a first view at once, and better ones as the service answers.
 */

/** What each mark on a square means. */
export const MARKS = {
  legal: "one move away",
  winning: "leads to a tour",
  losing: "leads to none",
  cut_off: "cut off from the rest (up to 16 are marked)",
  dead_end: "only one way in or out",
  culprit: "the squares that it speaks of (up to 16)",
  missed: "left out",
  doubted: "can't all be right",
  next: "follows next",
  undone: "just taken back",
  chosen: "first square of the wall",
};

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
