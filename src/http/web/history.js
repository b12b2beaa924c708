/**
 * @file One history for every change. The buttons, the keys and the browser's Back all move along it.
 *
 * Browsers keep only some fifty entries, so the states are kept here, and an entry only tells by
 * its number which way the browser went.
 */

import { fromLink, toLink } from "./link.js";

/** @import {State} from "./state.js" */

export class History {
  #at = 0;
  #entry = Number(history.state) || 0;
  #states;
  #onMove;

  /** @param {State} first @param {() => void} onMove */
  constructor(first, onMove) {
    this.#states = [first];
    this.#onMove = onMove;
    history.replaceState(this.#entry, "");
    addEventListener("popstate", () => {
      const isKnown = history.state !== null;
      const to = this.#at + (isKnown ? Number(history.state) - this.#entry : 0);
      this.#entry = isKnown ? Number(history.state) : this.#entry + 1;
      // An entry from before a reload, or an address that was typed, has only its link.
      if (!isKnown || !this.#states[to]) {
        const { state } = fromLink(location);
        if (to < 0) this.#states.unshift(state);
        else this.#states.splice(this.#at + 1, Infinity, state);
        this.#go(to < 0 ? 0 : this.#at + 1, false);
      } else {
        this.#go(to, false);
      }
    });
  }

  get now() {
    return /** @type {State} */ (this.#states[this.#at]);
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at + 1 < this.#states.length;
  }

  /** @param {State} state */
  push(state) {
    this.#states.splice(this.#at + 1, Infinity, state);
    this.#go(this.#at + 1, true);
  }

  undo() {
    if (this.canUndo) this.#go(this.#at - 1, false);
  }

  redo() {
    if (this.canRedo) this.#go(this.#at + 1, true);
  }

  /** @param {number} to @param {boolean} isNewEntry */
  #go(to, isNewEntry) {
    this.#at = to;
    this.#onMove();
    if (isNewEntry) history.pushState(++this.#entry, "", toLink(this.now));
    else history.replaceState(this.#entry, "", toLink(this.now));
  }
}
