// Work outlasts its tab, and nothing else writes over it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  back,
  choose,
  enter,
  LONG_TITLE,
  marked,
  mode,
  open,
  openTab,
  origin,
  press,
  query,
  says,
  settled,
} from "./site.js";

const RIGHT = "1 4 7 10\n12 9 2 5\n3 6 11 8";

/** Starts the day's puzzle, and writes three numbers. */
async function beginTodays(page) {
  await mode(page, "Puzzles");
  await press(page, "Today's puzzle");
  await says(page, "One solution");
  const empty = page.locator("[data-square]:not(.given)");
  for (const i of [0, 1, 2]) await empty.nth(i).click();
  return query(page, "entries");
}

/** Closes a tab, and opens another. */
async function reopen(page, path) {
  const next = await openTab(page, "/health");
  await page.close();
  await next.goto(origin + path);
  await settled(next);
  return next;
}

/** The moves of each game that is saved, as the list of saved work reaches them. */
async function savedGames(page) {
  const games = [];
  for (const id of await page.locator("#shelf option").evaluateAll((all) => all.map(({ value }) => value))) {
    await page.locator("#shelf").selectOption(id);
    games.push(query(page, "prefix"));
  }
  return games.sort();
}

test("a closed tab's game and puzzle are there in the next", async (t) => {
  let page = await open(t, "/#play");
  await choose(page, "a1 b3");
  const entries = await beginTodays(page);
  page = await reopen(page, "/");
  assert.deepEqual([new URL(page.url()).hash, query(page, "entries")], ["#numbers", entries]);
  await mode(page, "Play");
  assert.equal(query(page, "prefix"), "a1 b3");
});

test("two tabs that go on from one game each keep their own", async (t) => {
  const first = await open(t, "/#play");
  await choose(first, "a1");
  const second = await openTab(first, "/#play");
  await choose(second, "b3");
  await first.bringToFront();
  await choose(first, "c2 e1");
  for (const [tab, prefix] of [
    [second, "a1 b3"],
    [first, "a1 c2 e1"],
  ]) {
    await tab.reload();
    assert.equal(query(tab, "prefix"), prefix);
  }
  await second.close();
  assert.deepEqual(await savedGames(await reopen(first, "/")), ["a1 b3", "a1 c2 e1"]);
});

test("a shared link does not write over one's own game", async (t) => {
  let page = await open(t, "/#play");
  await choose(page, "a1 b3");
  page = await reopen(page, "/?width=5&height=5&prefix=c3#play");
  page = await reopen(page, "/");
  assert.equal(query(page, "prefix"), "a1 b3");
  page = await reopen(page, "/?width=5&height=5&prefix=c3#play");
  await choose(page, "a2");
  assert.deepEqual(await savedGames(await reopen(page, "/")), ["a1 b3", "c3 a2"]);
});

test("what Back has undone can be redone, after another mode too", async (t) => {
  const page = await open(t, "/");
  const entries = await beginTodays(page);
  for (let i = 0; i < 5; i++) await back(page);
  await says(page, "tour of 64 squares");
  await choose(page, "e4");
  await mode(page, "Puzzles");
  for (let i = 0; i < 4; i++) await press(page, "Redo");
  assert.equal(query(page, "entries"), entries);
});

test("today's puzzle resumes, also after another", async (t) => {
  const page = await open(t, "/");
  const entries = await beginTodays(page);
  await press(page, "Today's puzzle");
  await says(page, "on the board already", "#notice");
  assert.equal(query(page, "entries"), entries);
  await press(page, "New puzzle");
  await says(page, "Undo brings", "#notice");
  await press(page, "Today's puzzle");
  await says(page, "as you left it", "#notice");
  assert.equal(query(page, "entries"), entries);
});

test("a reload keeps what is being typed, in Check's box and in a pasted puzzle", async (t) => {
  const page = await open(t, "/#check");
  await page.locator("#text").pressSequentially("a1 b3");
  await page.reload();
  assert.equal(await page.locator("#text").inputValue(), "a1 b3");
  await press(page, "Undo");
  assert.equal(await page.locator("#text").inputValue(), "");
  await mode(page, "Puzzles");
  await page.getByText("Paste a puzzle").click();
  await page.locator("#pasted").fill("1 . .");
  await page.reload();
  assert.equal(await page.locator("#pasted").inputValue(), "1 . .");
});

test("when storage is full, a reload does not bring back the text before", async (t) => {
  const page = await open(t, "/#check");
  await page.locator("#text").fill(LONG_TITLE + RIGHT);
  await says(page, "Right");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.locator("#text").fill(`${LONG_TITLE}a1 b3 b4`);
  await says(page, "won't store this", "#notice");
  await page.reload();
  await says(page, "Check a tour");
  assert.equal(await page.locator("#text").inputValue(), "");
});

test("a button that replaces work says so, and Learn keeps its order of moves", async (t) => {
  const page = await open(t, "/?piece=zebra&blocked=c3");
  await press(page, "Use a board that works");
  await says(page, "replaces your design", "#notice");

  await page.goto(`${origin}/?width=5&height=5&blocked=a1#numbers`);
  await page.locator("#kind").selectOption("Hidato");
  await press(page, "New puzzle");
  await says(page, "To keep your holes and walls", "#notice");

  const order = "1,2 2,1 2,-1 1,-2 -1,-2 -2,-1 -2,1 -1,2";
  await mode(page, "Learn");
  await enter(page, "Your order of moves", order);
  await mode(page, "Play");
  await press(page, "Take it to Learn");
  assert.deepEqual([query(page, "width"), query(page, "order")], ["8", order]);
});

test("each move makes one call to the history, and a browser that refuses it loses nothing", async (t) => {
  const page = await open(t, "/#play");
  await page.evaluate(() => {
    Object.assign(window, { calls: 0, isLimited: false });
    for (const name of ["pushState", "replaceState"]) {
      const real = history[name].bind(history);
      history[name] = (...all) => {
        window.calls++;
        if (window.isLimited) throw new DOMException("too many", "SecurityError");
        real(...all);
      };
    }
  });
  await choose(page, "a1 b3");
  assert.equal(await page.evaluate(() => ((window.isLimited = true), window.calls)), 2);
  await choose(page, "c5");
  assert.deepEqual(await marked(page, "head"), ["c5"]);
  await page.evaluate(() => (window.isLimited = false));
  await page.waitForFunction(() => location.search.includes("c5"));
  await page.evaluate(() => (window.isLimited = true));
  await choose(page, "e4");
  await page.reload();
  assert.deepEqual(await marked(page, "head"), ["e4"]);
});

test("the tab that release 0.3.0 left opens whole, with its Undo", async (t) => {
  const { address, storage } = JSON.parse(await readFile("released/tab.json", "utf8"));
  let page = await open(t, "/health");
  await page.evaluate((storage) => Object.assign(sessionStorage, storage), storage);
  await page.goto(`${origin}/${address}`);
  assert.deepEqual(await marked(page, "yours"), ["a1", "b3"]);
  await press(page, "Undo");
  assert.equal(query(page, "prefix"), "a1");
  page = await reopen(page, "/#check");
  await says(page, "Right: an open tour");
  await mode(page, "Tour");
  assert.equal(query(page, "seed"), "7");
});
