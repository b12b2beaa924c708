/**
 * @file The *shelf*: the work that outlasts its tab. Each game, puzzle or design is one *piece* with an id,
 * under a key of its own, so that tabs which work on different pieces never write over each other.
 */

import { MODES } from "../modes.js";
import { keyOf, keysFrom, read, remove, write } from "./storage.js";

/**
 * @import {ModeName} from "../modes.js"
 * @typedef {{id: string, work: any}} Version A piece of work, as it was at some moment.
 * @typedef {Version & {time: number}} Shelved
 */

/** How many pieces are kept for each mode. Past that, the one that was left longest ago goes. */
const KEPT_PIECES = 30;

export const newId = () => Math.random().toString(36).slice(2);

/** @type {(mode: ModeName, id: string) => Shelved | undefined} */
export function shelved(mode, id) {
  const piece = read("localStorage", keyOf(mode, id));
  return piece && { id, time: piece.time, work: { ...MODES[mode].INITIAL, ...piece.work } };
}

/**
 * Returns a mode's pieces, the latest first.
 * @type {(mode: ModeName) => Shelved[]}
 */
export function shelfOf(mode) {
  const prefix = keyOf(mode, "");
  const pieces = keysFrom("localStorage", prefix).flatMap(
    (key) => shelved(mode, key.slice(prefix.length)) ?? [],
  );
  return pieces.sort((a, b) => b.time - a.time);
}

/**
 * Stores a piece as its mode's latest, and returns whether the browser took it.
 * @type {(mode: ModeName, version: Version) => boolean}
 */
export function shelve(mode, { id, work }) {
  const others = shelfOf(mode).filter((piece) => piece.id !== id);
  const time = Math.max(Date.now(), (others[0]?.time ?? 0) + 1);
  if (!write("localStorage", keyOf(mode, id), { time, work })) return false;
  for (const old of others.slice(KEPT_PIECES - 1)) remove("localStorage", keyOf(mode, old.id));
  return true;
}
