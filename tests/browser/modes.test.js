// Puzzles, pasted tours, the textbook programs, proofs, and taking things away.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { choose, marked, mode, open, press, query, says } from "./site.js";

test("a generated puzzle is solved by hints that give their reason", async (t) => {
  const page = await open(t, "/?width=4&height=3#numbers");
  await press(page, "New puzzle");
  await says(page, "One solution: easy");
  for (let left = 12 - (await marked(page, "given")).length; left > 0; left--) {
    await press(page, "Hint");
    await says(page, /[a-d]\d is the only free square/);
    await page.getByRole("button", { name: /^Write/ }).click();
    await says(page, /Right so far|Solved!/);
  }
  await says(page, "Solved!");
});

test("one's own puzzle is rated as it is edited, and a wrong entry is doubted", async (t) => {
  const page = await open(t, "/?width=3&height=3&piece=wazir#numbers");
  const tool = (name) => page.locator("#numbers-tool").selectOption(name);
  await tool("clue");
  await choose(page, "a1 a2");
  await says(page, "More than one solution");
  await tool("wall");
  await choose(page, "a2 b2");
  await tool("waypoint");
  await choose(page, "b1 c1 c2");
  await says(page, "One solution");
  await tool("entry");
  await choose(page, "c3");
  await says(page, "Something is wrong");
  assert.ok((await marked(page, "doubted")).includes("c3"));
  await page.reload();
  assert.deepEqual(
    ["walls", "entries"].map((name) => query(page, name)),
    ["a2-b2", "c3:3"],
  );
  await says(page, "Something is wrong");
});

test("a pasted tour is checked and drawn", async (t) => {
  const page = await open(t, "/");
  await mode(page, "Check");
  for (const [text, verdict] of [
    ["1 4 7 10\n12 9 2 5\n3 6 11 8", "Right: an open tour"],
    ["1 4 7\n6 <img> 2\n3 8 5", "Line 2 is too short or too long"],
    ["a1 b3 b4", "b4, is not one move from b3"],
  ]) {
    await page.getByLabel("Your program's output").fill(text);
    await press(page, "Check it");
    await says(page, verdict);
  }
  await page.getByRole("img", { name: /Not a tour/ }).waitFor();
});

test("markup in a message stays text", async (t) => {
  const page = await open(t, "/");
  const problem = { code: "invalid_request", title: "Invalid request", detail: 'Line 2 has "<img>".' };
  await page.route("**/verify", (route) => route.fulfill({ status: 400, json: problem }));
  await mode(page, "Check");
  await page.getByLabel("Your program's output").fill("1 4 7\n6 <img> 2\n3 8 5");
  await press(page, "Check it");
  await says(page, '"<img>"');
  assert.equal(await page.locator("#verdict img").count(), 0);
});

test("the textbook program is watched, backtracks and all", async (t) => {
  const page = await open(t, "/?width=3&height=3#learn");
  await says(page, "in vain after 15 placements");
  await page.getByLabel("Position").fill("8");
  await says(page, "9 placements, 7 taken back", "#caption");
  assert.equal((await marked(page, "undone")).length, 6);
  await page.locator("#program").selectOption("warnsdorff");
  await says(page, "stuck after 8 placements");
});

test("where there is no tour, the proof and the longest path are on the board", async (t) => {
  const page = await open(t, "/?width=4&height=4");
  await press(page, "Show the proof");
  await says(page, "Every tour then costs the same");
  assert.match((await page.locator("[data-square] span").allTextContents()).join(), /^(-?\d+,?){16}$/);
  await press(page, "Longest path");
  await says(page, "has 15 squares");
  assert.equal((await marked(page, "missed")).length, 1);
});

test("a wrapped board is solved, saved as PNG, copied and printed", async (t) => {
  const page = await open(t, "/?width=4&height=4");
  await page.getByLabel("Joined edges").selectOption("xy");
  await says(page, "tour of 16 squares");
  await press(page, "Copy");
  await says(page, /Copied|selected/, "#notice");
  await says(page, '"wrap":"xy"', "#curl");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download PNG")]);
  assert.equal((await readFile(await file.path())).toString("latin1", 1, 4), "PNG");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await page.locator("button:visible").count(), await page.locator("#squares").isVisible()],
    [0, true],
  );
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no serious fault: ${colorScheme}`, async (t) => {
    for (const link of [
      "",
      "?blocked=b3+c2",
      "?prefix=a1+b3#play",
      "?clues=a1:1&entries=b3:2#numbers",
      "?text=a1+b3#check",
      "?width=5&height=5#learn",
    ]) {
      const page = await open(t, `/${link}`, { colorScheme, reducedMotion: "reduce" });
      await page.locator("#verdict:not(.waiting)").waitFor();
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${link} ${id} ${nodes[0].html}`),
        [],
      );
    }
  });
}
