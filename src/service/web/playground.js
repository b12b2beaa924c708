/**
 * @file The playground's entry point. It turns each use of a control into an edit of the current mode's work,
 * and records the result in the history. view.js defines these terms.
 */

import { Problem } from "./api.js";
import { Answer } from "./answer.js";
import { element, field, make, notify } from "./dom.js";
import { FIELDS } from "./fields.js";
import { listen } from "./input.js";
import { MODES, MODE_NAMES } from "./modes.js";
import { PIECES, boardOf } from "./puzzle.js";
import { inPageWords, labelOf } from "./refusals.js";
import { CONTROLS, onScreen, showControls, showShelf } from "./screen.js";
import { copy, curlLine, download, saveBoard, saveJson } from "./share.js";
import { isSame, listed } from "./view.js";
import { History } from "./work/history.js";
import { fitsLink, toLink } from "./work/link.js";
import { rememberChoices } from "./work/choices.js";
import { newId, shelfOf, shelved } from "./work/shelf.js";

/**
 * @import {ModeName} from "./modes.js"
 * @import {Action, Edit, View} from "./view.js"
 */

const past = new History(refresh);
const answer = new Answer(act);
const mode = () => MODES[past.now.mode];

/**
 * The box that is being typed in, and the work before its first key. Each key edits that work afresh, so
 * the 1 on the way to a width of 12 loses nothing, and one Undo takes back all the typing.
 * @type {{control: HTMLInputElement, before: any, isApplying: boolean} | undefined}
 */
let typing;
/** The mode and the id of the piece of work on screen. */
let pieceOnScreen = "";
/** The id of the button whose request is under way. */
let busyButton = "";

/**
 * Returns a mode's work after an edit, and a notice of anything that the edit made impossible.
 * @type {(name: ModeName, before: any, changed: object) => {work: any, loss: string}}
 */
function edited(name, before, changed) {
  /** @type {string[]} */
  const lost = [];
  const work = MODES[name].repair({ ...before, ...MODES[name].TRANSIENT, ...changed }, lost);
  return { work, loss: lost.length > 0 ? `This left out ${listed(lost)}. Undo brings it all back.` : "" };
}

/**
 * Applies an edit and records the result in the history, so that it can be undone.
 * @param {Edit<any>} edit
 */
function change({ notice = "", id, ...changed }, name = past.now.mode, before = past.now.work) {
  if (Object.keys(changed).length === 0) return notify(notice);
  const { work, loss } = edited(name, before, changed);
  if (name !== past.now.mode || !isSame(work, past.now.work))
    past.push({ mode: name, work, id }, `${notice} ${loss}`.trim());
  else if (answer.hasFailed) refresh("");
  else notify(notice || "That changes nothing.");
}

/**
 * Switches to the named mode, with a copy of the current board as its work.
 * @param {ModeName} name
 */
function takeBoardTo(name) {
  const { INITIAL, SETTINGS = [] } = MODES[name];
  const there = past.workOf(name);
  const settings = Object.fromEntries(SETTINGS.map((setting) => [setting, there[setting]]));
  const notice = isSame(there, INITIAL)
    ? ""
    : "This board replaces the one that was here. Undo brings that back.";
  change({ ...settings, ...boardOf(past.now.work), notice, id: newId() }, name, INITIAL);
}

/**
 * Shows the current work: its controls at once, and its answer as that comes.
 * @param {string} notice
 */
function refresh(notice) {
  const { mode: name, id, work } = past.now;
  if (pieceOnScreen !== `${name} ${id}`) mode().arrive?.(work);
  pieceOnScreen = `${name} ${id}`;
  notify(notice);
  // Any change but that of a key ends the typing.
  if (!typing?.isApplying) typing = undefined;
  showControls(past.now, typing?.control);
  showShelf(shelfOf(name), id);
  element("undo").setAttribute("aria-disabled", `${!past.canUndo}`);
  element("redo").setAttribute("aria-disabled", `${!past.canRedo}`);
  element("curl").textContent = curlLine(mode().request(work));
  answer.seek(past.now, Boolean(typing?.control.matches("textarea, [type=text]")));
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
 * Runs a side task, such as a download. Its progress and its outcome appear as notices, and the view stays.
 * @type {(saying: string, task: () => Promise<string | undefined>) => Promise<void>}
 */
async function runSideTask(saying, task) {
  notify(saying);
  try {
    const outcome = await task();
    if (outcome !== undefined) notify(outcome);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    notify(inPageWords(error));
  }
}

/** @param {string} id */
async function pressModeButton(id) {
  const { signal } = answer;
  const reason = onScreen().disabledReasons?.[id];
  if (reason) return notify(reason);
  // A second tap would only race the first.
  if (busyButton === id) return notify("Just a moment…");
  const edit = mode().BUTTONS[id]?.(past.now.work, signal) ?? {};
  if (!(edit instanceof Promise)) return change(edit);
  busyButton = id;
  await runSideTask("Just a moment…", async () => {
    await Promise.allSettled([edit]);
    busyButton = "";
    if (signal.aborted) return "That request was dropped, since the page had moved on.";
    change(await edit);
    element("stage").scrollIntoView({ block: "nearest" });
    return undefined;
  });
}

/**
 * Runs a task on the final view of the work on screen, once that has come.
 * @type {(saying: string, task: (view: View) => Promise<string> | string) => Promise<void>}
 */
const withAnswer = (saying, task) =>
  runSideTask(saying, async () =>
    (await answer.final()) ? task(onScreen()) : "There is no answer yet for that.",
  );

/** @type {(format: string, request: View["pictureRequest"], otherwise: string) => Promise<string> | string} */
const saveAs = (format, request, otherwise) => (request ? download(request, format) : otherwise);

/** @param {string} format */
const savePicture = (format) =>
  withAnswer("Preparing the file…", (view) =>
    past.now.mode === "check"
      ? saveAs(format, view.pictureRequest, "There is no picture to save.")
      : saveBoard(format, view.headline),
  );

/** @type {(work: object, what: string) => Promise<void>} */
async function copyLink(work, what) {
  const step = { mode: past.now.mode, work };
  if (fitsLink(step)) notify(await copy(new URL(toLink(step), location.href).href, what));
  else notify("This text is too long for a link. This browser keeps it all the same.");
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  undo: () => (past.canUndo ? past.move(-1) : notify("There is nothing to undo.")),
  redo: () => (past.canRedo ? past.move(1) : notify("There is nothing to redo.")),
  verify() {
    refresh("");
    runSideTask("Checking…", async () => (await answer.final(), ""));
  },
  "copy-link": () => copyLink(past.now.work, "the link"),
  "copy-puzzle": () =>
    copyLink({ ...past.now.work, ...mode().TRANSIENT, ...mode().NO_PROGRESS }, "a link to the puzzle alone"),
  "copy-curl": async () => notify(await copy(element("curl").textContent ?? "", "the curl line")),
  svg: () => savePicture("svg"),
  png: () => savePicture("png"),
  line: () =>
    withAnswer("Preparing the file…", ({ pathRequest }) => {
      const request = pathRequest && { ...pathRequest, body: { ...pathRequest.body, show: ["line"] } };
      return saveAs("svg", request, "There is no path on the board to draw.");
    }),
  csv: () =>
    withAnswer("Preparing the file…", (view) =>
      saveAs("csv", view.pathRequest, "There is no path on the board to list."),
    ),
  json: () => runSideTask("Preparing the file…", () => download(mode().request(past.now.work), "json")),
  print: () => runSideTask("Preparing the page…", async () => (await answer.final(), print(), "")),
};
for (const [id, press] of Object.entries(BUTTONS)) element(id).addEventListener("click", press);

for (const id of new Set(MODE_NAMES.flatMap((name) => Object.keys(MODES[name].BUTTONS))))
  element(id).addEventListener("click", () => pressModeButton(id));

for (const name of MODE_NAMES) {
  element(`mode-${name}`).addEventListener("change", () => past.switchTo(name));
  document.getElementById(`take-${name}`)?.addEventListener("click", () => takeBoardTo(name));
}

element("shelf").addEventListener("change", () => {
  const piece = shelved(past.now.mode, field("shelf").value);
  if (piece) past.push({ mode: past.now.mode, ...piece });
});

/** @type {(control: HTMLInputElement) => unknown} */
const valueOf = (control) =>
  FIELDS[control.id]?.read(control.type === "checkbox" ? `${control.checked}` : control.value, past.now.work);

/** @type {(control: HTMLInputElement) => string} */
const limitOf = (control) => `${labelOf(control)} may be ${FIELDS[control.id]?.expected}`;

/**
 * Applies what a control holds now. An invalid value leaves the work as it was before the typing began.
 * @param {HTMLInputElement} control
 */
function applyInput(control) {
  const before = typing?.control === control ? typing.before : past.now.work;
  const value = valueOf(control);
  const { work, loss } =
    value === undefined ? { work: before, loss: "" } : edited(past.now.mode, before, { [control.id]: value });
  typing = { control, before, isApplying: true };
  if (!isSame(past.now.work, before)) past.amend(work, loss);
  else if (!isSame(work, before)) past.push({ mode: past.now.mode, work }, loss);
  else refresh("");
  typing.isApplying = false;
  if (value === undefined) answer.withhold(past.now, limitOf(control));
}

for (const control of CONTROLS) {
  // A control that is being hidden may still report its last edit.
  const isInUse = () => control.id in past.now.work;
  control.addEventListener("input", () => isInUse() && applyInput(control));
  for (const type of ["change", "blur"]) {
    control.addEventListener(type, () => {
      if (typing?.control !== control) return;
      typing = undefined;
      if (valueOf(control) === undefined) refresh(`${limitOf(control)}, not “${control.value}”.`);
      else showControls(past.now);
    });
  }
}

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
rememberChoices(["kind", "difficulty", "symmetric", "pasted", "pasted-marks"]);
past.open();
