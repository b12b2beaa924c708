// The links in released/ were made by earlier releases. They must never be changed.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { choose, mode, open, origin, query, says, settled } from "./site.js";

/** Each link, with the fields that each mode must then have. */
const LINKS = JSON.parse(await readFile("released/links.json", "utf8"));

for (const { release, link, modes } of LINKS) {
  test(`a link of ${release} opens whole: ${link}`, async (t) => {
    const page = await open(t, `/${link}`);
    await settled(page);
    assert.doesNotMatch(await page.locator("#notice").textContent(), /faults/);
    for (const [name, fields] of Object.entries(modes)) {
      await mode(page, name);
      assert.deepEqual(
        Object.fromEntries(Object.keys(fields).map((field) => [field, query(page, field)])),
        fields,
      );
    }
  });
}

test("what a site adds to a link is no fault, but a field that would change the tour is", async (t) => {
  const page = await open(t, "/?width=5&height=5&utm_source=mail&fbclid=1");
  await says(page, "tour of 25 squares");
  assert.equal(await page.locator("#notice").textContent(), "");
  await choose(page, "a1");
  await page.goto(`${origin}/?utm_source=mail`);
  await says(page, "From a1");
  await page.goto(`${origin}/?layout=1..`);
  await says(page, "left out: “layout”", "#notice");
});
