/** @file The page's state, and what each control does to it. */

import { ask, forgetQuestions } from "./api.js";
import { Board } from "./board.js";
import { draw } from "./drawing.js";
import * as puzzles from "./puzzle.js";

/** @import { Problem } from "./api.js" */
/** @import { Mark } from "./drawing.js" */
/** @import { Puzzle, Square } from "./puzzle.js" */

const HEADLINES = new Map([
  ["no_tour", "No tour exists"],
  ["timeout", "Out of time"],
  ["overloaded", "The service is busy"],
  ["no_answer", "No answer"],
  ["invalid_request", "The puzzle contradicts itself"],
]);

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (part(id));
const picture = /** @type {SVGSVGElement} */ (document.querySelector("#drawing"));
const board = new Board(part("squares"), choose);

let puzzle = puzzles.fromQuery(new URLSearchParams(location.search || "start=e4"));
let tool = location.hash === "#play" ? "play" : "start";
/** @type {{moves: Square[], closed: boolean} | undefined} */
let tour;
/** How many of the tour's steps are shown. */
let shown = 0;
/** @type {number | undefined} The timer that runs while the tour is watched. */
let watching;
/** @type {Map<Square, Mark>} */
let marks = new Map();

function render() {
  const moves = tour ? tour.moves.slice(0, shown) : puzzles.played(puzzle);
  const scene = { moves, marks, closes: Boolean(tour?.closed) && shown === tour?.moves.length };
  part("board").style.setProperty("--width", String(puzzle.width));
  part("board").style.setProperty("--height", String(puzzle.height));
  board.show(puzzle, scene);
  draw(picture, puzzle, scene);
  part("game").hidden = tool !== "play";
  part("playback").hidden = part("downloads").hidden = !tour;
  part("watch").textContent = watching ? "Pause" : "Watch";
  part("position").textContent = `${shown} / ${tour?.moves.length}`;
  Object.assign(input("step"), { max: tour?.moves.length, value: shown });
}

/** Makes the form, the address, the curl command and the downloads match the puzzle. */
function describePuzzle() {
  for (const name of /** @type {const} */ (["width", "height", "piece", "seed"]))
    input(name).value = String(puzzle[name] ?? "");
  input("closed").checked = puzzle.closed;
  for (const radio of part("tools").querySelectorAll("input")) radio.checked = radio.value === tool;
  const query = puzzles.toQuery(puzzle);
  history.replaceState(null, "", `?${query}${tool === "play" ? "#play" : ""}`);
  part("curl").textContent =
    `curl ${new URL("tour", location.href)} -d '${JSON.stringify(puzzles.toRequest(puzzle))}'`;
  for (const link of part("downloads").querySelectorAll("a"))
    link.href = `tour?${query}&format=${link.dataset.format}`;
}

/** @type {(tone: "good" | "bad" | "unsure" | "plain", headline: string, detail?: string, retry?: () => void) => void} */
function say(tone, headline, detail = "", retry = undefined) {
  part("verdict").dataset.tone = tone;
  part("headline").textContent = headline;
  part("detail").textContent = detail;
  Object.assign(part("retry"), { hidden: !retry, onclick: retry });
  render();
}

/** @type {(mark: Mark, squares: Square[]) => [Square, Mark][]} */
const marked = (mark, squares) => squares.map((square) => [square, mark]);

/** @type {(problem: Problem, retry: () => void) => void} */
function explain({ code, detail, squares = [], light = 0, dark = 0 }, retry) {
  // A parity proof has no squares of its own, so the colour that has too many is marked.
  const isSurplus = (/** @type {Square} */ square) =>
    light !== dark && puzzles.isDark(puzzle, square) === dark > light && !puzzle.blocked.includes(square);
  const proof = [...squares.map(puzzles.squareOf), ...puzzles.allSquares(puzzle).filter(isSurplus)];
  if (code === "no_tour") marks = new Map(marked("proof", proof));
  const final = code === "no_tour" || code === "invalid_request";
  say(
    final ? "bad" : "unsure",
    HEADLINES.get(code) ?? "Something went wrong",
    detail,
    final ? undefined : retry,
  );
}

/** Everything that was known about the last puzzle is dropped, answers on their way included. */
function change(/** @type {Partial<Puzzle>} */ changes) {
  puzzle = puzzles.fromQuery(puzzles.toQuery({ ...puzzle, ...changes }));
  forgetQuestions();
  pause();
  [tour, marks, part("count").textContent] = [undefined, new Map(), ""];
  describePuzzle();
  if (tool === "play") awaitMove();
  else solve();
  count();
}

function solve() {
  say("plain", "Solving…");
  ask(
    "tour",
    { ...puzzles.toRequest(puzzle), include: ["moves"] },
    (reply) => {
      tour = { moves: reply.moves.map(puzzles.squareOf), closed: reply.closed };
      [shown, marks] = [tour.moves.length, new Map()];
      const [from, to] = [tour.moves[0], tour.moves.at(-1)].map((square) =>
        puzzles.nameOf(puzzle, square ?? ""),
      );
      say("good", tour.closed ? "A closed tour" : "An open tour", `${shown} squares, from ${from} to ${to}.`);
      if (tool === "play" && !matchMedia("(prefers-reduced-motion)").matches)
        watch(puzzles.played(puzzle).length);
    },
    (problem) => explain(problem, solve),
  );
}

function awaitMove() {
  const [next, left] = [puzzles.legalMoves(puzzle), puzzles.squaresLeft(puzzle)];
  if (left === 0) return hint();
  if (puzzles.played(puzzle).length === 0) return say("plain", "Your move", "Choose any square to start on.");
  marks = new Map(marked("next", next));
  if (next.length === 0) say("bad", "No move left", `Squares left: ${left}. Undo, and try another way.`);
  else say("plain", "Your move", `Squares left: ${left}. Choose a ringed one.`);
}

function hint() {
  ask(
    "hint",
    { ...puzzles.toRequest(puzzle), seed: undefined },
    ({ winning, losing, solved }) => {
      pause();
      tour = undefined;
      marks = new Map([
        ...marked("winning", winning.map(puzzles.squareOf)),
        ...marked("losing", losing.map(puzzles.squareOf)),
      ]);
      if (solved) say("good", "You did it", "Every square, exactly once.");
      else if (winning.length === 0)
        say("bad", "This position is lost", "No tour goes on from here. Undo, and try another way.");
      else
        say(
          "good",
          "You can still win",
          `Squares marked ✓ lead to a tour: ${winning.length} of ${winning.length + losing.length}.`,
        );
    },
    (problem) => explain(problem, hint),
  );
}

/** Says how many tours there are, but only where that is quick to tell. */
function count() {
  const left = puzzles.squaresLeft(puzzle);
  if (left === 0 || (left > 48 && Math.min(puzzle.width, puzzle.height) > 5)) return;
  ask(
    "count",
    { ...puzzles.toRequest(puzzle), seed: undefined, timeout_ms: 500 },
    (reply) => {
      const tours = BigInt(reply.count).toLocaleString("en");
      part("count").textContent = tool === "play" ? `Tours left: ${tours}.` : `Tours in all: ${tours}.`;
    },
    () => {},
  );
}

/** @param {Square} square */
function choose(square) {
  if (tool === "play") {
    if (!tour && puzzles.legalMoves(puzzle).includes(square))
      change({ prefix: [...puzzles.played(puzzle), square] });
    return;
  }
  // A square has one role at most, and choosing it again takes the role away.
  const [start, end] = [puzzle.start, puzzle.end].map((other) => (other === square ? undefined : other));
  const freed = { start, end, blocked: puzzle.blocked.filter((other) => other !== square), prefix: [] };
  if (tool === "start" && square !== puzzle.start) freed.start = square;
  if (tool === "end" && square !== puzzle.end) freed.end = square;
  if (tool === "block" && !puzzle.blocked.includes(square)) freed.blocked.push(square);
  change(freed);
}

/** @param {number} step */
function showStep(step) {
  shown = Math.min(Math.max(step, 1), tour?.moves.length ?? 0);
  if (shown === tour?.moves.length) pause();
  render();
}

/** Long tours take several steps a tick, so that none takes over half a minute. */
function watch(/** @type {number} */ from) {
  pause();
  watching = setInterval(() => showStep(shown + Math.ceil((tour?.moves.length ?? 0) / 150)), 200);
  showStep(from);
}

function pause() {
  clearInterval(watching);
  watching = undefined;
}

/** @param {number} step */
function stopAt(step) {
  pause();
  showStep(step);
}

/** Squares that no longer lie on the board are dropped. */
function resize() {
  const { width, height } = puzzles.fromQuery(
    new URLSearchParams({ width: input("width").value, height: input("height").value }),
  );
  change({ width, height, prefix: [] });
}

part("piece").append(...[...puzzles.PIECES].map(([name, leap]) => new Option(`${name} (${leap})`, name)));
part("tools").onchange = ({ target }) => {
  tool = /** @type {HTMLInputElement} */ (target).value;
  change({});
};
part("width").onchange = part("height").onchange = resize;
part("piece").onchange = () => change({ piece: input("piece").value, prefix: [] });
part("closed").onchange = () => change({ closed: input("closed").checked });
part("seed").onchange = () => change({ seed: input("seed").valueAsNumber });
part("shuffle").onclick = () => change({ seed: Math.floor(Math.random() * 1e6) });
part("clear").onclick = () =>
  change({ start: undefined, end: undefined, blocked: [], prefix: [], seed: undefined });
part("undo").onclick = () =>
  change({
    prefix: tour
      ? puzzle.prefix
      : puzzle.prefix.slice(0, puzzle.start && puzzle.prefix.length === 2 ? 0 : -1),
  });
part("restart").onclick = () => change({ prefix: [] });
part("hint").onclick = hint;
part("finish").onclick = solve;
part("watch").onclick = () => (watching ? stopAt(shown) : watch(shown === tour?.moves.length ? 1 : shown));
part("back").onclick = () => stopAt(shown - 1);
part("forward").onclick = () => stopAt(shown + 1);
part("step").oninput = () => stopAt(input("step").valueAsNumber);
addEventListener("resize", render);
change({});
