/**
 * @file The undo history. Undo, Redo, their shortcuts and the browser's Back and Forward all move along it.
 *
 * Each *step* of the history holds one mode's name and that mode's work (see view.js). A mode's current work
 * is that of its latest step, so undoing a step never changes another mode's work.
 *
 * Browsers keep only about fifty history entries, so the steps are stored here. A browser entry holds only a
 * serial number, which tells how far Back or Forward has moved.
 */

import { fromLink, toLink } from "./link.js";
import { MODES, MODE_NAMES } from "./modes.js";

/** @import {ModeName, Step} from "./modes.js" */

/** How many steps on each side of the current one survive a reload. */
const SAVED_STEPS = 30;
/**
 * The storage key. It has a format version and the path, since all services and releases on one origin share
 * the tab's storage.
 */
const KEY = `steps 1 ${location.pathname}`;

/** @type {(step?: Step) => boolean} */
const hasThisAddress = (step) =>
  step !== undefined && toLink(step) === (location.search || "?") + location.hash;

export class History {
  /** @type {Step[]} */
  #steps = [];
  #at = -1;
  /** The index of the earliest step that Undo can reach. Steps before it only preserve each mode's work. */
  #first = 0;
  /** The serial number of the browser's current history entry. */
  #entry = Number(history.state) || 0;
  #onMove;

  /** @param {(notice: string) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    addEventListener("popstate", () => this.#followBrowser());
  }

  /** Restores this tab's saved history, and goes to the step that the address describes. */
  open() {
    try {
      const saved = sessionStorage.getItem(KEY);
      if (saved) ({ steps: this.#steps, at: this.#at, first: this.#first } = JSON.parse(saved));
    } catch {
      // Without storage, there is still the address.
    }
    if (hasThisAddress(this.now)) this.#go(this.#at);
    else if (history.state === null || !this.#returnToAddress()) this.#readAddress();
  }

  get now() {
    return /** @type {Step} */ (this.#steps[this.#at]);
  }

  get canUndo() {
    return this.#at > this.#first;
  }

  get canRedo() {
    return this.#at + 1 < this.#steps.length;
  }

  /**
   * Returns a mode's latest work as of step `at`, or its initial work if it has no step.
   * @param {ModeName} mode
   */
  workOf(mode, at = this.#at) {
    return this.#steps.slice(0, at + 1).findLast((step) => step.mode === mode)?.work ?? MODES[mode].INITIAL;
  }

  /** @param {Step} step */
  push(step, notice = "") {
    this.#steps.splice(this.#at + 1, Infinity, step);
    history.pushState(++this.#entry, "");
    this.#go(this.#at + 1, notice);
  }

  undo() {
    if (this.canUndo) this.#go(this.#at - 1);
  }

  redo() {
    if (this.canRedo) this.#go(this.#at + 1);
  }

  #followBrowser() {
    if (history.state === null) {
      this.#entry++;
      return this.#readAddress();
    }
    const to = this.#at + history.state - this.#entry;
    this.#entry = history.state;
    const nearest = Math.min(Math.max(to, this.#first), this.#steps.length - 1);
    // Undo leaves browser entries that match no step, so Back skips them and leaves the page.
    const isLeftBehind = to < this.#first && nearest === this.#at;
    this.#go(nearest);
    if (isLeftBehind) history.go(-this.#entry - 1);
  }

  /**
   * Goes to the nearest saved step that has the current address, and returns whether there is one. This
   * serves Back and Forward from another page.
   */
  #returnToAddress() {
    const known = [...this.#steps.keys()].filter(
      (at) => at >= this.#first && hasThisAddress(this.#steps[at]),
    );
    const [nearest] = known.sort((a, b) => Math.abs(a - this.#at) - Math.abs(b - this.#at));
    if (nearest !== undefined) this.#go(nearest);
    return nearest !== undefined;
  }

  #readAddress() {
    /** @type {string[]} */
    const faults = [];
    this.#steps.splice(this.#at + 1, Infinity, fromLink(location, faults));
    const notice =
      faults.length > 0 ? `This link has faults, so these were left out: ${faults.join("; ")}.` : "";
    this.#go(this.#at + 1, notice);
  }

  /** @param {number} to */
  #go(to, notice = "") {
    this.#at = to;
    history.replaceState(this.#entry, "", toLink(this.now));
    const isSaved = this.#save(SAVED_STEPS) || this.#save(0);
    this.#onMove(
      notice ||
        (isSaved ? "" : "The browser won't store this, so a reload keeps only what is in the address."),
    );
  }

  /**
   * Saves the current step and `depth` steps on each side of it. Returns whether the browser stored them.
   * @param {number} depth
   */
  #save(depth) {
    const from = Math.max(this.#first, this.#at - depth);
    const others = MODE_NAMES.map((mode) => ({ mode, work: this.workOf(mode, from) }));
    const steps = [...others, ...this.#steps.slice(from, this.#at + depth + 1)];
    try {
      sessionStorage.setItem(
        KEY,
        JSON.stringify({ steps, at: others.length + this.#at - from, first: others.length }),
      );
      return true;
    } catch {
      return false;
    }
  }
}
