/**
 * @file Sends requests to the service, with a time limit and a cache.
 */

/**
 * @import {Place, Size} from "./puzzle.js"
 * @import {Request} from "./view.js"
 * @typedef {Place & {step: number}} Clue
 * @typedef {Record<"turns" | "crossings" | "acute" | "right" | "obtuse", number>} Measures
 * @typedef {{moves: Place[], closed: boolean, measures?: Measures, optimal?: boolean}} Tour
 * @typedef {{split?: unknown, weights?: (number | null)[][], start?: number, end?: number}} ProofStep
 * @typedef {{code: string, detail: string, field?: string, cause?: string, change?: string[], reason?: string, squares?: Place[], proof?: ProofStep[]}} Details
 * @typedef {Size & {piece?: string, wrap?: string, closed?: boolean, start?: Place, end?: Place, blocked?: Place[], walls?: [Place, Place][], waypoints?: Place[], clues?: Clue[]}} SentPuzzle
 * @typedef {{detail: string, squares: Place[]}} Reason
 * @typedef {Reason & Clue & {chain?: Clue[], other_chains?: Clue[][]}} NextStep
 * @typedef {Reason & {move: Place[], supposed?: Place[][]}} NextMove
 * @typedef {{solutions: string, boards: (number | null)[][][], difficulty?: string, conflict?: Clue[], next?: NextStep, next_move?: NextMove, steps?: NextMove[], puzzle: SentPuzzle, read_as?: {walls?: number}}} Rating
 * @typedef {{result: string, placements: number}} Run
 * @typedef {Size & {notation: string, count_from: number, lines: number[], skipped: number[]}} Reading
 * @typedef {object} Replies
 * @property {Tour} tour
 * @property {Tour} best
 * @property {Tour & {missed: Place[], bound: number, optimal: boolean}} longest
 * @property {{winning: Place[], solved: boolean, undo: number | null}} hint
 * @property {{count: string, cycles?: string}} count
 * @property {Rating} rate
 * @property {{puzzle: SentPuzzle, difficulty: string}} generate
 * @property {Run & {moves: Place[], events: Clue[], starts: (Run & Place & {has_tour: boolean})[]}} trace
 * @property {{valid: boolean, closed?: boolean, blocked?: number, measures?: Measures, tours?: number, different?: number, tour?: number, fault?: {code: string, detail: string, step: number, square: Place}, read_as?: Reading}} verify
 */

/** A little longer than the service's default timeout, so that its 504 arrives first. */
const TIME_LIMIT_MS = 12_000;
/** How many replies are cached. The same request always gets the same reply. */
const KEPT_REPLIES = 20;

/** An error reply from the service, or a failure to reach it. refusals.js puts it in the page's words. */
export class Problem extends Error {
  /** @param {Details} details */
  constructor(details) {
    super(details.cause ?? details.detail);
    this.details = details;
  }
}

/** @type {Map<string, Blob>} */
const kept = new Map();

/**
 * Returns the reply to a request, from the cache if possible. Throws a `Problem` on failure.
 * @type {(request: Request, signal?: AbortSignal) => Promise<Blob>}
 */
export async function fetchFile({ route, body }, signal) {
  const key = JSON.stringify([route, body]);
  const file = kept.get(key) ?? (await send({ route, body }, signal));
  kept.delete(key);
  kept.set(key, file);
  for (const old of [...kept.keys()].slice(0, -KEPT_REPLIES)) kept.delete(old);
  return file;
}

/** @type {(request: Request, signal?: AbortSignal) => Promise<Blob>} */
async function send({ route, body }, signal) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), TIME_LIMIT_MS);
  try {
    const combined = signal ? AbortSignal.any([signal, late.signal]) : late.signal;
    // The board on screen is labelled as in chess.
    const json = JSON.stringify({ ...body, chess_names: true });
    const response = await fetch(route, { method: "POST", body: json, signal: combined });
    if (response.ok) return await response.blob();
    const details = await response.json();
    throw details.code ? new Problem(details) : new Error("a proxy's own error");
  } catch (error) {
    const detail = late.signal.aborted
      ? `The service did not answer in ${TIME_LIMIT_MS / 1000} seconds.`
      : "The service could not be reached.";
    throw error instanceof Problem ? error : new Problem({ code: "no_answer", detail });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Posts `body` to a route and returns the parsed JSON reply. Throws a `Problem` on failure.
 * @type {<Route extends keyof Replies>(route: Route, body: Request["body"], signal: AbortSignal) => Promise<Replies[Route]>}
 */
export const ask = async (route, body, signal) =>
  JSON.parse(await (await fetchFile({ route, body }, signal)).text());
