// Calls the service through the typescript-fetch client that openapi-generator makes of openapi.yaml.

import assert from "node:assert/strict";
import { Configuration, QuestionsApi } from "./fetch_client/index";

async function main(): Promise<void> {
  const configuration = new Configuration({ basePath: process.argv[2] });
  const questions = new QuestionsApi(configuration);
  const given = { width: 5, height: 5, start: "a1" };

  assert.equal((await questions.findTour({ tourRequest: given })).length, 25);
  assert.equal((await questions.countTours({ countRequest: given })).count, "304");
  for (const layout of [
    "1..\n.#.\n...",
    ["1..", ".#.", "..."],
    [
      [1, 0, 0],
      [0, "#", 0],
      [0, 0, 0],
    ],
  ]) {
    assert.equal((await questions.findTour({ tourRequest: { layout } })).length, 8);
  }
  assert.equal((await questions.findTour({ tourRequest: { ...given, piece: [[0, 1]] } })).length, 25);
  const picture = await questions.findTourRaw({ tourRequest: { ...given, format: "svg" } });
  assert.match(await picture.raw.text(), /^<svg/);
  console.log("openapi-generator's TypeScript client works.");
}

void main();
