/** @file Updates the page from a mode's work (the controls) and from its view (the verdict and the board). */

import { focusBoard, showBoard } from "./board.js";
import { element, field, make } from "./dom.js";
import { FIELDS } from "./fields.js";
import { load } from "./film.js";

/**
 * @import {Step} from "./modes.js"
 * @import {Action, View} from "./view.js"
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

/** @param {Step} step */
export function showControls({ mode, work }) {
  for (const control of CONTROLS.filter(({ id }) => id in work)) {
    if (control.type === "checkbox") control.checked = work[control.id];
    else control.value = `${work[control.id] || ""}`;
  }
  field(`mode-${mode}`).checked = true;
  for (const part of document.querySelectorAll("[data-modes]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-modes")?.split(" ").includes(mode));
  }
}

/** @type {(step: Step, view: View, act: (action: Action) => void) => void} */
export function showView({ mode, work }, view, act) {
  const focused = document.activeElement;
  const focusedAction = [...element("actions").children].findIndex((button) => button === focused);
  shown = view;
  element("verdict").className = view.tone ?? "";
  element("headline").textContent = view.headline;
  element("detail").textContent = view.detail ?? "";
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
});
for (const type of ["click", "pointercancel", "pointerup"]) {
  addEventListener(type, () => setTimeout(() => GROWING.forEach((part) => (part.style.height = "")), 50));
}
