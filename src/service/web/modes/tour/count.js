/** @file Counts the tours of the board in the Tour mode. */

import { Problem, ask } from "../../api.js";
import { played } from "../../puzzle.js";

/**
 * @import {View} from "../../view.js"
 * @import {Work} from "../tour.js"
 */

/**
 * Returns the words of a count, or of why there is none. `body` is the request for it.
 * @type {(work: Work, body: Record<string, unknown>, signal: AbortSignal) => Promise<Partial<View>>}
 */
export async function counting(work, body, signal) {
  try {
    return { detail: inWords(work, await ask("count", body, signal)) };
  } catch (error) {
    if (!(error instanceof Problem && ["too_large", "timeout"].includes(error.details.code))) throw error;
    const size = { width: Math.min(work.width, 6), height: Math.min(work.height, 6) };
    const isSmaller = size.width < work.width || size.height < work.height;
    return {
      detail: "There are too many tours to count here. Small or narrow boards can be counted.",
      actions: isSmaller
        ? [{ label: `Count on ${size.width}×${size.height}`, edit: { ...size, shown: "count" } }]
        : [],
    };
  }
}

/** @type {(work: Work, counted: {count: string, cycles?: string}) => string} */
function inWords(work, { count, cycles }) {
  if (count === "1") return "It is the only one.";
  const number = (/** @type {string} */ digits) => BigInt(digits).toLocaleString("en");
  const start = played(work)[0] ?? Object.keys(work.clues).find((square) => work.clues[square] === 1);
  const which = work.prefix.length > 1 ? "that begin with these moves" : start ? `from ${start}` : "in all";
  const isReversible =
    !start && !work.end && Object.keys(work.clues).length === 0 && work.waypoints.length < 2;
  const how = isReversible ? ", counting each start and direction" : "";
  const asCycles = cycles ? ` Without a start or a direction, that is ${number(cycles)}.` : "";
  return `There are ${number(count)} ${which}${how}.${asCycles}`;
}
