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
  const notice = element("notice");
  notice.textContent = text;
  // On a phone, a control may be a screen away from the board.
  const { top } = element("notes").getBoundingClientRect();
  notice.classList.toggle("floating", text !== "" && (top < 0 || top > innerHeight - 30));
}
