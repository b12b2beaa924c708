/** @file Puts a state and a view on the page. Nothing here changes the size of anything, so no control moves. */

import { focusBoard, showBoard } from "./board.js";
import { element, field, make } from "./dom.js";
import { load } from "./film.js";

/**
 * @import {State} from "./state.js"
 * @import {View} from "./view.js"
 */

export const SETTINGS = /** @type {const} */ ([
  "width",
  "height",
  "piece",
  "wrap",
  "seed",
  "program",
  "text",
]);

/** @param {State} state */
export function showSettings(state) {
  for (const name of SETTINGS) field(name).value = `${state[name]}`;
  field("closed").checked = state.closed;
  field(`mode-${state.mode}`).checked = true;
  for (const part of document.querySelectorAll("[data-modes]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-modes")?.split(" ").includes(state.mode));
  }
}

/** @type {(state: State, view: View, actions: {label: string, run: () => void}[]) => void} */
export function showView(state, view, actions) {
  const focused = document.activeElement;
  element("verdict").className = view.tone ?? "";
  element("headline").textContent = view.headline;
  element("detail").textContent = view.detail ?? "";
  element("actions").replaceChildren(
    ...actions.map(({ label, run }) => Object.assign(make("button", {}, label), { onclick: run })),
  );

  const picture = /** @type {HTMLImageElement} */ (element("picture"));
  URL.revokeObjectURL(picture.src);
  if (view.picture)
    Object.assign(picture, {
      src: URL.createObjectURL(view.picture),
      alt: `${view.headline}. ${view.detail}`,
    });
  picture.hidden = !view.picture;
  showBoard(state, view);
  load(view.film, (frame, isLast) => showBoard(state, { ...view, ...frame, closes: view.closes && isLast }));
  if (focused && !focused.isConnected) focusBoard();
}

/** @param {string} text Said under the board, and to a screen reader. */
export function notify(text) {
  element("notice").textContent = text;
}
