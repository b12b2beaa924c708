/** @file Shows the views that a mode yields for its work, and drops them as soon as the work changes. */

import { Problem } from "./api.js";
import { MODES } from "./modes.js";
import { inPageWords } from "./refusals.js";
import { onScreen, showView } from "./screen.js";

/**
 * @import {Step} from "./modes.js"
 * @import {Action} from "./view.js"
 */

/** While a text is being typed, the service is asked only after this long without a key. */
const TYPING_PAUSE_MS = 250;

export class Answer {
  #current = new AbortController();
  /** Resolves when the last view is shown, to whether that is an answer. */
  #ended = Promise.resolve(false);
  #act;
  /** Whether the service gave no answer, so that asking again may help. */
  hasFailed = false;

  /** @param {(action: Action) => void} act Handles the buttons under the verdict. */
  constructor(act) {
    this.#act = act;
  }

  /** A signal that is aborted when the work changes. */
  get signal() {
    return this.#current.signal;
  }

  /** @type {(step: Step, isTyped: boolean) => void} */
  seek(step, isTyped) {
    this.#ended = this.#showViews(step, isTyped, this.#restart());
  }

  /**
   * Shows the bare board, while a control holds something that can't be asked.
   * @type {(step: Step, headline: string) => void}
   */
  withhold(step, headline) {
    this.#restart();
    this.#ended = Promise.resolve(false);
    showView(step, { headline }, this.#act);
  }

  /** Waits for the last view of whatever work is on screen by then. Returns whether that is an answer. */
  async final() {
    for (;;) {
      const ended = this.#ended;
      const isAnswer = await ended;
      if (ended === this.#ended) return isAnswer;
    }
  }

  #restart() {
    this.#current.abort();
    this.#current = new AbortController();
    this.hasFailed = false;
    return this.signal;
  }

  /** @type {(step: Step, isTyped: boolean, signal: AbortSignal) => Promise<boolean>} */
  async #showViews(step, isTyped, signal) {
    const pause = isTyped && new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    try {
      for await (const view of MODES[step.mode].show(step.work, signal)) {
        if (signal.aborted) break;
        showView(step, view, this.#act);
        await pause;
      }
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!signal.aborted) this.#showProblem(step, error);
      return false;
    }
  }

  /** @type {(step: Step, problem: Problem) => void} */
  #showProblem(step, problem) {
    const { code } = problem.details;
    const isTemporary = ["no_answer", "overloaded", "internal"].includes(code);
    this.hasFailed = isTemporary || code === "timeout";
    const headline = this.hasFailed ? "No answer" : "That can't be done";
    const actions = isTemporary ? [{ label: "Try again" }] : [];
    const view = { ...onScreen(), headline, detail: inPageWords(problem), advice: "", actions };
    showView(step, { ...view, tone: "bad" }, this.#act);
  }
}
