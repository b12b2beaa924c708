/**
 * @file Keeps the browser's address and its Back button in step with the page.
 *
 * Browsers limit how often a page may do this: Safari throws, and others ignore the call. So each change
 * makes one call, and if that fails, the latest address is tried again a little later.
 */

/**
 * @import {ModeName} from "../modes.js"
 * @typedef {{number: number, mode: ModeName}} Entry
 *   What an entry of the browser's history holds. The numbers tell how far Back or Forward has moved.
 */

const RETRY_MS = 1000;

/** @type {{link: string, mode: ModeName, isNew: boolean} | undefined} */
let wanted;
let timer = 0;

/**
 * Returns the browser's current entry, unless the address was typed or followed from elsewhere.
 * @type {() => Entry | undefined}
 */
export const currentEntry = () => (history.state?.mode ? history.state : undefined);

let number = currentEntry()?.number ?? 0;

/**
 * Sets the address. If `isNew`, Back returns to the one before.
 * @type {(link: string, mode: ModeName, isNew: boolean) => void}
 */
export function setAddress(link, mode, isNew) {
  wanted = { link, mode, isNew: isNew || Boolean(wanted?.isNew) };
  if (!timer) flush();
}

function flush() {
  timer = 0;
  if (!wanted) return;
  const { link, mode, isNew } = wanted;
  const entry = { number: number + Number(isNew), mode };
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", link);
  } catch {
    // This is noticed below, as a call that was ignored is.
  }
  if (currentEntry()?.number === entry.number && location.href === new URL(link, location.href).href) {
    number = entry.number;
    wanted = undefined;
  } else timer = setTimeout(flush, RETRY_MS);
}

/**
 * Calls `follow` after Back or Forward, with the distance moved. An address that was typed has no entry.
 * @param {(entry: Entry | undefined, distance: number) => void} follow
 */
export function onTravel(follow) {
  addEventListener("popstate", () => {
    const entry = currentEntry();
    const from = number;
    number = entry?.number ?? number + 1;
    wanted = undefined;
    follow(entry, number - from);
  });
}
