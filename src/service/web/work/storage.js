/** @file JSON in the browser's storage, which may be full or switched off. */

/** @typedef {"localStorage" | "sessionStorage"} Store The first lasts, and the second belongs to one tab. */

/**
 * Makes a key. It has a format version and the path, since all services and releases on one origin share
 * their storage.
 * @type {(...parts: string[]) => string}
 */
export const keyOf = (...parts) => ["work 2", location.pathname, ...parts].join(" ");

/** @type {<T>(use: () => T) => T | undefined} */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(store: Store, key: string) => any} */
export const read = (store, key) => attempt(() => JSON.parse(window[store].getItem(key) ?? ""));

/**
 * Stores a value, and returns whether the browser took it.
 * @type {(store: Store, key: string, value: unknown) => boolean}
 */
export const write = (store, key, value) =>
  attempt(() => (window[store].setItem(key, JSON.stringify(value)), true)) ?? false;

/** @type {(store: Store, key: string) => void} */
export const remove = (store, key) => attempt(() => window[store].removeItem(key));

/** @type {(store: Store, prefix: string) => string[]} */
export const keysFrom = (store, prefix) =>
  attempt(() => Object.keys(window[store]).filter((key) => key.startsWith(prefix))) ?? [];
