/** @file Finds and makes elements. */

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Returns the form control with this id: an input, a select or a text area.
 * @type {(id: string) => HTMLInputElement}
 */
export const field = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @type {(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
export function make(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Shows a notice under the board, and announces it to screen readers.
 * @param {string} text
 */
export function notify(text) {
  const notice = element("notice");
  notice.textContent = text;
  // On a phone the notice's usual place may be off screen, so it then floats over the page.
  const { top } = element("notes").getBoundingClientRect();
  notice.classList.toggle("floating", text !== "" && (top < 0 || top > innerHeight - 30));
}
