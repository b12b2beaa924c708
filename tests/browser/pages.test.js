import assert from "node:assert/strict";
import { test } from "node:test";
import { open, origin, says } from "./site.js";

test("the API reference sends a request", async (t) => {
  const page = await open(t, "/docs");
  await page.getByText("How many tours there are").first().click();
  await page.getByRole("button", { name: "Execute" }).click();
  await page.locator(".live-responses-table").getByText('"304"').waitFor();
});

test("an error's type leads to its meaning", async (t) => {
  const page = await open(t, "/docs#no_tour");
  assert.match(await page.locator("tr.wanted").textContent(), /422/);
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`an animated picture respects prefers-reduced-motion: ${reducedMotion}`, async (t) => {
    const page = await open(t, "/tour?width=8&height=8&format=svg&animate=true", { reducedMotion });
    assert.equal(await page.evaluate(() => document.getAnimations().length > 0), moves);
  });
}

test("the pages and the reference work under a prefix", async (t) => {
  const page = await open(t, "/health");
  await page.route(`${origin}/**`, async (route) => {
    const url = route.request().url();
    if (!url.startsWith(`${origin}/chess/`)) return route.abort();
    await route.fulfill({ response: await route.fetch({ url: url.replace("/chess", "") }) });
  });
  await page.goto(`${origin}/chess/`);
  await says(page, "tour of 64 squares");
  await page.getByRole("link", { name: "API" }).click();
  await page.getByText("How many tours there are").first().click();
  await page.getByRole("button", { name: "Execute" }).click();
  await page.locator(".live-responses-table").getByText('"304"').waitFor();
});
