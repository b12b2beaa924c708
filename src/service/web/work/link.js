/**
 * @file Converts a mode's work (see view.js) to and from a URL. The hash names the mode, and the query has
 * the fields of `GET /tour` and a few more.
 */

import { FIELDS } from "./fields.js";
import { MODES, MODE_NAMES } from "./modes.js";

/** @import {Step} from "./modes.js" */

/** The longest pasted text that is put in a URL. */
const MAX_TEXT = 2000;

/** @type {(value: unknown) => string} */
function written(value) {
  if (Array.isArray(value)) return value.join(" ");
  if (value instanceof Object) return written(Object.entries(value).map((entry) => entry.join(":")));
  return `${value}`;
}

/** @type {(step: Step) => boolean} */
export const fitsLink = ({ work }) => (work.text ?? "").length <= MAX_TEXT;

/** @type {(step: Step) => string} */
export function toLink(step) {
  const query = new URLSearchParams();
  for (const [name, first] of Object.entries(MODES[step.mode].INITIAL)) {
    const value = written(step.work[name]);
    const isNeeded = value !== written(first) || name === "width" || name === "height";
    if (isNeeded && (name !== "text" || fitsLink(step))) query.set(name, value);
  }
  return `?${query}${step.mode === "tour" ? "" : `#${step.mode}`}`;
}

/**
 * Parses a URL into a mode and its work. Adds a description of each invalid part to `faults`.
 * @type {(address: {search: string, hash: string}, faults: string[]) => Step}
 */
export function fromLink({ search, hash }, faults) {
  const mode = MODE_NAMES.find((name) => `#${name}` === hash) ?? "tour";
  const query = new URLSearchParams(search);
  const work = { ...MODES[mode].INITIAL };
  // Read the size first, since x,y squares depend on it. Older links give a size even to modes with
  // none.
  for (const name of new Set(["width", "height", ...query.keys()])) {
    const field = Object.hasOwn(work, name) ? FIELDS[name] : undefined;
    if (!field) {
      if (name !== "width" && name !== "height") faults.push(`“${name}”`);
      continue;
    }
    const hasItems = work[name] instanceof Object;
    const texts = query.getAll(name).flatMap((text) => (hasItems ? text.split(" ") : text));
    const items = [];
    for (const text of texts.filter(Boolean)) {
      const item = field.read(text, work);
      if (item === undefined) faults.push(`${name} “${text}” (not ${field.expected})`);
      else items.push(item);
    }
    if (!hasItems) work[name] = items[0] ?? work[name];
    else if (name === "prefix") work[name] = items;
    else if (Array.isArray(work[name])) work[name] = [...new Set(items)];
    else work[name] = Object.fromEntries(/** @type {[string, number][]} */ (items));
  }
  return { mode, work: MODES[mode].repair(work, faults) };
}
