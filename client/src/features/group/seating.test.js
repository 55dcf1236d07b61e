import assert from "node:assert/strict";
import { test } from "node:test";
import { moved, ranges, swapped } from "./seating";

const tables = [
  { people: [0, 1, 2, 3], is_real: true },
  { people: [4, 5], is_real: false },
];
const people = (changed) => changed.map((table) => table.people.join("")).join(" ");

test("two people swap within a table, between tables, or with somebody who has no seat", () => {
  assert.equal(people(swapped(tables, 0, 2)), "2103 45");
  assert.equal(people(swapped(tables, 5, 0)), "5123 40");
  assert.equal(people(swapped(tables, 9, 1)), "0923 45");
});

test("somebody moves to a table, to a new one, or out of the round", () => {
  assert.equal(people(moved(tables, 0, 1)), "123 450");
  assert.equal(people(moved(tables, 9, 2)), "0123 45 9");
  assert.equal(people(moved(tables, 4, null)), "0123 5");
});

test("three or more numbers in a row are written as a range", () => {
  assert.equal(ranges([1, 2, 3, 4, 7, 8, 10, 12, 13, 14]), "1–4, 7, 8, 10, 12–14");
});
