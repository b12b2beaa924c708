/** @file Exports what is shown: to the clipboard, as a curl command, or as a file. */

import { Problem, fetchFile } from "./api.js";
import { element, field, make } from "./dom.js";
import { snapshot, toPng } from "./snapshot.js";

/** @import {Request} from "./view.js" */

/** @type {(request: Request) => string} */
export const curlLine = ({ route, body }) =>
  `curl ${new URL(route, location.href)} -d '${JSON.stringify(body).replaceAll("'", "'\\''")}'`;

/**
 * Saves the board on screen as SVG or PNG, and returns a notice with the file's name.
 * @type {(format: string, title: string) => Promise<string>}
 */
export async function saveBoard(format, title) {
  const svg = snapshot(title);
  return save(`board.${format}`, format === "svg" ? svg : await toPng(svg));
}

/**
 * Saves the reply to a request in the given format, and returns a notice with the file's name.
 * @type {(request: Request, format: string) => Promise<string>}
 */
export async function download({ route, body }, format) {
  const name = `${route}.${format}`;
  try {
    return save(name, await fetchFile({ route, body: format === "json" ? body : { ...body, format } }));
  } catch (error) {
    // "No tour" comes as an error reply, but it is an answer worth saving.
    if (format !== "json" || !(error instanceof Problem && error.details.reason)) throw error;
    return saveJson(name, error.details);
  }
}

/** @type {(name: string, json: object) => string} */
export const saveJson = (name, json) =>
  save(name, new Blob([JSON.stringify(json)], { type: "application/json" }));

/** @type {(name: string, file: Blob) => string} */
function save(name, file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${name}.`;
}

/**
 * Copies text to the clipboard, and returns a notice of the outcome. Where there is no clipboard, as without
 * HTTPS, it shows the text in a dialog, selected.
 * @type {(text: string, what: string) => Promise<string>}
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    return `Copied ${what}.`;
  } catch {
    field("to-copy").value = text;
    /** @type {HTMLDialogElement} */ (element("copying")).showModal();
    field("to-copy").select();
    return `This browser would not copy ${what} by itself.`;
  }
}
