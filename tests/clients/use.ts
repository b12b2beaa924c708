// Calls every route through a client that is generated from openapi.yaml.

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

const { GET, POST } = createClient<paths>({ baseUrl: process.argv[2] });
const board = { width: 5, height: 5 };
const body = { ...board, start: "a1" };

const tour = (await POST("/tour", { body })).data;
assert(typeof tour === "object");
assert.equal(tour.moves?.length, 25);
const linked = (await GET("/tour", { params: { query: { ...body, include: ["indices"] } } })).data;
assert(typeof linked === "object");
assert.equal(linked.indices?.[0], 20);

const { error } = await POST("/tour", { body: { ...board, closed: true, proof: true } });
assert(error?.code === "no_tour" && "reason" in error);
assert.equal(error.reason, "parity");
assert((await POST("/verify", { body: { ...board, closed: true, proof: error.proof } })).data?.valid);

assert((await POST("/verify", { body: { ...board, moves: tour.moves } })).data?.valid);
assert.equal((await POST("/hint", { body })).data?.undo, 0);
assert.equal((await POST("/count", { body })).data?.count, "304");
assert.equal((await POST("/tours", { body })).data?.tours.length, 10);
const best = (await POST("/best", { body: { ...body, fewest: "turns" } })).data;
assert(typeof best === "object" && best.optimal);
const longest = (await POST("/longest", { body })).data;
assert(typeof longest === "object" && longest.optimal);
assert.equal((await POST("/trace", { body })).data?.result, "tour");
const level = (await POST("/generate", { body: { ...board, seed: "monday" } })).data;
assert(typeof level === "object");
assert.equal((await POST("/rate", { body: level.puzzle })).data?.solutions, "one");

assert.match((await POST("/draw", { body, parseAs: "text" })).data ?? "", /^<svg/);
const csv = await POST("/tour", { body: { ...body, format: "csv" as const }, parseAs: "text" });
assert.match(csv.data ?? "", /^step/);
const png = await POST("/tour", { body: { ...body, format: "png" }, parseAs: "blob" });
assert.equal(png.response.headers.get("content-type"), "image/png");
assert.equal((await GET("/health")).data?.status, "ok");
assert.match((await GET("/metrics", { parseAs: "text" })).data ?? "", /tour_requests/);
console.log("The TypeScript client works.");
