// Work is never lost, faults are explained, and a slow service does no harm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, hold, marked, numberOn, open, press, query, says, settled, square } from "./site.js";

const GAME = "/?width=5&height=5&prefix=a1+b3+c5#play";
const WON = "a1 b3 c1 a2 c3 b1 a3 c2";

test("it opens on a tour, and links of the first release open their puzzle", async (t) => {
  await says(await open(t, "/"), "tour of 64 squares");
  const page = await open(
    t,
    "/?width=6&height=6&start=0,5&end=B3&closed=true&blocked=c3+d3&seed=7&piece=Knight",
  );
  await says(page, "A closed tour of 34 squares");
  assert.deepEqual([await marked(page, "start"), await marked(page, "end")], [["a1"], ["b3"]]);
});

test("every change can be undone and redone, by button, keys and Back", async (t) => {
  const page = await open(t, GAME);
  const changes = [
    () => press(page, "Start again"),
    () => press(page, "Clear the board"),
    () =>
      page
        .getByLabel("Width")
        .fill("2")
        .then(() => page.keyboard.press("Enter")),
  ];
  const undos = [
    () => press(page, "Undo"),
    () => page.keyboard.press("Control+z"),
    () => page.evaluate(() => history.back()),
  ];
  for (const [i, change] of changes.entries()) {
    await change();
    assert.notEqual(query(page, "prefix"), "a1 b3 c5");
    await undos[i]();
    await page.waitForURL(/prefix=a1\+b3\+c5/);
    assert.deepEqual(await marked(page, "yours"), ["a1", "b3", "c5"]);
  }
  await press(page, "Redo");
  assert.equal(query(page, "width"), "2");
});

test("a resize keeps a1 where it is, and a block keeps the moves before it", async (t) => {
  const page = await open(t, "/?width=5&height=5&prefix=a1+b3+c5");
  await page.getByLabel("Height").fill("7");
  await page.locator("#tour-tool").focus();
  await page.locator("#tour-tool").selectOption("block");
  await choose(page, "c5");
  assert.deepEqual([query(page, "height"), query(page, "prefix")], ["7", "a1 b3"]);
  await says(page, "from step 3 on", "#notice");
});

test("each piece with no tour says why, and is one click from a board that works", async (t) => {
  for (const piece of ["camel", "zebra", "giraffe", "antelope"]) {
    const page = await open(t, `/?piece=${piece}`);
    await says(page, piece === "camel" ? "never leaves its colour" : "No tour exists");
    assert.doesNotMatch(await page.locator("#detail").textContent(), /too long/);
    await press(page, "Use a board that works");
    await says(page, "tour of");
  }
});

test("a square that is cut off is shown and explained, by its name", async (t) => {
  const page = await open(t, "/?blocked=b3+c2");
  await says(page, "the square a1.");
  assert.deepEqual(await marked(page, "cut_off"), ["a1"]);
  await says(page, "cut off", "#legend");
});

test("nothing moves under the pointer, so no click is lost", async (t) => {
  const page = await open(t, "/", { viewport: { width: 400, height: 1200 } });
  const shuffle = page.getByRole("button", { name: "Shuffle" });
  await says(page, "tour of 64 squares");
  await page.getByLabel("Width").fill("2");
  await shuffle.hover();
  const before = await shuffle.boundingBox();
  await page.mouse.down();
  await says(page, "No tour exists");
  assert.deepEqual(await shuffle.boundingBox(), before);
  await page.mouse.up();
  await page.waitForURL(/width=2.*seed=/);
});

test("a limit or a fault in a link is stated", async (t) => {
  const page = await open(t, "/?piece=rook&prefix=a1+a2&width=100");
  await says(page, /width “100”.*piece “rook”.*can't move from a1 to a2/, "#notice");
  await page.getByLabel("Height").fill("100");
  await page.keyboard.press("Enter");
  await says(page, "1 to 50", "#notice");
  assert.equal(await page.getByLabel("Height").inputValue(), "8");
});

test("a lost game says how far to go back, or that no tour starts there", async (t) => {
  const page = await open(t, "/?width=5&height=5#play");
  await choose(page, "b1");
  await says(page, "No tour starts on b1");
  await press(page, "Choose another start");
  await choose(page, "e1 d3 c5 b3");
  await says(page, "This position is lost");
  await press(page, "Go back 1 move");
  await says(page, "Your move");
  assert.equal(query(page, "prefix"), "e1 d3 c5");
});

test("with a hung service, a move shows at once, and then a time limit and Try again", async (t) => {
  const page = await open(t, GAME);
  await says(page, "Your move");
  await page.clock.install();
  const release = await hold(page, "hint");
  await choose(page, "a4");
  await page.locator("#verdict.waiting").waitFor();
  assert.deepEqual(await marked(page, "head"), ["a4"]);
  await page.clock.fastForward(13_000);
  await says(page, "did not answer");
  release();
  await page.getByRole("button", { name: "Try again" }).press("Enter");
  await says(page, "Your move");
  assert.equal(await page.evaluate(() => document.activeElement.dataset.square), "a4");

  await page.route("**/hint", () => {});
  await choose(page, "c3");
  await press(page, "Download JSON");
  await says(page, "Preparing", "#notice");
  await page.clock.fastForward(13_000);
  await says(page, "did not answer", "#notice");
});

test("a late hint does not wipe the tour", async (t) => {
  const page = await open(t, GAME);
  await says(page, "Your move");
  let release;
  const late = new Promise((resolve) => (release = resolve));
  await page.route("**/hint", (request) => late.then(() => request.continue()).catch(() => {}), { times: 1 });
  await choose(page, "a4");
  await press(page, "Take back");
  await press(page, "Finish it");
  await says(page, "Finished by the solver");
  release();
  await page.evaluate(() => fetch("health"));
  assert.equal((await marked(page, "visited")).length, 25);
});

test("a closed puzzle must close, and a win draws the closing move", async (t) => {
  await says(
    await open(t, "/?width=3&height=2&piece=wazir&closed=true&prefix=a1+a2+b2+b1+c1+c2#play"),
    "c2, is not one move from the first, a1",
  );
  const page = await open(t, "/?width=3&height=3&blocked=b2&closed=true#play");
  await choose(page, WON.slice(0, -3));
  await says(page, "1 square to go");
  await choose(page, "c2");
  await says(page, "You did it!");
  assert.notEqual(await page.locator("#closing").getAttribute("d"), "");
});

test("the first square can be chosen, and play goes on after Finish", async (t) => {
  const page = await open(t, "/?start=e4");
  await press(page, "Take it to Play");
  await choose(page, "a1 b3");
  await press(page, "Finish it");
  await says(page, "Finished by the solver");
  assert.deepEqual(await marked(page, "yours"), ["a1", "b3"]);
  await page.getByRole("gridcell", { name: /step 9\b/ }).click();
  await says(page, "55 squares to go");
});

test("after Finish, a square keeps its step, though it is one move from the player's last", async (t) => {
  const page = await open(t, "/?prefix=a1+b3+c5+e4&finished=true#play");
  await says(page, "Finished by the solver");
  const steps = await Promise.all(
    ["d2", "f2", "g3", "g5"].map(async (name) => [+(await numberOn(page, name)), name]),
  );
  const [step, name] = steps.find(([step]) => step > 5 && step < 64);
  await choose(page, name);
  await says(page, `${64 - step} square`);
  assert.equal(await numberOn(page, name), `${step}`);
});

test("on a small phone, the verdict, the board and the controls are in view", async (t) => {
  const page = await open(t, GAME, { viewport: { width: 320, height: 568 } });
  for (const id of ["undo", "headline", "squares", "hint", "finish", "restart"]) {
    const { x, y, width, height } = await page.locator(`#${id}`).boundingBox();
    assert.ok(y >= 0 && y + height <= 568 && x + width <= 320, id);
  }
});

test("on a phone, no explanation is cut off, no control is under 44 px, and long numbers fit", async (t) => {
  for (const link of [
    "?width=4&height=4&shown=proof",
    "?width=12&height=12",
    "#numbers",
    "#learn",
    "#check",
  ]) {
    const page = await open(t, `/${link}`, { viewport: { width: 360, height: 640 } });
    await settled(page);
    const faults = await page.evaluate(() => {
      const all = (selector) =>
        [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
      const overflows = (part) =>
        part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
      const isSmall = (part) => Math.min(part.offsetWidth, part.offsetHeight) < 44;
      const parts = [
        ...all("#verdict, #words, [data-square] span").filter(overflows),
        ...all("button, select, #modes label").filter(isSmall),
      ];
      return parts.map((part) => part.outerHTML.slice(0, 60));
    });
    assert.deepEqual(faults, [], link);
  }
});

test("on a phone, a notice is in view, however far its button is from the board", async (t) => {
  const page = await open(t, "/", { viewport: { width: 360, height: 500 } });
  await settled(page);
  await press(page, "Download the line alone, for a plotter");
  await says(page, "Saved as tour.svg", "#notice");
  await press(page, "Download CSV");
  await says(page, "Saved as tour.csv", "#notice");
  const { y, height } = await page.locator("#notice").boundingBox();
  assert.ok(y >= 0 && y + height <= 500);
});

test("walls, waypoints and joined edges have a legend", async (t) => {
  const page = await open(t, "/?walls=a1-b3&waypoints=c3&wrap=x");
  await says(page, /a wall.*a waypoint.*joined edges/, "#legend");
});

test("a message speaks of the page, and not of the service's fields", async (t) => {
  const page = await open(t, "/?text=1+2%0A4+3%0A%0A1+4%0A2+3&piece=wazir#check");
  await says(page, "Try changing “First line” or “Several tours”");
  await page.getByLabel("Several tours").check();
  await says(page, "There are 2 tours");
  const late = { code: "timeout", detail: "Allow more time, or ask /tours." };
  await page.route("**/tour", (route) => route.fulfill({ status: 504, json: late }));
  await page.getByRole("radio", { name: "Tour" }).check();
  await says(page, "no answer in its time");
});

test("the keyboard enters at the piece, leaves Alt+Left alone, and hears of an illegal move", async (t) => {
  const page = await open(t, GAME);
  await says(page, "Your move");
  await page.locator("#mode-play").press("Tab");
  const left = (altKey) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, bubbles: true, cancelable: true }),
    );
  assert.deepEqual([await page.evaluate(left, true), await page.evaluate(left, false)], [true, false]);
  await page.keyboard.press("Enter");
  await says(page, "can't move from c5 to b5", "[role=alert]");
  assert.equal(await square(page, "b5").getAttribute("tabindex"), "0");
});
