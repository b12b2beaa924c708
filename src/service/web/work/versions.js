/**
 * @file One mode's work in this tab, with the earlier and later versions that Undo and Redo reach.
 *
 * The versions are kept in the tab's own storage, for a reload. The current one also goes on the shelf.
 */

import { MODES } from "../modes.js";
import { isSame } from "../view.js";
import { newId, shelfOf, shelve, shelved } from "./shelf.js";
import { keyOf, read, remove, write } from "./storage.js";

/**
 * @import {ModeName} from "../modes.js"
 * @import {Version} from "./shelf.js"
 */

/** How many versions on each side of the current one survive a reload. */
const SAVED_VERSIONS = 30;

export class Versions {
  #mode;
  /** @type {Version[]} */
  #all;
  #at;
  /** Whether this tab had the mode open before the page was loaded. */
  isRestored;
  /** Whether the browser took the current version. */
  isStored = true;

  /**
   * Takes up the mode where this tab left it, or else with its latest piece on the shelf.
   * @param {ModeName} mode
   */
  constructor(mode) {
    /** @type {{all: Version[], at: number} | undefined} */
    const saved = read("sessionStorage", keyOf(mode));
    this.#mode = mode;
    this.#all = (saved?.all ?? shelfOf(mode).slice(0, 1)).map(({ id, work }) => ({
      id,
      work: { ...MODES[mode].INITIAL, ...work },
    }));
    this.#at = saved?.at ?? 0;
    this.isRestored = saved !== undefined;
  }

  get now() {
    return this.#all[this.#at] ?? { id: "", work: MODES[this.#mode].INITIAL };
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at + 1 < this.#all.length;
  }

  /**
   * Adds an edit of the current piece, or with an `id` turns to another piece.
   * @type {(work: any, id?: string) => void}
   */
  add(work, id) {
    if (this.#all.length === 0) this.#all.push({ ...this.now, id: newId() });
    // This comes first, while the version that is on the shelf may still be among those that Redo reaches.
    this.#separate();
    this.#all.splice(this.#at + 1, Infinity, { id: id ?? this.now.id, work });
    this.#at++;
    this.#store(true);
  }

  /**
   * Adds the work of a link. It is a piece of its own, and stays off the shelf until it is edited.
   * @param {any} work
   */
  visit(work) {
    if (!isSame(work, this.now.work)) {
      const id = shelfOf(this.#mode).find((piece) => isSame(piece.work, work))?.id ?? newId();
      this.#all.splice(this.#at + 1, Infinity, { id, work });
      this.#at = this.#all.length - 1;
    }
    this.#store(false);
  }

  /**
   * Replaces the current version, as each further key does in a box. If that restores the version before,
   * no trace is left.
   * @param {any} work
   */
  amend(work) {
    this.#separate();
    this.#all[this.#at] = { id: this.now.id, work };
    if (isSame(work, this.#all[this.#at - 1]?.work)) this.#all.length = this.#at--;
    this.#store(true);
  }

  /**
   * Moves `by` versions forwards, or backwards if it is negative, as far as there are any.
   * @param {number} by
   */
  move(by) {
    this.#at = Math.max(Math.min(this.#at + by, this.#all.length - 1), 0);
    const isShelved = shelved(this.#mode, this.now.id) !== undefined;
    this.#separate();
    this.#store(isShelved);
  }

  /**
   * Returns how far the nearest version is whose work passes `test`.
   * @type {(test: (work: any) => boolean) => number | undefined}
   */
  distanceTo(test) {
    const distances = this.#all.flatMap(({ work }, at) => (test(work) ? [at - this.#at] : []));
    return distances.sort((a, b) => Math.abs(a) - Math.abs(b))[0];
  }

  /** @param {boolean} shelves */
  #store(shelves) {
    this.isStored = !shelves || shelve(this.#mode, this.now);
    this.#saveInTab();
  }

  /** Gives the current piece a new id if another tab has changed it, so that both survive. */
  #separate() {
    const { id } = this.now;
    const theirs = shelved(this.#mode, id);
    const ours = this.#all.filter((version) => version.id === id);
    if (!theirs || ours.some(({ work }) => isSame(work, theirs.work))) return;
    const own = newId();
    for (const version of ours) version.id = own;
  }

  #saveInTab() {
    const save = (/** @type {number} */ depth) => {
      const from = Math.max(this.#at - depth, 0);
      const all = this.#all.slice(from, this.#at + depth + 1);
      return write("sessionStorage", keyOf(this.#mode), { all, at: this.#at - from });
    };
    if (save(SAVED_VERSIONS) || save(0)) return;
    // A reload must not bring back an older version as if it were this one.
    remove("sessionStorage", keyOf(this.#mode));
    this.isStored = false;
  }
}
