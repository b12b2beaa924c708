/** @file What is drawn over the grid: the path, its numbers, marks and coordinates. A square is 1 unit. */

import { fileName, placeOf, tourLength } from "./puzzle.js";

/** @import { Puzzle, Square } from "./puzzle.js" */
/**
 * @typedef {"next" | "winning" | "losing" | "proof"} Mark
 * @typedef {{moves: Square[], closes: boolean, marks: Map<Square, Mark>}} Scene
 */

/** A sign as well as a colour, for those who can't tell red from green. */
const SIGNS = { next: "", winning: "✓", losing: "✕", proof: "!" };
/** With smaller squares, numbers can't be read. */
const LEAST_NUMBERED_PIXELS = 30;

/**
 * @param {SVGSVGElement} picture
 * @param {Puzzle} puzzle
 * @param {Scene} scene
 */
export function draw(picture, puzzle, { moves, closes, marks }) {
  const length = tourLength(puzzle);
  const pixels = picture.clientWidth / puzzle.width;
  const numbered = pixels >= LEAST_NUMBERED_PIXELS;
  /** @type {(part: SVGElement, step: number) => SVGElement} */
  const shaded = (part, step) => {
    part.style.setProperty("--along", `${(100 * (step - 1)) / length}%`);
    return part;
  };
  /** @type {(square: Square | undefined, step: number) => SVGElement[]} */
  const stop = (square, step) => {
    const isEnd = step === 1 || step === length;
    if (!square || !(isEnd || numbered)) return [];
    const shape = { radius: isEnd ? 0.34 : 0.28, round: step === 1 || !isEnd };
    return [shaded(badge(square, isEnd ? "filled" : "", numbered ? String(step) : "", shape), step)];
  };
  const [first, head] = [moves[0], moves.at(-1)];
  picture.setAttribute("viewBox", `-0.5 -0.5 ${puzzle.width} ${puzzle.height}`);
  picture.style.setProperty("--label", `${12 / pixels}px`);
  picture.replaceChildren(
    ...coordinates(puzzle, pixels),
    ...moves.slice(1).map((square, i) => shaded(line(moves[i] ?? square, square, ""), i + 1)),
    ...(closes && first && head ? [line(head, first, "closing")] : []),
    ...stop(puzzle.start, 1),
    ...stop(puzzle.end, length),
    ...moves.flatMap((square, i) => stop(square, i + 1)),
    ...(head && moves.length < length ? [badge(head, "head", "", { radius: 0.42, round: true })] : []),
    ...[...marks].map(([square, mark]) => badge(square, mark, SIGNS[mark], { radius: 0.22, round: true })),
  );
}

/** @type {(puzzle: Puzzle, pixels: number) => SVGElement[]} */
function coordinates({ width, height }, pixels) {
  const gap = 0.5 + 12 / pixels;
  const spaced = (/** @type {number} */ lines) =>
    [...Array(lines).keys()].filter((i) => i % Math.ceil(20 / pixels) === 0);
  return [
    ...spaced(width).map((x) => text({ class: "label", x, y: height - 1 + gap }, fileName(x))),
    ...spaced(height).map((i) => text({ class: "label", x: -gap, y: height - 1 - i }, String(i + 1))),
  ];
}

/** @type {(from: Square, to: Square, kind: string) => SVGElement} */
function line(from, to, kind) {
  const [a, b] = [placeOf(from), placeOf(to)];
  return element("line", { class: kind, x1: a.x, y1: a.y, x2: b.x, y2: b.y });
}

/** @type {(square: Square, kind: string, words: string, shape: {radius: number, round: boolean}) => SVGElement} */
function badge(square, kind, words, { radius, round }) {
  const box = {
    x: -radius,
    y: -radius,
    width: 2 * radius,
    height: 2 * radius,
    rx: round ? radius : radius / 4,
  };
  return element(
    "g",
    { class: kind, transform: `translate(${square})` },
    element("rect", box),
    text({}, words),
  );
}

/** @type {(attributes: Record<string, string | number>, words: string) => SVGElement} */
const text = (attributes, words) => element("text", { ...attributes, dy: "0.36em" }, words);

/** @type {(name: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
function element(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}
