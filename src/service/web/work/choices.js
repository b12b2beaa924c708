/** @file Keeps what is in the controls that are no part of any work, such as the kind of the next puzzle. */

import { field } from "../dom.js";
import { keyOf, read, write } from "./storage.js";

/** @param {string[]} ids */
export function rememberChoices(ids) {
  for (const control of ids.map(field)) {
    const key = keyOf("choice", control.id);
    const property = control.type === "checkbox" ? "checked" : "value";
    const saved = read("localStorage", key);
    if (saved !== undefined) Object.assign(control, { [property]: saved });
    control.addEventListener("input", () => write("localStorage", key, control[property]));
  }
}
