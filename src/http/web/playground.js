/** @file Ties the page together: each control makes a change, and each change gets a view from its mode. */

import { Problem } from "./api.js";
import { listen } from "./board.js";
import { element, field, make } from "./dom.js";
import { History } from "./history.js";
import { fromLink, sideOf, toLink } from "./link.js";
import * as check from "./modes/check.js";
import * as learn from "./modes/learn.js";
import * as numbers from "./modes/numbers.js";
import * as play from "./modes/play.js";
import * as tour from "./modes/tour.js";
import { MAX_SIDE, PIECES, tourLength } from "./puzzle.js";
import { SETTINGS, notify, showSettings, showView } from "./screen.js";
import { copy, curlLine, download } from "./share.js";
import { BARE, TOOLS, mended } from "./state.js";

/**
 * @import {Square} from "./puzzle.js"
 * @import {ModeName, State} from "./state.js"
 * @import {Mode, View} from "./view.js"
 */

/** @type {Record<ModeName, Mode>} */
const MODES = { tour, play, numbers, check, learn };

const opened = fromLink(location);
const past = new History(opened.state, refresh);
/** @type {View} */
let view = { headline: "" };
/** Aborted when the work that it belongs to is no longer wanted. */
let current = new AbortController();
/** The first square of a wall that is being drawn. */
let wallFrom = "";

/** @type {(wanted: Partial<State>) => void} Every change goes through here, and so can be undone. */
function change(wanted) {
  const { state, lost } = mended({ ...past.now, ...wanted });
  if (toLink(state) !== toLink(past.now) || state.text !== past.now.text) past.push(state);
  if (lost.length > 0) notify(`This left out ${lost.join(", ")}. Undo brings it all back.`);
}

function refresh() {
  const state = past.now;
  wallFrom = "";
  notify("");
  showSettings(state);
  element("undo").setAttribute("aria-disabled", `${!past.canUndo}`);
  element("redo").setAttribute("aria-disabled", `${!past.canRedo}`);
  element("curl").textContent = curlLine(...MODES[state.mode].request(state));
  // The next number to write is the first that is missing, from the last one written on.
  const used = new Set(Object.values({ ...state.clues, ...state.entries }));
  const missing = Array.from({ length: tourLength(state) }, (_, i) => i + 1).filter(
    (step) => !used.has(step),
  );
  field("step").value = `${missing.find((step) => step >= field("step").valueAsNumber) ?? missing[0] ?? 1}`;
  inquire("");
}

/** @type {(next: View, retry?: () => void) => void} */
function show(next, retry) {
  view = next;
  const actions = (view.actions ?? []).map(({ label, change: wanted, question = "" }) => ({
    label,
    run: () => (wanted ? change(wanted) : inquire(question)),
  }));
  showView(past.now, view, retry ? [{ label: "Try again", run: retry }] : actions);
}

/** @type {(work: (dropped: AbortSignal) => Promise<void>) => Promise<void>} Drops the work before it, so a late reply shows nothing. */
async function attempt(work) {
  current.abort();
  const { signal } = (current = new AbortController());
  try {
    await work(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem)) throw error;
    const { code } = error.details;
    const isPassing = ["no_answer", "overloaded", "timeout", "internal"].includes(code);
    const headline = isPassing ? "No answer" : code === "no_tour" ? "No tour exists" : "That can't be done";
    show(
      { ...view, headline, detail: error.message, tone: "bad", actions: [] },
      isPassing ? () => attempt(work) : undefined,
    );
  }
}

/** @param {string} question */
function inquire(question) {
  attempt(async (dropped) => {
    for await (const next of MODES[past.now.mode].show(past.now, question, dropped))
      if (!dropped.aborted) show(next);
  });
}

/** @type {(headline: string, work: (dropped: AbortSignal) => Promise<Partial<State> | void>) => void} Work beside the mode's own. */
function errand(headline, work) {
  attempt(async (dropped) => {
    show({ ...view, headline, detail: "", tone: "waiting", actions: [] });
    const wanted = await work(dropped);
    if (dropped.aborted) return;
    if (wanted) change(wanted);
    if (!dropped.aborted) inquire("");
  });
}

/** @param {Square} square */
function choose(square) {
  const [state, step] = [past.now, field("step").valueAsNumber];
  const tool =
    state.mode === "learn" ? "start" : field(`${state.mode === "numbers" ? "numbers" : "tour"}-tool`).value;
  /** @type {Partial<State> | string | undefined} */
  let wanted;
  if (state.mode === "play") {
    wanted = play.choose(state, square, view.path ?? []);
  } else if (tool !== "block" && state.blocked.includes(square)) {
    wanted = `${square} is blocked.`;
  } else if (
    ["entry", "clue"].includes(tool) &&
    !(Number.isInteger(step) && step >= 1 && step <= tourLength(state))
  ) {
    wanted = `The numbers go from 1 to ${tourLength(state)}.`;
  } else if (tool === "wall" && !wallFrom) {
    wallFrom = square;
    showView(state, { ...view, marks: [["chosen", [square]]], film: undefined }, []);
    return notify(`Now choose a square one move from ${square}.`);
  } else {
    wanted =
      tool === "entry"
        ? numbers.enter(state, square, step)
        : TOOLS[tool]?.(state, square, { step, wallFrom });
    if (wallFrom) show(view);
    wallFrom = "";
  }
  if (typeof wanted === "string") notify(wanted);
  else if (wanted) change(wanted);
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  undo: () => past.undo(),
  redo: () => past.redo(),
  hint: () => inquire("hint"),
  finish: () => change({ finished: true }),
  restart: () => change({ prefix: [], entries: {}, finished: false }),
  generate: () =>
    errand("Making a puzzle…", (dropped) => numbers.generate(past.now, field("difficulty").value, dropped)),
  shuffle: () => change({ seed: `${Math.floor(Math.random() * 1e6)}` }),
  clear: () => change(BARE),
  verify: () => change({ text: field("text").value }),
  copy: async () => notify(await copy(element("curl"))),
  print: () => print(),
};
for (const [id, press] of Object.entries(BUTTONS)) element(id).addEventListener("click", press);

for (const format of ["svg", "png", "csv", "json"]) {
  element(format).addEventListener("click", () => {
    const [route, request] = MODES[past.now.mode][format === "json" ? "request" : "picture"](past.now);
    errand("Preparing the file…", (dropped) => download(route, request, format, dropped));
  });
}

for (const name of SETTINGS) {
  field(name).addEventListener("change", () => {
    const value = name === "width" || name === "height" ? sideOf(field(name).value) : field(name).value;
    if (value !== undefined) return change({ [name]: value });
    notify(
      `The ${name} may be 1 to ${MAX_SIDE} here, not “${field(name).value}”. The service itself takes far larger boards.`,
    );
    showSettings(past.now);
  });
}
field("closed").addEventListener("change", () => change({ closed: field("closed").checked }));
for (const mode of /** @type {ModeName[]} */ (Object.keys(MODES)))
  element(`mode-${mode}`).addEventListener("change", () => change({ mode }));

addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text]");
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) past.redo();
  else past.undo();
});

element("piece").append(...Object.keys(PIECES).map((name) => make("option", {}, name)));
listen(choose);
refresh();
if (opened.faults.length > 0)
  notify(`This link has faults, so these were left out: ${opened.faults.join("; ")}.`);
