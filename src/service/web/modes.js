/** @file The table of modes, keyed by the name that each has in a URL's hash. */

import * as check from "./modes/check.js";
import * as learn from "./modes/learn.js";
import * as play from "./modes/play.js";
import * as puzzles from "./modes/puzzles.js";
import * as tour from "./modes/tour.js";

/**
 * @typedef {keyof typeof MODES} ModeName
 * @typedef {{mode: ModeName, work: any}} Step One state in the undo history: a mode and its work.
 */

/** @type {Record<"tour" | "play" | "numbers" | "check" | "learn", import("./view.js").Mode<any>>} */
export const MODES = { tour, play, numbers: puzzles, check, learn };

export const MODE_NAMES = /** @type {ModeName[]} */ (Object.keys(MODES));
