/** @file Finds and makes elements. */

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} Any element with a value. */
export const field = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @type {(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
export function make(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} text Said under the board, and to a screen reader. */
export function notify(text) {
  element("notice").textContent = text;
}
