/**
 * @file One history for every change. The buttons, the keys and the browser's Back all move along it.
 *
 * A step holds only the work of the mode that it shows, and a mode's work is that of its latest step. So no
 * step can change what is not on the screen.
 *
 * Browsers keep only some fifty entries, so the steps are kept here, and an entry only tells by its
 * number which way the browser went.
 */

import { fromLink, toLink } from "./link.js";
import { MODES, MODE_NAMES } from "./modes.js";

/** @import {ModeName, Step} from "./modes.js" */

/** So many steps can still be undone after a reload. */
const SAVED_STEPS = 30;
/** The tab's storage is shared by all services of one origin, and by all their releases. */
const KEY = `steps 1 ${location.pathname}`;

/** @type {(step?: Step) => boolean} */
const hasThisAddress = (step) =>
  step !== undefined && toLink(step) === (location.search || "?") + location.hash;

export class History {
  /** @type {Step[]} */
  #steps = [];
  #at = -1;
  /** The steps before this one only hold the work of other modes, and can't be gone back to. */
  #first = 0;
  #entry = Number(history.state) || 0;
  #onMove;

  /** @param {(notice: string) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    addEventListener("popstate", () => this.#followBrowser());
  }

  /** Goes on where this tab left off, unless the address says otherwise. */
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

  /** @param {ModeName} mode */
  workOf(mode, at = this.#at) {
    return this.#steps.slice(0, at + 1).findLast((step) => step.mode === mode)?.work ?? MODES[mode].FIRST;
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
    // Undo leaves entries behind that stand for no step. Back passes over them.
    const isLeftBehind = to < this.#first && nearest === this.#at;
    this.#go(nearest);
    if (isLeftBehind) history.go(-this.#entry - 1);
  }

  /** Back and Forward from another page come to a step that is known, if it is the nearest with this address. */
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

  /** @param {number} depth How many steps to save on each side of this one. */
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
