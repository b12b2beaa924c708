/** @file The modes, by the names that addresses have for them. */

import * as check from "./modes/check.js";
import * as learn from "./modes/learn.js";
import * as play from "./modes/play.js";
import * as puzzles from "./modes/puzzles.js";
import * as tour from "./modes/tour.js";

/**
 * @typedef {keyof typeof MODES} ModeName
 * @typedef {{mode: ModeName, work: any}} Step What is on the screen: one mode, and its work.
 */

/** @type {Record<"tour" | "play" | "numbers" | "check" | "learn", import("./view.js").Mode<any>>} */
export const MODES = { tour, play, numbers: puzzles, check, learn };

export const MODE_NAMES = /** @type {ModeName[]} */ (Object.keys(MODES));
