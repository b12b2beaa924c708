/**
 * @file Turns the board on screen, with its marks and numbers, into an SVG or PNG file. Positions and colours
 * are copied from the rendered page, so the picture matches the screen.
 */

import { element } from "./dom.js";

/** The margin around the board, in pixels, which holds the rank and file labels. */
const MARGIN = 24;
const PNG_PIXELS = 1600;

/** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => SVGElement} */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.textContent = text;
  return made;
}

/** @type {(title: string) => Blob} */
export function snapshot(title) {
  const { x, y, width, height } = element("squares").getBoundingClientRect();
  const paper = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const cells = [...element("squares").querySelectorAll("[data-square]")];
  const lines = shape("svg", {
    x,
    y,
    width,
    height,
    viewBox: element("drawing").getAttribute("viewBox") ?? "",
    fill: "none",
    "stroke-linecap": "round",
  });
  lines.append(...[...element("drawing").children].map(line));
  const svg = shape("svg", {
    width: paper.width,
    height: paper.height,
    viewBox: Object.values(paper).join(" "),
    "font-family": "sans-serif",
    "text-anchor": "middle",
  });
  svg.append(
    shape("title", {}, title),
    shape("rect", { ...paper, fill: getComputedStyle(element("stage")).backgroundColor }),
  );
  svg.append(...cells.flatMap(square), lines, ...cells.flatMap((cell) => [...cell.children].flatMap(number)));
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

/** @type {(path: Element) => SVGElement} */
function line(path) {
  const { stroke, strokeWidth, strokeDasharray } = getComputedStyle(path);
  return shape("path", {
    d: path.getAttribute("d") ?? "",
    stroke,
    "stroke-width": strokeWidth,
    "stroke-dasharray": strokeDasharray,
  });
}

/**
 * Draws a square with its mark, frame and coordinates. The style sheet gives the mark's shape in `--shape`,
 * and its colour in `caret-color`.
 * @type {(cell: Element) => SVGElement[]}
 */
function square(cell) {
  const { x, y, width: side } = cell.getBoundingClientRect();
  const style = getComputedStyle(cell);
  const quiet = getComputedStyle(element("legend")).color;
  const parts = [
    shape("rect", {
      x,
      y,
      width: side,
      height: side,
      fill: cell.matches(".blocked") ? quiet : style.backgroundColor,
    }),
  ];
  const pen = { fill: "none", stroke: style.caretColor, "stroke-width": side / 20 };
  const centre = { cx: x + side / 2, cy: y + side / 2 };
  const marks = {
    dot: () => shape("circle", { ...centre, r: side / 10, fill: style.caretColor }),
    ring: () => shape("circle", { ...centre, r: side * 0.4, ...pen }),
    cross: () =>
      shape("path", {
        d: `M${x + side / 3} ${y + side / 3}l${side / 3} ${side / 3}m0 ${-side / 3}l${-side / 3} ${side / 3}`,
        ...pen,
      }),
  };
  const mark = Object.entries(marks).find(([name]) => name === style.getPropertyValue("--shape").trim());
  if (mark) parts.push(mark[1]());
  const inset = { x: x + side / 20, y: y + side / 20, width: side * 0.9, height: side * 0.9 };
  if (cell.matches(".given, .start, .end"))
    parts.push(shape("rect", { ...inset, ...pen, stroke: style.color, "stroke-width": side / 30 }));
  const label = { "font-size": 11, fill: quiet };
  if (cell.closest(".dense")) return parts;
  const rank = cell.getAttribute("data-rank");
  const file = cell.getAttribute("data-file");
  if (rank) parts.push(shape("text", { x: x - MARGIN / 2, y: centre.cy + 4, ...label }, rank));
  if (file) parts.push(shape("text", { x: centre.cx, y: y + side + 14, ...label }, file));
  return parts;
}

/**
 * Draws a square's number: a step in a circle, a waypoint in a diamond, or any other number bare.
 * @type {(holder: Element) => SVGElement[]}
 */
function number(holder) {
  const { x, y, width: side } = holder.getBoundingClientRect();
  const style = getComputedStyle(holder);
  const half = side / 2;
  const parts = [];
  if (holder.matches("i:not(:empty)"))
    parts.push(
      shape("path", {
        d: `M${x + half} ${y}l${half} ${half}-${half} ${half}-${half}-${half}z`,
        fill: style.backgroundColor,
      }),
    );
  if (holder.matches(".visited > span"))
    parts.push(
      shape("circle", {
        cx: x + half,
        cy: y + half,
        r: half,
        fill: style.backgroundColor,
        stroke: style.borderTopColor,
      }),
    );
  const size = parseFloat(style.fontSize);
  const font = { "font-size": size, "font-weight": style.fontWeight, fill: style.color };
  if (holder.textContent && size > 0)
    parts.push(shape("text", { x: x + half, y: y + half + 0.36 * size, ...font }, holder.textContent));
  return parts;
}

/** @type {(svg: Blob) => Promise<Blob>} */
export async function toPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = PNG_PIXELS / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
