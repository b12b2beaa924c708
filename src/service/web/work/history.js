/**
 * @file The mode on screen, and each mode's work (see view.js). Undo, Redo and the browser's Back and Forward
 * move among the versions of the mode on screen, and never touch another mode's.
 */

import { MODES, MODE_NAMES } from "../modes.js";
import { listed } from "../view.js";
import { currentEntry, onTravel, setAddress } from "./address.js";
import { fromLink, hasWork, modeOf, toLink } from "./link.js";
import { migrate } from "./migration.js";
import { shelfOf } from "./shelf.js";
import { keyOf, read, write } from "./storage.js";
import { Versions } from "./versions.js";

/**
 * @import {ModeName} from "../modes.js"
 * @import {Entry} from "./address.js"
 */

export class History {
  #versions;
  /** @type {ModeName} */
  #mode = "tour";
  #onMove;

  /** @param {(notice: string) => void} onMove */
  constructor(onMove) {
    migrate();
    const all = MODE_NAMES.map((mode) => [mode, new Versions(mode)]);
    this.#versions = /** @type {Record<ModeName, Versions>} */ (Object.fromEntries(all));
    this.#onMove = onMove;
    onTravel((entry, distance) => this.#followBrowser(entry, distance));
  }

  /** Shows what the page was loaded for: this tab's work after a reload, and else what the address says. */
  open() {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    /** @type {ModeName | undefined} */
    const last = read("sessionStorage", keyOf("mode"));
    // The address may lag behind the work, so a reload does not rely on it.
    if (navigation?.type === "reload" && last && this.#versions[last]?.isRestored) this.#show(last, false);
    else this.#readAddress();
  }

  get now() {
    return { mode: this.#mode, ...this.#versions[this.#mode].now };
  }

  get canUndo() {
    return this.#versions[this.#mode].canUndo;
  }

  get canRedo() {
    return this.#versions[this.#mode].canRedo;
  }

  /** @param {ModeName} mode */
  workOf(mode) {
    return this.#versions[mode].now.work;
  }

  /** @param {ModeName} mode */
  switchTo(mode) {
    this.#versions[mode].visit(this.workOf(mode));
    this.#show(mode, true);
  }

  /**
   * Shows a new version of a mode's work. With an `id`, it is of that piece and not of the current one.
   * @type {(step: {mode: ModeName, work: any, id?: string}, notice?: string) => void}
   */
  push({ mode, work, id }, notice = "") {
    this.#versions[mode].add(work, id);
    this.#show(mode, true, notice);
  }

  /** @type {(work: any, notice?: string) => void} */
  amend(work, notice = "") {
    this.#versions[this.#mode].amend(work);
    this.#show(this.#mode, false, notice);
  }

  /** @param {number} by -1 to undo, and 1 to redo. */
  move(by) {
    this.#versions[this.#mode].move(by);
    this.#show(this.#mode, false);
  }

  /** @type {(entry: Entry | undefined, distance: number) => void} */
  #followBrowser(entry, distance) {
    if (!entry) return this.#readAddress();
    if (entry.mode !== this.#mode) return this.#show(entry.mode, false);
    // Undo leaves entries behind that match no version, and Back skips those.
    const isLeftBehind = distance < 0 && !this.canUndo;
    this.move(distance);
    if (isLeftBehind) history.back();
  }

  #readAddress() {
    const mode = modeOf(location.hash);
    const address = (location.search || "?") + location.hash;
    const isReturn = history.state !== null;
    const distance = this.#versions[mode].distanceTo((work) => toLink({ mode, work }) === address);
    if (isReturn && this.#versions[mode].isRestored && distance !== undefined) {
      this.#versions[mode].move(distance);
      return this.#show(mode, false);
    }
    if (!currentEntry() && !hasWork(location.search)) {
      const resumed = location.hash ? mode : lastUsedMode();
      this.#versions[resumed].visit(this.workOf(resumed));
      return this.#show(resumed, false);
    }
    const { steps, faults } = fromLink(location);
    for (const step of steps) this.#versions[step.mode].visit(step.work);
    const others = steps.slice(1).map((step) => MODES[step.mode].TITLE);
    const notices = [
      faults.length > 0 && `This link has faults, so these were left out: ${faults.join("; ")}.`,
      others.length > 0 && `This link also has work for ${listed(others)}.`,
    ];
    this.#show(mode, false, notices.filter(Boolean).join(" "));
  }

  /** @type {(mode: ModeName, isNewEntry: boolean, notice?: string) => void} */
  #show(mode, isNewEntry, notice = "") {
    this.#mode = mode;
    write("sessionStorage", keyOf("mode"), mode);
    setAddress(toLink(this.now), mode, isNewEntry);
    const warning = this.#versions[mode].isStored
      ? ""
      : "The browser won't store this, so only the address keeps it.";
    this.#onMove(`${notice} ${warning}`.trim());
  }
}

function lastUsedMode() {
  const time = (/** @type {ModeName} */ mode) => shelfOf(mode)[0]?.time ?? 0;
  return MODE_NAMES.reduce((latest, mode) => (time(mode) > time(latest) ? mode : latest));
}
