/** @file Questions to the service, with a time limit. */

/**
 * @import {Place} from "./puzzle.js"
 * @typedef {Place & {step: number}} Clue
 * @typedef {{moves: Place[], closed: boolean}} Tour
 * @typedef {{split?: unknown, weights?: (number | null)[][], start?: number, end?: number}} ProofStep
 * @typedef {{code: string, detail: string, reason?: string, squares?: Place[], proof?: ProofStep[]}} Details
 * @typedef {object} Replies
 * @property {Tour} tour
 * @property {Tour & {missed: Place[], bound: number, optimal: boolean}} longest
 * @property {{winning: Place[], solved: boolean, undo: number | null}} hint
 * @property {{count: string}} count
 * @property {{solutions: string, difficulty?: string, conflict?: Clue[], next?: Clue & {detail: string}}} rate
 * @property {{puzzle: {clues: Clue[]}}} generate
 * @property {{result: string, placements: number, events: Clue[]}} trace
 * @property {{valid: boolean, closed?: boolean, blocked?: number, fault?: {detail: string}, read_as: {notation: string, count_from: number, width: number, height: number}}} verify
 */

/** A little longer than the service's own. */
const TIME_LIMIT_MS = 12_000;

/** The service's refusal, or the lack of an answer. */
export class Problem extends Error {
  /** @param {Details} details */
  constructor(details) {
    super(inChess(details.detail));
    this.details = details;
  }
}

/** @type {(detail: string) => string} To a request that names no square, the service gives both ways of naming one. */
export const inChess = (detail) => detail.replace(/([a-z]\d+) \(\d+,\d+\)/g, "$1");

/** @type {(route: string, request: object, dropped: AbortSignal) => Promise<Blob>} */
export async function fetchFile(route, request, dropped) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), TIME_LIMIT_MS);
  try {
    const response = await fetch(route, {
      method: "POST",
      body: JSON.stringify(request),
      signal: AbortSignal.any([dropped, late.signal]),
    });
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

/** @type {<Route extends keyof Replies>(route: Route, request: object, dropped: AbortSignal) => Promise<Replies[Route]>} */
export const ask = async (route, request, dropped) =>
  JSON.parse(await (await fetchFile(route, request, dropped)).text());
