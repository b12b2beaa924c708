// Each mode keeps its own work, and what is saved is what is shown.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  back,
  choose,
  copied,
  LONG_TITLE,
  marked,
  mode,
  open,
  origin,
  press,
  query,
  saved,
  says,
  settled,
} from "./site.js";

const GAME = "/?width=5&height=5&prefix=a1+b3+c5#play";
const MODES = ["Tour", "Play", "Puzzles", "Check", "Learn"];
test("a lost game spoils no other mode, and its board is taken along only by a button", async (t) => {
  const page = await open(t, "/?width=5&height=5&prefix=b1#play");
  await says(page, "No tour starts on b1");
  await mode(page, "Tour");
  await says(page, "tour of 64 squares");
  await mode(page, "Play");
  await press(page, "Take it to Tour");
  await says(page, "tour of 25 squares");
  await page.reload();
  await mode(page, "Play");
  assert.equal(query(page, "prefix"), "b1");
});

/** Uses one of the visible controls, in some way. It says what it did, and whether that had to be noticed. */
function useControl([which, how]) {
  const pick = (items, share) => items[Math.floor(share * items.length)];
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const squares = visible("[data-square]");
  const controls = visible("main button, header button, select, input, textarea, summary");
  // Printing would stop the page, and the squares need a share of their own.
  const control =
    which < 0.3 && squares.length > 0
      ? pick(squares, how)
      : pick(
          controls.filter(({ id }) => id !== "print"),
          (which * 97) % 1,
        );
  if (control.matches("select, textarea, [type=text], [type=number], [type=range]")) {
    const texts = ["", "7", "a1 b3 c5", "1 . .\n. # 2\n. . ."];
    const values = control.options
      ? [...control.options].map(({ value }) => value)
      : control.type === "textarea" || control.type === "text"
        ? texts
        : ["3", "4", "5", "0"];
    control.value = pick(values, how);
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
    return { name: `${control.id}=${control.value}` };
  }
  const state = () =>
    location.href + document.querySelector("#watch").textContent + document.querySelector("#frame").value;
  const before = state();
  document.querySelector("#notice").textContent = "";
  control.click();
  const isSilent = before === state() && !document.querySelector("#notice").textContent;
  return {
    name: control.id || control.dataset.square || control.textContent,
    isSilent: isSilent && control.matches("button:not([id^=copy], #undo, #redo), [data-square]"),
  };
}

for (const seed of [1, 2, 3]) {
  test(`in a random walk over all controls, only the mode on screen changes: ${seed}`, async (t) => {
    const page = await open(t, "/?width=5&height=5", { reducedMotion: "reduce" });
    page.on("dialog", (dialog) => dialog.dismiss());
    let state = seed;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const onScreen = () =>
      page.evaluate(() => [
        document.querySelector("#modes :checked").parentElement.textContent,
        location.href,
      ]);
    /** The address of each mode when it was last seen. */
    const seen = new Map([await onScreen()]);
    const done = [];
    for (let step = 0; step < 250; step++) {
      const { name, isSilent } = await page.evaluate(useControl, [random(), random()]);
      done.push(name);
      assert.ok(!isSilent, `silent: ${done.slice(-8)}`);
      if (step % 4 === 0) await settled(page);
      // A new puzzle changes the address whenever it arrives.
      await page.locator("#notice", { hasText: "Just a moment" }).waitFor({ state: "detached" });
      const [now, address] = await onScreen();
      if (name.startsWith("mode-") && seen.has(now))
        assert.equal(address, seen.get(now), `${done.slice(-30)}`);
      seen.set(now, address);
    }
    for (const name of MODES.filter((name) => seen.has(name))) {
      await mode(page, name);
      assert.equal(page.url(), seen.get(name), name);
    }
    assert.ok(new Set(done).size > 60 && seen.size > 1, `${new Set(done).size} ${seen.size}`);
  });
}

test("Back goes steadily back, also after Undo and a reload, and then leaves the page", async (t) => {
  const page = await open(t, "/health");
  await page.goto(`${origin}/?width=5&height=5#play`);
  await choose(page, "a1 b3 c5 e4 d2");
  await press(page, "Undo");
  await press(page, "Undo");
  await back(page);
  assert.equal(query(page, "prefix"), "a1 b3");
  await page.reload();
  for (const prefix of ["a1", null]) {
    await back(page);
    assert.equal(query(page, "prefix"), prefix);
  }
  await page.evaluate(() => history.back());
  await page.waitForURL(/health/);
});

test("Back from another link goes on from where that was opened", async (t) => {
  const page = await open(t, "/?width=5&height=5#play");
  await choose(page, "a1 b3 c5");
  await page.goto(`${origin}/?width=6&height=6`);
  await page.goBack();
  await says(page, "22 squares to go");
  await back(page);
  assert.equal(query(page, "prefix"), "a1 b3");
});

test("a move can be taken back from a shared link, which has the progress or not", async (t) => {
  const page = await open(t, GAME);
  await press(page, "Take back");
  assert.deepEqual(await marked(page, "yours"), ["a1", "b3"]);
  assert.equal(await copied(page, "Copy link"), `${origin}/?width=5&height=5&prefix=a1+b3#play`);
  await page.goto(`${origin}/?width=4&height=3&clues=a3:1&entries=c2:2#numbers`);
  assert.doesNotMatch(await copied(page, "Copy link without my moves"), /entries/);
});

test("a paste that is too long for the address survives a reload", async (t) => {
  const page = await open(t, "/#check");
  const text = `${LONG_TITLE}1 4 7 10\n12 9 2 5\n3 6 11 8`;
  await page.locator("#text").click();
  await page.locator("#text").fill(text);
  await page.reload();
  await says(page, "Right: an open tour");
  assert.deepEqual([query(page, "text"), await page.locator("#text").inputValue()], [null, text]);
  await press(page, "Copy link");
  await says(page, "too long for a link", "#notice");
});

test("a proof is in the link, the curl line and the files, and the saved one checks", async (t) => {
  const page = await open(t, "/?width=4&height=4");
  await press(page, "Show the proof");
  await page.reload();
  await says(page, "verify -d @proof.json");
  await says(page, '"proof":true', "#curl");
  assert.ok(JSON.parse(await saved(page, "Download JSON")).proof.length > 0);
  assert.match(await saved(page, "Download SVG"), />-1<\/text>/);
  const reply = await fetch(`${origin}/verify`, {
    method: "POST",
    body: await saved(page, "Save the proof"),
  });
  assert.deepEqual(await reply.json(), { valid: true });
  await says(page, "Every tour then costs the same");
});

test("a longest path is in the link, the curl line and the files", async (t) => {
  const page = await open(t, "/?width=4&height=4");
  await press(page, "Longest path");
  await page.reload();
  await says(page, "has 15 squares");
  await says(page, "/longest", "#curl");
  assert.equal(JSON.parse(await saved(page, "Download JSON")).length, 15);
  const line = await saved(page, "Download the line alone, for a plotter");
  assert.match(line, /^<svg [^>]*viewBox="0 0 4 4">\n<path fill="none"[^>]*>\n<\/svg>\n$/);
  assert.equal((await saved(page, "Download CSV")).trim().split("\n").length, 16);
  assert.match(await saved(page, "Download SVG"), /has 15 squares.*>15<\/text>/);
  await says(page, "has 15 squares");
});

test("a puzzle's picture has its entries, and a solved one its path", async (t) => {
  const page = await open(
    t,
    "/?width=3&height=3&blocked=b2&clues=a3:1+c2:2&entries=a1:3+b3:4+c1:5+a2:6+c3:7#numbers",
  );
  await says(page, "1 square to fill");
  assert.match(await saved(page, "Download SVG"), />7<\/text>/);
  await choose(page, "b1");
  await says(page, "Solved!");
  assert.match(await saved(page, "Download SVG"), /Solved!.*<circle/);
  assert.equal(JSON.parse(await saved(page, "Download JSON")).valid, true);
  await press(page, "Hint");
  await says(page, "solved already", "#notice");
});
