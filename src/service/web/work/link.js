/**
 * @file Converts a mode's work (see view.js) to and from a URL. The hash names the mode, and the query has
 * the fields of `GET /tour` and a few more.
 */

import { FIELDS } from "../fields.js";
import { MODES, MODE_NAMES } from "../modes.js";
import { isSame } from "../view.js";

/**
 * @import {Field} from "../fields.js"
 * @import {ModeName, Step} from "../modes.js"
 */

/** The fields of `GET /tour` that would change its tour, and that the page does not have. */
const UNREAD_FIELDS = ["layout", "numbers", "algorithm", "move_order"];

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

/** @type {(hash: string) => ModeName} */
export const modeOf = (hash) => MODE_NAMES.find((name) => `#${name}` === hash) ?? "tour";

/**
 * Returns the names in a query that are about work. Others, such as `utm_source`, are added by mail and
 * by other sites.
 * @type {(search: string) => string[]}
 */
const namesIn = (search) =>
  [...new Set(new URLSearchParams(search).keys())].filter(
    (name) => Object.hasOwn(FIELDS, name) || UNREAD_FIELDS.includes(name),
  );

/** @type {(search: string) => boolean} */
export const hasWork = (search) => namesIn(search).length > 0;

/**
 * Parses a URL. The first step is the work of its own mode. In the first release all modes shared one link,
 * so a field which that mode can't hold brings a further step, for the first mode that can.
 * @type {(address: {search: string, hash: string}) => {steps: Step[], faults: string[]}}
 */
export function fromLink({ search, hash }) {
  const query = new URLSearchParams(search);
  const own = readAs(modeOf(hash), query);
  const others = MODE_NAMES.filter((mode) => mode !== own.mode).map((mode) => readAs(mode, query));
  const used = new Set([own]);
  const homeless = [];
  for (const name of namesIn(search)) {
    const holder = [...used, ...others].find((reading) => reading.holds(name));
    if (!holder) homeless.push(name);
    else if (!isSame(holder.work, MODES[holder.mode].INITIAL)) used.add(holder);
  }
  const unread = homeless.filter((name) => !Object.hasOwn(own.work, name)).map((name) => `“${name}”`);
  return { steps: [...used], faults: homeless.length > 0 ? [...own.faults, ...unread] : [] };
}

/**
 * Reads a query as one mode's work. `holds` says whether a field came through whole.
 * @type {(mode: ModeName, query: URLSearchParams) => Step & {faults: string[], holds: (name: string) => boolean}}
 */
function readAs(mode, query) {
  const given = { ...MODES[mode].INITIAL };
  /** @type {string[]} */
  const faults = [];
  const invalid = new Set();
  // The size comes first among a mode's fields, and x,y squares depend on it.
  for (const name of Object.keys(given).filter((name) => query.has(name))) {
    const field = /** @type {Field} */ (FIELDS[name]);
    const hasItems = given[name] instanceof Object;
    const texts = query.getAll(name).flatMap((text) => (hasItems ? text.split(" ") : text));
    const items = [];
    for (const text of texts.filter(Boolean)) {
      const item = field.read(text, given);
      if (item !== undefined) items.push(item);
      else {
        invalid.add(name);
        faults.push(`${name} “${text}” (not ${field.expected})`);
      }
    }
    if (!hasItems) given[name] = items[0] ?? given[name];
    else if (name === "prefix") given[name] = items;
    else if (Array.isArray(given[name])) given[name] = [...new Set(items)];
    else given[name] = Object.fromEntries(/** @type {[string, number][]} */ (items));
  }
  const work = MODES[mode].repair(given, faults);
  const holds = (/** @type {string} */ name) =>
    Object.hasOwn(given, name) && !invalid.has(name) && isSame(work[name], given[name]);
  return { mode, work, faults, holds };
}
