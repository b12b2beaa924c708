// Starts the service and a browser for one file of tests.
// KNIGHT_TOUR names the binary, and CHROMIUM the browser if it is not `chromium` on the PATH.
// FIREFOX names a Firefox to use instead.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { chromium } from "playwright-core";
// Later releases of Playwright send a command that Firefox does not have yet.
import { firefox } from "playwright-for-firefox";

const service = spawn(process.env.KNIGHT_TOUR ?? "../../target/debug/knight-tour", [
  "--port=0",
  "--log-format=json",
]);
const [listening] = await once(service.stdout, "data");
export const origin = `http://${JSON.parse(listening).address}`;

const browser = await (process.env.FIREFOX
  ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX })
  : chromium.launch({
      executablePath:
        process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    }));
after(async () => {
  service.kill();
  await browser.close();
});

/** Opens a page. Its test fails on a script error, a breach of the policy or a request elsewhere. */
export async function open(test, path, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const faults = [];
  page.setDefaultTimeout(10_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  page.on(
    "request",
    (request) =>
      /^http/.test(request.url()) && !request.url().startsWith(origin) && faults.push(request.url()),
  );
  test.after(async () => {
    await page.context().close();
    assert.deepEqual(faults, []);
  });
  await page.goto(origin + path);
  return page;
}

/** Opens another tab of the same browser, which shares its lasting storage. */
export async function openTab(page, path) {
  const tab = await page.context().newPage();
  tab.setDefaultTimeout(10_000);
  await tab.goto(origin + path);
  return tab;
}

/** Presses the browser's Back, where that stays on the page. */
export const back = (page) =>
  page.evaluate(
    () =>
      new Promise(
        (resolve) => (addEventListener("popstate", () => resolve(), { once: true }), history.back()),
      ),
  );

// Too long for a link. It has few lines, since `fill` sends an input event for each.
export const LONG_TITLE = `${"Searching... ".repeat(20)}\n`.repeat(20);
export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const mode = (page, name) => page.getByRole("radio", { name }).check();
export const says = (page, text, where = "#verdict") => page.locator(where, { hasText: text }).waitFor();
export const query = (page, name) => new URL(page.url()).searchParams.get(name);
export const marked = (page, mark) =>
  page
    .locator(`[data-square].${mark}`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());

export async function choose(page, squares) {
  for (const name of squares.split(" ")) await square(page, name).click();
}

/** Holds back a route's requests until the function that it returns is called. */
export async function hold(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${route}`, (request) => released.then(() => request.continue()).catch(() => {}));
  return release;
}

export const settled = (page) => page.locator("#verdict:not(.waiting)").waitFor();
export const numberOn = (page, name) => square(page, name).locator("span").textContent();

/** Sets a text or a number, as leaving its box does. */
export async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.getByLabel(label).blur();
}

/** Presses a button, and returns the file that it saves. */
export async function saved(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await file.path(), "utf8");
}

/** Presses a button, and returns what it copies. */
export async function copied(page, button) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, button);
  await says(page, "Copied", "#notice");
  return page.evaluate(() => navigator.clipboard.readText());
}
