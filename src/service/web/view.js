/**
 * @file What a mode is, and what it wants shown.
 *
 * Each mode keeps its own *work*: a board and whatever has been done on it. All else follows from that:
 * the address, the request, and from its reply the view. A mode never sees another's work.
 */

/**
 * @import {Numbers, Puzzle, Square} from "./puzzle.js"
 * @typedef {{route: string, body: Record<string, unknown>}} Request
 * @typedef {keyof typeof MARKS} Mark
 * @typedef {[Mark, Square[]][]} Marks A square shows the last mark that it has.
 * @typedef {{label: string, edit?: Edit<any>, take?: string, save?: {name: string, json: object}}} Action
 *   A button under the verdict. It edits the work, takes the board to a mode, or saves a file.
 * @typedef {{path: Square[], caption: string, marks?: Marks}} Frame
 * @typedef {{count: number, at: (index: number) => Frame | Promise<Frame>, plays?: boolean}} Film
 * @typedef {object} View
 * @property {string} headline
 * @property {string} [detail]
 * @property {"good" | "bad" | "waiting"} [tone]
 * @property {Action[]} [actions]
 * @property {Record<string, string>} [refusals] Why each of some buttons has nothing to do now.
 * @property {Square[]} [path]
 * @property {number} [own] How many of the path's squares the player chose.
 * @property {boolean} [closes]
 * @property {boolean} [isDrawn] Whether the path is a plain line, since its steps would be taken for waypoints.
 * @property {Square[][]} [hinted] Moves that a hint speaks of.
 * @property {Marks} [marks]
 * @property {Numbers} [entries] The player's numbers.
 * @property {Record<Square, number | string>} [labels] Other numbers that are no steps of the path.
 * @property {Film} [film]
 * @property {string[][]} [table] Its first row is the head.
 * @property {Record<string, string>} [assumed] What stands in for each field that is left empty.
 * @property {{text: string, read: number[], skipped: number[]}} [listing] A text, with its first and last line that were read.
 * @property {Blob} [picture] Shown in place of the board.
 * @property {Request} [drawing] That picture's request.
 * @property {Request} [steps] The request that lists the path.
 */

/**
 * A change to a mode's work, or something to say, or both.
 * @template Work
 * @typedef {Partial<Work> & {notice?: string}} Edit
 */

/**
 * @template Work
 * @typedef {object} Mode
 * @property {Work} FIRST
 * @property {Partial<Work>} [PASSING] What each edit puts back, unless it sets it. A hint is such a thing.
 * @property {Partial<Work>} [UNPLAYED] What is the progress on a puzzle, as it is at first.
 * @property {(work: Work, lost: string[]) => Work} mend Leaves out what has become impossible, and adds that to `lost`.
 * @property {(work: Work) => Request} request
 * @property {(work: Work, dropped: AbortSignal) => AsyncGenerator<View>} show
 *   Gives a first view at once, and better ones as the service answers.
 * @property {(work: Work, square: Square, view: View) => Edit<Work>} [choose]
 * @property {(work: Work, square: Square) => Edit<Work> | undefined} [drag]
 * @property {(work: Work, square: Square, number: number) => Edit<Work>} [type] 0 rubs out.
 * @property {Record<string, (work: Work, dropped: AbortSignal) => Edit<Work> | Promise<Edit<Work>>>} BUTTONS By their ids.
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
  wrong: "wrong",
  doubted: "can't all be right",
  differs: "two solutions differ here",
  spoken: "the hint speaks of it",
  supposed: "only supposed",
  next: "follows next",
  undone: "just taken back",
  chosen: "first square of the wall",
  found: "it finds a tour",
  stuck: "it gets stuck, though there is a tour",
  stopped: "it was stopped, though there is a tour",
  hopeless: "no tour starts here",
};

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(items: string[]) => string} As in "a, b and c". */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
