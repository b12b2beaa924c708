/**
 * @file The types that connect the playground's modes to the rest of the page, and some small helpers.
 *
 * A *mode* is one tab of the playground: Tour, Play, Puzzles, Check or Learn. Each is a module in modes/ that
 * exports the members of `Mode`. The page runs one loop:
 *
 * - A mode's state is a plain object called its *work*: the board, the options and the player's progress.
 *   Each mode has its own, and the page's URL is made from it.
 * - A click or a key becomes an `Edit`, which the page merges into the work.
 * - The mode's `show` sends the work to the service, and yields a `View`: a description of what to display.
 * - screen.js renders the view: the board, and beside it the *verdict*, a panel with a headline and buttons.
 */

/**
 * @import {Numbers, Puzzle, Square} from "./puzzle.js"
 * @typedef {{route: string, body: Record<string, unknown>}} Request A POST request to the service.
 * @typedef {keyof typeof MARKS} Mark A kind of highlight on a square.
 * @typedef {[Mark, Square[]][]} Marks Each mark with its squares. If a square has several, the last is shown.
 * @typedef {{label: string, edit?: Edit<any>, toMode?: string, save?: {name: string, json: object}}} Action
 *   A button under the verdict. It applies `edit`, copies the board to the mode `toMode`, or downloads
 *   `save`. With none of these, it repeats the request.
 * @typedef {{path: Square[], caption: string, marks?: Marks}} Frame One moment of a playback.
 * @typedef {{count: number, at: (index: number) => Frame | Promise<Frame>, plays?: boolean}} Film
 *   A playback of `count` frames, which `at` returns by index. It starts by itself if `plays` is set.
 * @typedef {object} View What a mode wants displayed.
 * @property {string} headline The verdict's heading.
 * @property {string} [detail] The text under the heading.
 * @property {string} [advice] More text, on how to use the controls. It is not printed.
 * @property {"good" | "bad" | "waiting"} [tone] The verdict's style: green, red, or with a spinner.
 * @property {Action[]} [actions] The buttons under the verdict.
 * @property {Record<string, string>} [disabledReasons]
 *   For each button that can't be used now, by its id, the reason to show when it is pressed.
 * @property {Square[]} [path] The path to draw on the board.
 * @property {number} [playedCount] How many squares at the start of `path` the player chose.
 * @property {boolean} [closes] Whether to draw a move from the path's end back to its start.
 * @property {boolean} [isDrawn]
 *   Whether to draw the path as a line without step numbers, which could be mistaken for waypoint numbers.
 * @property {Square[][]} [hinted] Moves to highlight for a hint, each as its two squares.
 * @property {Square[][]} [supposed] Moves that a hint only supposes, each as its two squares.
 * @property {{square: Square, number: number}} [hintedEntry] The number that a click on that square writes.
 * @property {Marks} [marks] The squares to highlight.
 * @property {Numbers} [entries] The numbers that the player has written.
 * @property {Record<Square, number | string>} [labels] Other text on squares, such as a proof's weights.
 * @property {Film} [film] The playback for the Watch button and the slider.
 * @property {string[][]} [table] A table in the verdict. The first row is the header.
 * @property {Record<string, string>} [placeholders]
 *   By a control's id, the value that is used when the control is left empty.
 * @property {{text: string, read: number[], skipped: number[]}} [listing]
 *   A pasted text to list, with the first and last line that the service read, and the lines that it skipped.
 * @property {Blob} [picture] An image to show in place of the board.
 * @property {Request} [pictureRequest] The request that made `picture`, for downloading it.
 * @property {Request} [pathRequest] The request that gives `path`, for downloading it as CSV.
 */

/**
 * The fields to change in a mode's work, a notice to show under the board, or both. With an `id`, the result
 * is another piece of work, and the current one stays on the shelf as it is (see work/shelf.js).
 * @template Work
 * @typedef {Partial<Work> & {notice?: string, id?: string}} Edit
 */

/**
 * @template Work
 * @typedef {object} Mode What the module of each mode exports.
 * @property {string} TITLE The name on its tab.
 * @property {Work} INITIAL The work when the mode is first opened.
 * @property {Partial<Work>} [TRANSIENT]
 *   The fields that every edit resets to these values, unless it sets them. This is how a hint disappears at
 *   the next move.
 * @property {Partial<Work>} [NO_PROGRESS]
 *   The fields that hold the player's progress, with their values before any move.
 * @property {(keyof Work)[]} [SETTINGS] The fields that stay when another mode's board is taken here.
 * @property {(work: Work) => void} [arrive] Sets up the controls when another piece of work comes on screen.
 * @property {(work: Work, lost: string[]) => Work} repair
 *   Returns edited work without the parts that have become invalid, and describes each of them in `lost`.
 * @property {(work: Work) => Request} request Returns the request for the curl line and the JSON download.
 * @property {(work: Work, signal: AbortSignal) => AsyncGenerator<View>} show
 *   Yields a first view at once, and fuller ones as the service answers.
 * @property {(work: Work, square: Square, view: View) => Edit<Work>} [choose]
 *   Handles a click on a square, or Enter.
 * @property {(work: Work, square: Square) => Edit<Work> | undefined} [drag] Handles a drag onto a square.
 * @property {(work: Work, square: Square, number: number) => Edit<Work>} [type]
 *   Handles a number typed on a square. 0 erases.
 * @property {Record<string, (work: Work, signal: AbortSignal) => Edit<Work> | Promise<Edit<Work>>>} BUTTONS
 *   The handlers of the mode's buttons, by element id.
 */

/** The legend's text for each mark. The keys are also class names in board.css. */
export const MARKS = {
  legal: "one move away",
  winning: "leads to a tour",
  losing: "leads to none",
  cut_off: "cut off from the rest (up to 16 are marked)",
  dead_end: "only one way in or out",
  culprit: "the squares that the reason names (up to 16)",
  missed: "left out",
  wrong: "wrong",
  doubted: "can't all be right",
  differs: "two solutions differ here",
  spoken: "named in the hint",
  supposed: "only supposed",
  next: "follows next",
  undone: "just taken back",
  chosen: "first square of the wall",
  found: "it finds a tour",
  stuck: "it gets stuck, though there is a tour",
  stopped: "it was stopped, though there is a tour",
  hopeless: "no tour starts here",
};

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Writes a count with its noun, as in "1 move" or "1,000 moves".
 * @type {(count: number, noun: string) => string}
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Puts a tour's measures in a sentence, or in none if it has no measures.
 * @type {(measures?: import("./api.js").Measures) => string}
 */
export const measured = (measures) =>
  measures
    ? `It has ${counted(measures.turns, "turn")} and ${counted(measures.crossings, "crossing")}. Its angles: ${measures.acute} acute, ${measures.right} right and ${measures.obtuse} obtuse.`
    : "";

/**
 * Joins items as in "a, b and c".
 * @type {(items: string[]) => string}
 */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
