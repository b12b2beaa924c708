import assert from "node:assert/strict";
import { test } from "node:test";
import { open, settled } from "./site.js";

/** Applies the rules for print. Not every browser's driver can emulate that medium. */
function usePrintRules() {
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]))
    if (rule.media?.mediaText === "print") rule.media.mediaText = "all";
}

for (const [link, board] of [
  ["?width=8&height=8", "#squares"],
  ["?prefix=a1+b3&finished=true#play", "#squares"],
  ["?width=4&height=3&clues=a3:1+c2:2+d1:12#numbers", "#squares"],
  ["?text=a3+c2+a1+b3+d2+b1+c3+d1+b2+d3+c1+a2#check", "#picture"],
  ["?width=5&height=5#learn", "#squares"],
]) {
  test(`print has a large board, and no words about controls: ${link}`, async (t) => {
    const page = await open(t, `/${link}`, { viewport: { width: 720, height: 1000 } });
    await settled(page);
    if (process.env.FIREFOX) await page.evaluate(usePrintRules);
    else await page.emulateMedia({ media: "print" });
    await page.waitForFunction((board) => document.querySelector(board).offsetWidth > 0, board);
    const { x, width, height } = await page.locator(board).boundingBox();
    assert.ok(width > 300 && height > 250 && x >= 0 && x + width <= 720, `${width}×${height} at ${x}`);
    assert.doesNotMatch(await page.locator("body").innerText(), /Choose|Press|Undo|correct it|Watch/);
  });
}
