/** @file Takes over the work that release 0.3.0 left in this tab, as one list of all modes' steps. */

import { MODES, MODE_NAMES } from "../modes.js";
import { isSame } from "../view.js";
import { newId, shelve } from "./shelf.js";
import { keyOf, read, remove, write } from "./storage.js";

/** @import {Step} from "../modes.js" */

export function migrate() {
  const key = `steps 1 ${location.pathname}`;
  /** @type {{steps: Step[], at: number} | undefined} */
  const saved = read("sessionStorage", key);
  if (!saved) return;
  remove("sessionStorage", key);
  for (const mode of MODE_NAMES) {
    const id = newId();
    const versions = (/** @type {Step[]} */ steps) =>
      steps.filter((step) => step.mode === mode).map(({ work }) => ({ id, work }));
    const past = versions(saved.steps.slice(0, saved.at + 1));
    const now = past.at(-1);
    write("sessionStorage", keyOf(mode), { all: versions(saved.steps), at: Math.max(past.length - 1, 0) });
    if (now && !isSame(now.work, MODES[mode].INITIAL)) shelve(mode, now);
  }
}
