// Pasted tours, the textbook programs, symmetry, proofs and counts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { choose, enter, marked, mode, open, press, query, saved, says } from "./site.js";

test("a pasted tour is checked and drawn", async (t) => {
  const page = await open(t, "/");
  await mode(page, "Check");
  for (const [text, verdict] of [
    ["1 4 7 10\n12 9 2 5\n3 6 11 8", "Right: an open tour"],
    ["1 4 7 10\n12 9 2 5\n3 6 11", "Line 3 is too short or too long"],
    ["a1 b3 b4", "b4, is not one move from b3"],
  ]) {
    await page.getByLabel("Your program's output").fill(text);
    await press(page, "Check it");
    await says(page, verdict);
  }
  await page.getByRole("img", { name: /Not a tour/ }).waitFor();
});

test("how a text was read is shown, and can be corrected", async (t) => {
  const page = await open(t, "/#check");
  await enter(page, "Your program's output", "Run 7 of 9\n(1,1) (2,3) (3,1) (1,2)");
  await says(page, "Line 2 was read as x,y pairs from 1, on 3×3");
  assert.deepEqual(await page.locator("#lines mark").allTextContents(), ["(1,1) (2,3) (3,1) (1,2)"]);
  assert.equal(await page.getByLabel("Columns").getAttribute("placeholder"), "3 (as read)");
  await enter(page, "Columns", "5");
  await page.getByLabel("Notation").selectOption("row_col");
  await page.getByLabel("Counting from").selectOption("0");
  await says(page, "row,column pairs from 0, on 5×5");
});

test("one tour among several is picked by its lines, and holes are named", async (t) => {
  const page = await open(t, "/#check");
  await enter(page, "Your program's output", "1 2 3\n4 # 5\n6 7 8\n\n1 4 7\n6 # 2\n3 8 5");
  await says(page, "on lines 1 to 3 and lines 5 to 7");
  await enter(page, "First line", "5");
  await says(page, "Right: a closed tour");
  await enter(page, "Columns", "3");
  await says(page, "Try changing “Blocked marks”");
  await enter(page, "Blocked marks", "#");
  await says(page, "on 3×3 with 1 blocked");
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

test("a program takes one's own order of moves, and its film reaches the tour", async (t) => {
  const page = await open(t, "/?width=8&height=8#learn", { reducedMotion: "reduce" });
  await enter(page, "Your order of moves", "dx[8] = {2,1,-1,-2,-2,-1,1,2}; dy[8] = {1,2,2,1,-1,-2,-2,-1}");
  await says(page, "finds a tour after 8,250,733 placements");
  await says(page, /Warnsdorff's rule.*64/, "#table");
  await page.getByLabel("Position").fill("8250732");
  await says(page, "8,250,733 placements", "#caption");
  assert.equal((await marked(page, "visited")).length, 64);
  await enter(page, "Your order of moves", "2,1");
  await says(page, "each of the knight's moves once");
  assert.equal(await page.locator("#order").inputValue(), "2,1");
});

test("every start is a coloured board, and a square of it can be watched", async (t) => {
  const page = await open(t, "/?program=warnsdorff#learn");
  await page.getByLabel("Run it from every start").check();
  await says(page, "of the 13 starts with one");
  assert.equal((await marked(page, "hopeless")).length, 12);
  assert.ok((await marked(page, "stuck")).includes("c5"));
  await choose(page, "c5");
  await says(page, "It gets stuck");
});

test("a symmetry gives such a tour, or the reason that there is none", async (t) => {
  const page = await open(t, "/?closed=true");
  await page.getByLabel("Symmetry").selectOption("quarter_turn");
  await says(page, "16 is even");
  await page.getByLabel("Symmetry").selectOption("half_turn");
  await says(page, "A closed tour of 64 squares");
  assert.equal(query(page, "symmetry"), "half_turn");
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
  await press(page, "Copy the curl line");
  await says(page, /Copied|would not copy/, "#notice");
  await says(page, '"wrap":"xy"', "#curl");
  assert.equal((await saved(page, "Download PNG")).slice(1, 4), "PNG");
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
      "?width=4&height=3&clues=a3:1+d1:12&shown=hint#numbers",
      "?text=a1+b3#check",
      "?every_start=true&program=warnsdorff#learn",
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

test("a tour shows its measures, and the best one can be asked for", async (t) => {
  const page = await open(t, "/?width=5&height=3&piece=wazir");
  await says(page, /It has \d+ turns and 0 crossings/);
  await page.getByLabel("Look for").selectOption("the fewest turns");
  await says(page, /It has 4 turns.*proved that none is better/);
  await says(page, /\/best.*"fewest":"turns"/, "#curl");
  assert.equal(JSON.parse(await saved(page, "Download JSON")).measures.turns, 4);
  await page.getByLabel("Symmetry").selectOption("half_turn");
  await press(page, "Take any tour");
  await says(page, "tour of 15 squares");
  await says(await open(t, "/?text=a3+c2+a1+b3+d2+b1+c3+d1+b2+d3+c1+a2#check"), "It has 10 turns");
});
