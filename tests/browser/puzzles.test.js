// Number puzzles, Zips and shapes: making, pasting, solving and hints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, enter, marked, numberOn, open, press, query, says, settled, square } from "./site.js";

/** Its solution is a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1. */
const SMALL = "/?width=4&height=3&clues=a3:1+c2:2+d1:12#numbers";
const HARD = "/?width=5&height=5&clues=a5:7+d4:13+a3:11+a1:1+c1:25#numbers";
const ZIP = "/?width=3&height=3&piece=wazir&start=a3&end=c1&waypoints=a3+a1+c3+c1#numbers";

async function solveByHints(page) {
  while ((await page.locator("#headline").textContent()) !== "Solved!") {
    if ((await page.locator("#actions button").count()) === 0) await press(page, "Hint");
    await page.locator("#actions button").last().click();
    await settled(page);
  }
}

for (const [kind, piece] of [
  ["Hidato", "king"],
  ["Numbrix", "wazir"],
  ["Zip", "wazir"],
  ["Zip with walls", "wazir"],
  ["Knight's shape", null],
]) {
  test(`a new ${kind} is solved by its hints alone`, async (t) => {
    const page = await open(t, "/?width=5&height=4#numbers");
    await page.locator("#kind").selectOption(kind);
    await press(page, "New puzzle");
    await says(page, "One solution: easy");
    assert.equal(query(page, "piece"), piece);
    assert.equal(query(page, "walls") !== null, kind === "Zip with walls");
    await solveByHints(page);
  });
}

test("today's puzzle is the same for everyone, and a beginner's has many symmetric clues", async (t) => {
  const links = [];
  for (const [link, timezoneId] of [
    ["#numbers", "Asia/Tokyo"],
    ["?width=9&piece=king#numbers", "America/Lima"],
  ]) {
    const page = await open(t, `/${link}`, { timezoneId });
    await page.clock.setFixedTime("2027-01-01T23:00:00Z");
    await page.getByLabel("Level").selectOption("beginner");
    await press(page, "Today's puzzle");
    await says(page, "2027-01-01", "#notice");
    const given = await marked(page, "given");
    const image = ([file, rank]) => "fedcba"["abcdef".indexOf(file)] + (7 - rank);
    assert.ok(given.length >= 22 && given.every((name) => given.includes(image(name))));
    links.push(page.url());
  }
  assert.equal(links[0], links[1]);
});

test("a pasted puzzle is read by the service, and its solution can be shown", async (t) => {
  const page = await open(t, "/#numbers");
  await page.getByText("Paste a puzzle").click();
  await page.locator("#pasted").fill("1,_,_\n_,#,2\n_,_,_");
  await press(page, "Read it");
  await says(page, "One solution");
  assert.deepEqual([await marked(page, "blocked"), await marked(page, "given")], [["b2"], ["a3", "c2"]]);
  await press(page, "Show the solution");
  await says(page, "The solution");
  assert.equal(await numberOn(page, "b1"), "8");
});

test("a pasted puzzle may have walls, ends, and marks of its own", async (t) => {
  const page = await open(t, "/#numbers");
  await page.locator("#kind").selectOption("Numbrix");
  await page.getByText("Paste a puzzle").click();
  await page.locator("#pasted").fill("+-+-+-+\n|S|. %|\n+ + + +\n|. . .|\n+ + + +\n|. . E|\n+-+-+-+");
  await page.getByLabel("Marks of its holes").fill("%");
  await press(page, "Read it");
  await page.getByText("It was read as 3×3 with 1 wall, for the wazir").waitFor();
  const link = new URL(page.url()).searchParams;
  assert.deepEqual(
    ["start", "end", "blocked", "walls"].map((name) => link.get(name)),
    ["a3", "c1", "c3", "a3-b3"],
  );
});

test("one's own puzzle is rated as it is edited, and shows where its solutions differ", async (t) => {
  const page = await open(t, "/?width=3&height=3&piece=wazir#numbers");
  const tool = (name) => page.locator("#numbers-tool").selectOption(name);
  await tool("clue");
  await choose(page, "a1 a2");
  await says(page, "More than one solution");
  const differing = await marked(page, "differs");
  assert.ok(differing.length >= 2 && !differing.includes("a2"));
  await tool("wall");
  await choose(page, "a2 b2");
  await tool("waypoint");
  await choose(page, "b1 c1 c2");
  await says(page, "One solution");
  await tool("solve");
  await choose(page, "c3");
  await page.reload();
  assert.deepEqual([query(page, "walls"), query(page, "entries")], ["a2-b2", "c3:3"]);
  await press(page, "Check");
  await says(page, "3 on c3 is wrong");
});

test("just the wrong entries are named, and a new clue keeps the entries", async (t) => {
  const page = await open(t, SMALL.replace("#", "&entries=a1:3+b1:4+d3:5#"));
  await press(page, "Check");
  await says(page, "4 on b1 and 5 on d3 are wrong");
  assert.deepEqual(await marked(page, "wrong"), ["b1", "d3"]);
  await page.locator("#numbers-tool").selectOption("clue");
  await enter(page, "Next number", "8");
  await choose(page, "a2");
  assert.equal(query(page, "entries"), "a1:3 b1:4 d3:5");
  await press(page, "Check");
  await press(page, "Rub them out");
  await press(page, "Check");
  await says(page, "Right so far");
});

test("digits and Delete work on the focused square", async (t) => {
  const page = await open(t, SMALL);
  await square(page, "d3").focus();
  await page.keyboard.type("10");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("7");
  await page.waitForURL(/c3%3A7/);
  assert.equal(query(page, "entries"), "d3:10 c3:7");
  await page.keyboard.press("Delete");
  assert.equal(query(page, "entries"), "d3:10");
});

test("the next number follows Undo, a hint and a new puzzle", async (t) => {
  const page = await open(t, SMALL);
  const next = () => page.getByLabel("Next number").inputValue();
  await choose(page, "a1 b3");
  assert.equal(await next(), "5");
  await press(page, "Undo");
  assert.equal(await next(), "4");
  await press(page, "Hint");
  await press(page, "Write 4 on b3");
  assert.equal(await next(), "5");
  await enter(page, "Next number", "11");
  await press(page, "New puzzle");
  await says(page, "Undo brings the last puzzle back", "#notice");
  const given = query(page, "clues")
    .split(" ")
    .map((clue) => +clue.split(":")[1]);
  assert.equal(
    +(await next()),
    [2, 3, 4, 5, 6, 7, 8, 9].find((number) => !given.includes(number)),
  );
});

test("a hard hint highlights its squares, and walks through its chain", async (t) => {
  const page = await open(t, HARD);
  await press(page, "Hint");
  await says(page, "2 can only be on c2 or b3");
  assert.deepEqual([await marked(page, "next"), await marked(page, "spoken")], [["c2"], ["b3", "c4"]]);
  await press(page, "Suppose 2 on b3");
  await press(page, "Then 6 on c4");
  await page.locator('[data-square="c4"].supposed').waitFor();
  assert.deepEqual(
    [await numberOn(page, "b3"), await numberOn(page, "c4"), query(page, "entries")],
    ["2", "6", null],
  );
});

test("an expert hint walks through the chain of each wrong guess", async (t) => {
  const page = await open(
    t,
    "/?width=5&height=5&piece=king&clues=b3:1+a3:3+a2:4+c2:8+e1:11+d2:12+c4:14+a4:18+e4:25#numbers",
  );
  await press(page, "Hint");
  await says(page, "5 can only be on a1, b2 or b1");
  await press(page, "Suppose 5 on b2");
  for (const then of ["2 on b4", "6 on a1", "9 on c1", "23 on e2"]) await press(page, `Then ${then}`);
  await page.locator('[data-square="e2"].supposed').waitFor();
  await press(page, "Suppose 5 on b1");
  await page.locator('[data-square="b1"].supposed').waitFor();
  assert.deepEqual(await marked(page, "supposed"), ["b1"]);
});

test("a Zip is played by dragging, and a hint names the first wrong move", async (t) => {
  const page = await open(t, ZIP);
  const drag = async (squares) => {
    for (const [i, name] of squares.split(" ").entries()) {
      await square(page, name).hover();
      if (i === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };
  await drag("a3 b3 c3");
  assert.equal(query(page, "prefix"), "a3 b3");
  await press(page, "Hint");
  await says(page, "from a3 to b3 is the first that is wrong");
  await drag("b3 a3 a2 a1 b1 b2 b3 c3 c2 c1");
  await says(page, "Solved!");
});

test("a wrong number is flagged only when that is asked for", async (t) => {
  const page = await open(t, SMALL);
  const look = async (name) => {
    await choose(page, name);
    await says(page, "8 squares to fill");
    const seen = [
      await page.locator("#verdict").innerText(),
      await page.locator("#verdict").getAttribute("class"),
      await marked(page, "wrong"),
    ];
    return seen;
  };
  const right = await look("a1");
  await press(page, "Undo");
  assert.deepEqual(await look("b1"), right);
  await press(page, "Check");
  await says(page, "3 on b1 is wrong");
});

test("a click on the square that a hint rings writes the hint's number", async (t) => {
  const page = await open(t, HARD);
  await enter(page, "Next number", "20");
  await press(page, "Hint");
  await page.locator("[data-square].next").click();
  assert.equal(query(page, "entries"), "c2:2");
});

test("a blank board starts with the clue tool, and a new puzzle with the player's", async (t) => {
  const page = await open(t, "/#numbers");
  const tool = page.locator("#numbers-tool");
  await choose(page, "a1");
  assert.equal(query(page, "clues"), "a1:1");
  await tool.selectOption("block");
  await press(page, "New puzzle");
  await says(page, "One solution");
  assert.equal(await tool.inputValue(), "solve");
  await press(page, "Clear the board");
  assert.equal(await tool.inputValue(), "clue");
});

test("a drawn path stops at the end", async (t) => {
  const page = await open(t, "/?width=3&height=3&piece=wazir&start=a3&end=b2&waypoints=a3+b2#numbers");
  await choose(page, "b3 b2 c2");
  assert.equal(query(page, "prefix"), "a3 b3 b2");
  await says(page, "reached its end", "#notice");
});

test("a Zip's hint gives the next move at once, and its reasons on request", async (t) => {
  const page = await open(t, "/#numbers");
  await page.clock.setFixedTime("2027-01-01T12:00:00Z");
  await page.locator("#kind").selectOption("Zip");
  await page.getByLabel("Level").selectOption("hard");
  await press(page, "Today's puzzle");
  await says(page, "One solution: hard");
  const seen = { supposed: false, waypoint: false };
  while (!seen.supposed || !seen.waypoint) {
    await press(page, "Hint");
    await says(page, "The path goes on from");
    assert.equal((await marked(page, "next")).length, 1);
    while ((await page.locator("#actions button").count()) === 2) {
      await page.locator("#actions button").first().click();
      await settled(page);
      seen.supposed ||= Boolean(await page.locator("#supposed").getAttribute("d"));
      const [, name, number] =
        (await page.locator("#detail").textContent()).match(/(\w+) \(waypoint (\d+)\)/) ?? [];
      if (name) assert.equal(await square(page, name).locator("i").textContent(), number);
      seen.waypoint ||= Boolean(name);
    }
    await page.getByRole("button", { name: /^Go to/ }).click();
  }
});

for (const [kind, text, piece] of [
  ["Hidato", "1 2 3\n6 . 4\n7 8 9", "king"],
  ["Zip", "1 . 3\n. . .\n2 . 4", "wazir"],
]) {
  test(`a pasted ${kind} is read as that kind`, async (t) => {
    const page = await open(t, "/#numbers");
    await page.locator("#kind").selectOption(kind);
    await page.getByText("Paste a puzzle").click();
    await page.locator("#pasted").fill(text);
    await press(page, "Read it");
    await says(page, "One solution");
    assert.equal(query(page, "piece"), piece);
  });
}
