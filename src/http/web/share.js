/** @file Takes a puzzle off the page: as a curl line, or as a file. */

import { fetchFile } from "./api.js";
import { make } from "./dom.js";

/** @type {(route: string, request: object) => string} */
export const curlLine = (route, request) =>
  `curl ${new URL(route, location.href)} -d '${JSON.stringify(request).replaceAll("'", "'\\''")}'`;

/** @type {(route: string, request: object, format: string, dropped: AbortSignal) => Promise<void>} */
export async function download(route, request, format, dropped) {
  const file = await fetchFile(route, format === "json" ? request : { ...request, format }, dropped);
  const href = URL.createObjectURL(file);
  make("a", { href, download: `${route}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(source: HTMLElement) => Promise<string>} Says how it went. Without HTTPS there is no clipboard. */
export async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    return "Copied.";
  } catch {
    getSelection()?.selectAllChildren(source);
    return "The line is selected. Press Ctrl+C to copy it.";
  }
}
