/**
 * @file The playground's entry point. It turns each use of a control into an edit of the current mode's work,
 * records the result in the history, and shows the views that the mode yields. view.js defines these terms.
 */

import { Problem } from "./api.js";
import { element, field, make, notify } from "./dom.js";
import { FIELDS } from "./fields.js";
import { History } from "./history.js";
import { listen } from "./input.js";
import { fitsLink, toLink } from "./link.js";
import { MODES, MODE_NAMES } from "./modes.js";
import { PIECES, boardOf } from "./puzzle.js";
import { CONTROLS, onScreen, showControls, showView } from "./screen.js";
import { copy, curlLine, download, saveBoard, saveJson } from "./share.js";
import { listed } from "./view.js";

/**
 * @import {ModeName} from "./modes.js"
 * @import {Action, Edit, View} from "./view.js"
 */

const past = new History(refresh);
/** Aborted whenever the page is refreshed for another step, so that a late reply changes nothing. */
let current = new AbortController();

const mode = () => MODES[past.now.mode];
const isSame = (/** @type {unknown} */ a, /** @type {unknown} */ b) =>
  JSON.stringify(a) === JSON.stringify(b);

/**
 * Applies an edit and records the result in the history. Every edit goes through here, so each can be undone.
 * @param {Edit<any>} edit
 */
function change({ notice = "", ...changed }, name = past.now.mode, before = past.now.work) {
  if (Object.keys(changed).length === 0) return notify(notice);
  /** @type {string[]} */
  const lost = [];
  const work = MODES[name].repair({ ...before, ...MODES[name].TRANSIENT, ...changed }, lost);
  if (lost.length > 0) notice = `${notice} This left out ${listed(lost)}. Undo brings it all back.`.trim();
  if (isSame({ mode: name, work }, past.now)) notify(notice || "That changes nothing.");
  else past.push({ mode: name, work }, notice);
}

/**
 * Switches to the named mode, with a copy of the current board as its work.
 * @param {ModeName} name
 */
function takeBoardTo(name) {
  const { INITIAL } = MODES[name];
  const notice = isSame(past.workOf(name), INITIAL)
    ? ""
    : "This board replaces the one that was here. Undo brings that back.";
  change({ ...boardOf(past.now.work), notice }, name, INITIAL);
}

/**
 * Shows the history's current step: its controls, and then each view that its mode yields.
 * @param {string} notice
 */
async function refresh(notice) {
  current.abort();
  current = new AbortController();
  const signal = current.signal;
  notify(notice);
  showControls(past.now);
  element("undo").setAttribute("aria-disabled", `${!past.canUndo}`);
  element("redo").setAttribute("aria-disabled", `${!past.canRedo}`);
  element("curl").textContent = curlLine(mode().request(past.now.work));
  try {
    for await (const view of mode().show(past.now.work, signal)) {
      if (signal.aborted) return;
      showView(past.now, view, act);
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (!signal.aborted) showProblem(error);
  }
}

/** @param {Problem} problem */
function showProblem({ message, details: { code } }) {
  const mayPass = ["no_answer", "overloaded", "internal"].includes(code);
  const headline = mayPass || code === "timeout" ? "No answer" : "That can't be done";
  const actions = mayPass ? [{ label: "Try again" }] : [];
  showView(past.now, { ...onScreen(), headline, detail: message, tone: "bad", actions }, act);
}

/**
 * Performs the action of a button under the verdict. An action with only a label repeats the request.
 * @param {Action} action
 */
function act({ edit, toMode, save }) {
  if (edit) change(edit);
  else if (toMode) takeBoardTo(/** @type {ModeName} */ (toMode));
  else if (save) notify(saveJson(save.name, save.json));
  else refresh("");
}

/**
 * Runs a side task, such as a download. Its progress and errors appear as notices, and the view stays.
 * @type {(saying: string, work: () => Promise<void>) => Promise<void>}
 */
async function runSideTask(saying, work) {
  notify(saying);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    notify(error.message);
  }
}

/** @param {string} id */
function pressModeButton(id) {
  const signal = current.signal;
  const { disabledReasons = {} } = onScreen();
  if (disabledReasons[id]) return notify(disabledReasons[id]);
  const edit = mode().BUTTONS[id]?.(past.now.work, signal) ?? {};
  if (!(edit instanceof Promise)) return change(edit);
  runSideTask("Just a moment…", async () => {
    await Promise.allSettled([edit]);
    if (signal.aborted) return notify("No puzzle was made, since the page had moved on.");
    change(await edit);
    element("stage").scrollIntoView({ block: "nearest" });
  });
}

/** @type {(format: string, request: View["pictureRequest"], otherwise: string) => void} */
function saveAs(format, request, otherwise) {
  if (request) runSideTask("Preparing the file…", async () => notify(await download(request, format)));
  else notify(otherwise);
}

/** @param {string} format */
function savePicture(format) {
  if (past.now.mode === "check") saveAs(format, onScreen().pictureRequest, "There is no picture to save.");
  else runSideTask("Preparing the file…", async () => notify(await saveBoard(format, onScreen().headline)));
}

/** @type {(work: object, what: string) => Promise<void>} */
async function copyLink(work, what) {
  const step = { mode: past.now.mode, work };
  if (fitsLink(step)) notify(await copy(new URL(toLink(step), location.href).href, what));
  else notify("This text is too long for a link. A reload keeps it all the same.");
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  undo: () => (past.canUndo ? past.undo() : notify("There is nothing to undo.")),
  redo: () => (past.canRedo ? past.redo() : notify("There is nothing to redo.")),
  "copy-link": () => copyLink(past.now.work, "the link"),
  "copy-puzzle": () =>
    copyLink({ ...past.now.work, ...mode().TRANSIENT, ...mode().NO_PROGRESS }, "a link to the puzzle alone"),
  "copy-curl": async () => notify(await copy(element("curl").textContent ?? "", "the curl line")),
  svg: () => savePicture("svg"),
  png: () => savePicture("png"),
  csv: () => saveAs("csv", onScreen().pathRequest, "There is no path on the board to list."),
  json: () => saveAs("json", mode().request(past.now.work), ""),
  print: () => print(),
};
for (const [id, press] of Object.entries(BUTTONS)) element(id).addEventListener("click", press);

for (const id of new Set(MODE_NAMES.flatMap((name) => Object.keys(MODES[name].BUTTONS))))
  element(id).addEventListener("click", () => pressModeButton(id));

for (const name of MODE_NAMES) {
  element(`mode-${name}`).addEventListener("change", () =>
    past.push({ mode: name, work: past.workOf(name) }),
  );
  document.getElementById(`take-${name}`)?.addEventListener("click", () => takeBoardTo(name));
}

for (const control of CONTROLS) {
  control.addEventListener("change", () => {
    // A control that is being hidden may still report its last edit.
    if (!(control.id in past.now.work)) return;
    const text = control.type === "checkbox" ? `${control.checked}` : control.value;
    const value = FIELDS[control.id]?.read(text, past.now.work);
    change(
      value === undefined
        ? { notice: `Here that may be ${FIELDS[control.id]?.expected}, not “${text}”.` }
        : { [control.id]: value },
    );
    showControls(past.now);
  });
}

// A reload must not lose what is still being typed or pasted.
addEventListener("beforeunload", () => {
  const control = CONTROLS.find((control) => control === document.activeElement);
  if (control && control.type !== "checkbox" && control.value !== `${past.now.work[control.id] || ""}`)
    control.dispatchEvent(new Event("change"));
});

addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text]");
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  element(key === "y" || event.shiftKey ? "redo" : "undo").click();
});

field("piece").append(...Object.keys(PIECES).map((name) => make("option", {}, name)));
listen({
  choose: (square) => change(mode().choose?.(past.now.work, square, onScreen()) ?? {}),
  drag(square) {
    const edit = mode().drag?.(past.now.work, square);
    if (edit) change(edit);
  },
  takesNumbers: () => Boolean(mode().type),
  type: (square, number) => change(mode().type?.(past.now.work, square, number) ?? {}),
});
past.open();
