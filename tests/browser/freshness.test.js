// Nothing on screen or in a file is for an input that has changed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, hold, open, press, query, saved, says, settled } from "./site.js";

test("a verdict goes as soon as its text changes", async (t) => {
  const page = await open(t, "/?text=a3+c2+a1+b3+d2+b1+c3+d1+b2+d3+c1+a2#check");
  await says(page, "Right");
  await settled(page);
  const release = await hold(page, "verify");
  await page.locator("#text").fill("a1 b3 b4");
  assert.equal(await page.locator("#headline").textContent(), "Checking…");
  assert.ok(await page.locator("#picture").isHidden());
  release();
  await says(page, "Not a tour");
});

test("a file waits for the tour of a seed that was just typed", async (t) => {
  const page = await open(t, "/?width=5&height=5");
  await settled(page);
  const release = await hold(page, "tour");
  await page.getByLabel("Seed").pressSequentially("7");
  const file = saved(page, "Download SVG");
  await says(page, "Preparing", "#notice");
  release();
  assert.match(await file, /tour of 25 squares.*>25<\/text>/);
});

test("a width applies as it is typed, loses nothing on the way, and takes no click", async (t) => {
  const page = await open(t, "/?blocked=h8");
  await page.getByLabel("Width").fill("");
  await says(page, "Width may be 1 to 50");
  await page.keyboard.type("12");
  await choose(page, "k1");
  assert.deepEqual(
    ["width", "blocked", "start"].map((name) => query(page, name)),
    ["12", "h8", "k1"],
  );
  await press(page, "Undo");
  await press(page, "Undo");
  assert.deepEqual([query(page, "width"), query(page, "blocked")], ["8", "h8"]);
});

test("after a count, JSON and curl still give the tour, and Watch goes on when it comes", async (t) => {
  const page = await open(t, "/?width=6&height=6");
  const release = await hold(page, "count");
  await press(page, "Count the tours");
  await says(page, "Counting");
  await press(page, "Watch");
  release();
  await says(page, "6,637,920 in all, counting each start and direction");
  assert.equal(await page.locator("#watch").textContent(), "Pause");
  await says(page, "/tour", "#curl");
  assert.equal(JSON.parse(await saved(page, "Download JSON")).length, 36);
});

test("a notice goes with the next thing that is done", async (t) => {
  const page = await open(t, "/?width=5&height=5");
  await settled(page);
  await page.getByLabel("Position").fill("0");
  await press(page, "Step back");
  await says(page, "first frame", "#notice");
  await press(page, "Step forward");
  assert.equal(await page.locator("#notice").textContent(), "");
});

test("a double tap makes one puzzle, and does not deny it", async (t) => {
  const page = await open(t, "/#numbers");
  const release = await hold(page, "generate");
  let requests = 0;
  page.on("request", (request) => (requests += request.url().endsWith("generate")));
  await page.getByRole("button", { name: "New puzzle" }).dblclick();
  release();
  await says(page, "One solution");
  assert.deepEqual([requests, await page.locator("#notice").textContent()], [1, ""]);
});

test("after a failure, Check and Hint try again", async (t) => {
  const page = await open(t, "/#check");
  await page.route("**/verify", (route) => route.abort(), { times: 1 });
  await page.locator("#text").fill("a1 b3 b4");
  await says(page, "No answer");
  await press(page, "Check it");
  await says(page, "Not a tour");

  const game = await open(t, "/?width=5&height=5#play");
  await settled(game);
  await game.route("**/hint", (route) => route.abort());
  await choose(game, "a1");
  await press(game, "Hint");
  await says(game, "No answer");
  await game.unroute("**/hint");
  await press(game, "Hint");
  await says(game, "can still make a tour");
});
