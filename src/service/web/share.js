/** @file Takes what is shown off the page: as a link, as a curl line, or as a file. */

import { Problem, fetchFile } from "./api.js";
import { make } from "./dom.js";
import { snapshot, toPng } from "./snapshot.js";

/** @import {Request} from "./view.js" */

/** @type {(request: Request) => string} */
export const curlLine = ({ route, body }) =>
  `curl ${new URL(route, location.href)} -d '${JSON.stringify(body).replaceAll("'", "'\\''")}'`;

/** @type {(format: string, title: string) => Promise<string>} Saves the board as it is on the screen. */
export async function saveBoard(format, title) {
  const svg = snapshot(title);
  return save(`board.${format}`, format === "svg" ? svg : await toPng(svg));
}

/** @type {(request: Request, format: string) => Promise<string>} Saves the reply, and says under which name. */
export async function download({ route, body }, format) {
  const name = `${route}.${format}`;
  try {
    return save(name, await fetchFile({ route, body: format === "json" ? body : { ...body, format } }));
  } catch (error) {
    // That there is no tour is an answer like any other.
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

/** @type {(text: string, what: string) => Promise<string>} Says how it went. Without HTTPS there is no clipboard. */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    return `Copied ${what}.`;
  } catch {
    prompt(`Copy ${what} from here:`, text);
    return `This browser would not copy ${what} by itself.`;
  }
}
