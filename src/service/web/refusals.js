/** @file Puts the service's problems in the page's words, with its controls in place of the API's fields. */

import { field } from "./dom.js";

/** @import {Problem} from "./api.js" */

/**
 * The messages of problems that are no fault of the request, by their code.
 * @type {Record<string, string>}
 */
const MESSAGES = {
  timeout:
    "The service found no answer in its time, which says nothing about whether there is one. A smaller board, or more clues, may help.",
  overloaded: "The service is busy.",
  internal: "The service has a fault.",
};

/**
 * The controls that may stand for a field, where they are not just the one with the field's name.
 * @type {Record<string, string[]>}
 */
const CONTROLS = {
  width: ["width", "columns"],
  height: ["height", "rows"],
  lines: ["first_line"],
  hole_marks: ["hole_marks", "pasted-marks"],
  symmetry: ["symmetry", "symmetric"],
  move_order: ["order"],
};

/**
 * Returns the label of the control that stands for a field in the mode on screen, or "" if it has none.
 * @type {(name: string) => string}
 */
function labelOfField(name) {
  const controls = (CONTROLS[name] ?? [name]).map(field);
  const control = controls.find((control) => control?.labels && !control.closest("[hidden]"));
  return control ? labelOf(control) : "";
}

/** @type {(control: HTMLInputElement) => string} */
export function labelOf(control) {
  const parts = [...(control.labels?.[0]?.childNodes ?? [])];
  const words = parts.filter((part) => part instanceof Text).map((part) => part.data);
  return words.join("").trim();
}

/** @type {(problem: Problem) => string} */
export function inPageWords({ message, details: { code, field: place = "", change = [] } }) {
  if (MESSAGES[code]) return MESSAGES[code];
  const [name = ""] = place.split(/[.[]/);
  const atFault = labelOfField(name);
  const labels = change.map(labelOfField).filter(Boolean);
  const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    labels.map((label) => `“${label}”`),
  );
  return [atFault && `${atFault}:`, message, choices && `Try changing ${choices}.`].filter(Boolean).join(" ");
}
