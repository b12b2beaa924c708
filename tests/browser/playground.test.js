import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { open, origin } from "./site.js";

const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}(,|$)`) });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const tool = (page, name) => page.locator("#tools").getByText(name, { exact: true }).click();
const says = (page, text) => page.getByRole("status").getByText(text).waitFor();
const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const marked = (page, mark) =>
  page
    .locator(`[data-mark=${mark}]`)
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]));

test("the controls set the puzzle, and the address brings it back", async (t) => {
  const page = await open(t, "/");
  await says(page, "64 squares, from e4");
  await page.getByLabel("Width").fill("6");
  await page.getByLabel("Width").blur();
  await square(page, "a1").click();
  await tool(page, "Set end");
  await square(page, "b3").click();
  await tool(page, "Block");
  await square(page, "c5").click();
  await square(page, "d5").click();
  await page.getByLabel("Closed").check();
  await says(page, "46 squares, from a1 to b3");
  assert.deepEqual(query(page), {
    width: "6",
    height: "8",
    closed: "true",
    start: "a1",
    end: "b3",
    blocked: "c5 d5",
  });

  await page.reload();
  await says(page, "A closed tour");
  assert.deepEqual(await marked(page, "blocked"), ["c5", "d5"]);
});

test("the curl command and the downloads give the tour that is shown", async (t) => {
  const page = await open(t, "/?width=6&height=5&start=a1");
  await press(page, "Shuffle");
  await says(page, "30 squares");
  const [, url, body] = (await page.locator("#curl").textContent()).match(/^curl (\S+) -d '(.*)'$/);
  assert.equal(String(JSON.parse(body).seed), query(page).seed);
  const tour = await (await fetch(url, { method: "POST", body })).json();
  assert.equal(await square(page, "f5").getAttribute("aria-label"), `f5, step ${tour.board[0][5]}`);

  const download = async (name) => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name }).click(),
    ]);
    return readFile(await file.path(), "utf8");
  };
  assert.deepEqual(JSON.parse(await download("JSON")), tour);
  assert.match(await download("CSV"), /^step,x,y/);
  assert.match(await download("SVG"), /^<svg/);
});

test("a tour can be watched, paused and stepped through", async (t) => {
  const page = await open(t, "/?width=8&height=8");
  await press(page, "Watch");
  await page.waitForFunction(() => document.querySelector("#step").valueAsNumber > 2);
  await press(page, "Pause");
  const step = Number(await page.getByRole("slider").inputValue());
  await press(page, "Step forward");
  await press(page, "Step forward");
  await press(page, "Step back");
  await page.waitForTimeout(500);
  assert.equal(await page.locator("#position").textContent(), `${step + 1} / 64`);
  assert.equal(await page.locator("#drawing line").count(), step);
});

test("a game has hints, a count, undo and a finish", async (t) => {
  const page = await open(t, "/?width=3&height=4#play");
  await square(page, "a4").click();
  await says(page, "Tours left: 2.");
  await square(page, "a1").click();
  assert.equal(query(page).prefix, "a4");
  await press(page, "Hint");
  await says(page, "You can still win");
  assert.deepEqual([await marked(page, "winning"), await marked(page, "losing")], [["b2"], ["c3"]]);

  await square(page, "c3").click();
  await press(page, "Hint");
  await says(page, "This position is lost");
  await press(page, "Undo");
  await press(page, "Finish it for me");
  await says(page, "12 squares, from a4");
});

test("the last move wins the game", async (t) => {
  const page = await open(t, "/?width=3&height=4&prefix=a4+b2+c4+a3+b1+c3+a2+c1+b3+a1+c2#play");
  await square(page, "b4").click();
  await says(page, "You did it");
});

test("no tour shows its reason and its squares", async (t) => {
  const page = await open(t, "/?width=8&height=8&blocked=b3+c2");
  await says(page, "No tour exists");
  assert.equal((await marked(page, "proof")).length, 32);
  await page.goto(`${origin}/?width=8&height=8&blocked=b3+c2+e5+f4`);
  await says(page, "no move between them");
  assert.deepEqual(await marked(page, "proof"), ["a1"]);
});

for (const [headline, answer] of [
  [
    "Out of time",
    (route) => route.fulfill({ status: 504, json: { code: "timeout", detail: "<b>Late</b>" } }),
  ],
  [
    "The service is busy",
    (route) => route.fulfill({ status: 503, json: { code: "overloaded", detail: "Full" } }),
  ],
  ["No answer", (route) => route.abort()],
]) {
  test(`a failure says "${headline}", and can be tried again`, async (t) => {
    const page = await open(t, "/");
    await says(page, "64 squares");
    await page.route("**/tour", answer, { times: 1 });
    await square(page, "a1").click();
    await says(page, headline);
    assert.equal(await page.locator("#detail b").count(), 0);
    await press(page, "Try again");
    await says(page, "from a1");
  });
}

test("a late reply does not overwrite a newer one", async (t) => {
  const page = await open(t, "/");
  await says(page, "64 squares");
  // Even a reply that can no longer be aborted must be ignored.
  await page.evaluate(() => {
    const real = fetch;
    window.fetch = async (url, options) => {
      window.fetch = real;
      const reply = await real(url, { ...options, signal: undefined });
      await new Promise((resolve) => (window.release = resolve));
      return reply;
    };
  });
  await square(page, "a1").click();
  await page.waitForFunction(() => window.release);
  await square(page, "h8").click();
  await says(page, "from h8");
  await page.evaluate(() => window.release());
  await page.waitForTimeout(200);
  assert.match(await page.locator("#detail").textContent(), /from h8/);
});

test("the keyboard is enough", async (t) => {
  const page = await open(t, "/");
  await says(page, "64 squares");
  for (const key of ["Tab", "Tab", "ArrowRight", "Tab", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await says(page, "to b8");
});

test("it fits a phone, and follows the dark scheme", async (t) => {
  const page = await open(t, "/?width=40&height=12", {
    viewport: { width: 340, height: 700 },
    colorScheme: "dark",
  });
  await says(page, "480 squares");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 22, 28)");
});

test("a mangled address falls back to a puzzle that fits", async (t) => {
  const page = await open(t, "/?width=9999&height=x&piece=<script>&start=z99&seed=-1");
  await says(page, "400 squares");
  assert.deepEqual(query(page), { width: "50", height: "8" });
});
