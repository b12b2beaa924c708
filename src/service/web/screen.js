/** @file Updates the page from a mode's work (the controls) and from its view (the verdict and the board). */

import { focusBoard, showBoard } from "./board.js";
import { element, field, make, notify } from "./dom.js";
import { FIELDS } from "./fields.js";
import { load } from "./film.js";
import { counted } from "./view.js";

/**
 * @import {Step} from "./modes.js"
 * @import {Action, View} from "./view.js"
 * @import {Shelved} from "./work/shelf.js"
 */

/**
 * The most lines of a pasted text that are listed. A longer text is listed from just before the part read.
 */
const MAX_LINES = 300;

/** The form controls whose id is the name of a field in some mode's work. */
export const CONTROLS = Object.keys(FIELDS)
  .map(field)
  .filter((control) => control?.matches("input, select, textarea"));

/** @type {View} */
let shown = { headline: "" };

/** Returns the view on screen. During playback, its path is that of the current frame. */
export const onScreen = () => shown;

/**
 * Fills the controls from the work, but for the one that is being `typed` in.
 * @type {(step: Step, typed?: HTMLInputElement) => void}
 */
export function showControls({ mode, work }, typed) {
  for (const control of CONTROLS.filter((control) => control.id in work && control !== typed)) {
    if (control.type === "checkbox") control.checked = work[control.id];
    else control.value = `${work[control.id] || ""}`;
  }
  field(`mode-${mode}`).checked = true;
  for (const part of document.querySelectorAll("[data-modes]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-modes")?.split(" ").includes(mode));
  }
}

/**
 * Lists a mode's saved pieces of work, if there is any but the one on screen.
 * @type {(pieces: Shelved[], idOnScreen: string) => void}
 */
export function showShelf(pieces, idOnScreen) {
  const options = pieces.map((piece) => make("option", { value: piece.id }, describe(piece)));
  const isShelved = pieces.some(({ id }) => id === idOnScreen);
  field("shelf").replaceChildren(
    ...(isShelved ? [] : [make("option", { value: idOnScreen }, "Choose…")]),
    ...options,
  );
  field("shelf").value = idOnScreen;
  element("saved-work").hidden = pieces.every(({ id }) => id === idOnScreen);
}

/** @type {(piece: Shelved) => string} */
function describe({ time, work: { text, width, height, piece, prefix = [], entries = {} } }) {
  const when = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const filled = prefix.length + Object.keys(entries).length;
  const board = `${width}×${height} ${piece}${filled > 0 ? `, ${counted(filled, "square")} done` : ""}`;
  return `${text?.trim().slice(0, 20) ?? board} · ${when}`;
}

/** @type {(step: Step, view: View, act: (action: Action) => void) => void} */
export function showView({ mode, work }, view, act) {
  const focused = document.activeElement;
  const focusedAction = [...element("actions").children].findIndex((button) => button === focused);
  shown = view;
  element("verdict").className = view.tone ?? "";
  element("headline").textContent = view.headline;
  element("floating-headline").textContent = view.headline;
  element("floating-detail").textContent = view.detail ?? "";
  element("floating-verdict").className = view.tone ?? "";
  element("detail").textContent = view.detail ?? "";
  element("advice").textContent = view.advice ?? "";
  const buttons = (view.actions ?? []).map((action) =>
    Object.assign(make("button", {}, action.label), { onclick: () => act(action) }),
  );
  element("actions").replaceChildren(...buttons);
  element("next-number").classList.toggle("idle", Boolean(view.isDrawn));
  showTable(view.table ?? []);
  showPlaceholders(view.placeholders ?? {});
  showListing(view.listing);
  showPicture(view);
  if (mode === "check") element("legend").replaceChildren();
  else showBoard(work, view);
  load(view.film, (frame, isLast) => {
    shown = { ...view, ...frame, closes: view.closes && isLast };
    showBoard(work, shown);
  });
  if (focusedAction >= 0 && buttons[0]) buttons[0].focus();
  else if (focused && !focused.isConnected) focusBoard();
}

/** @param {string[][]} rows */
function showTable(rows) {
  element("table").replaceChildren(
    ...rows.map((row, i) => make("tr", {}, ...row.map((cell) => make(i === 0 ? "th" : "td", {}, cell)))),
  );
}

/**
 * Shows the value that each empty control stands for, as its placeholder or its first option.
 * @param {Record<string, string>} placeholders
 */
function showPlaceholders(placeholders) {
  for (const control of CONTROLS.filter((control) => control.hasAttribute("data-assumed"))) {
    const words = placeholders[control.id] ?? control.getAttribute("data-assumed") ?? "";
    if (control instanceof HTMLSelectElement) control.options[0]?.replaceChildren(words);
    else control.placeholder = words;
  }
}

/** @param {View["listing"]} listing */
function showListing(listing) {
  const { text = "", read: [first = 1, last = 0] = [], skipped = [] } = listing ?? {};
  const lines = listing ? text.trimEnd().split(/\r\n|\r|\n/) : [];
  const from = lines.length > MAX_LINES ? Math.max(first - 5, 1) : 1;
  const items = lines.slice(from - 1, from - 1 + MAX_LINES).map((line, i) => {
    const isRead = from + i >= first && from + i <= last && !skipped.includes(from + i);
    return make("li", { value: `${from + i}` }, make(isRead ? "mark" : "s", {}, line.slice(0, 200)));
  });
  element("lines").replaceChildren(...items);
  element("listing").hidden = !listing;
}

/** @param {View} view */
function showPicture({ picture, headline, detail }) {
  const image = /** @type {HTMLImageElement} */ (element("picture"));
  URL.revokeObjectURL(image.src);
  if (picture) Object.assign(image, { src: URL.createObjectURL(picture), alt: `${headline}. ${detail}` });
  image.hidden = !picture;
}

// Pressing a control may commit an edit in another, and so resize the verdict. If that moved the
// control from under the pointer, the click would be lost. So these heights are frozen until the
// pointer is released.
const GROWING = ["verdict", "notes"].map(element);
addEventListener("pointerdown", () => {
  for (const part of GROWING) part.style.height = `${part.getBoundingClientRect().height}px`;
  notify("");
});
// A notice is about the last thing that was done, so it goes when the next begins.
addEventListener(
  "keydown",
  ({ key }) => ["Control", "Meta", "Shift", "Alt"].includes(key) || notify(""),
  true,
);

// Where the verdict is out of view, as it may be on a phone, a copy floats at the foot of the screen. That has
// the detail only while the player is above it, at the board.
new IntersectionObserver(
  (changes) => {
    const { isIntersecting, boundingClientRect } = /** @type {IntersectionObserverEntry} */ (changes.at(-1));
    element("floating-verdict").hidden = isIntersecting;
    element("floating-detail").hidden = boundingClientRect.top < 0;
  },
  { threshold: 1, rootMargin: "0px 0px -24px" },
).observe(element("headline"));

for (const type of ["click", "pointercancel", "pointerup"]) {
  addEventListener(type, () => setTimeout(() => GROWING.forEach((part) => (part.style.height = "")), 50));
}
