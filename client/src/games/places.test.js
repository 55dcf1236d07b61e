import assert from "node:assert/strict";
import { test } from "node:test";
import { placesOf } from "./places";

test("fewer points are better, and equals share a place", () => {
  assert.deepEqual(placesOf({}, [300, 2100, 0, 300], [1]), [2, 4, 1, 2]);
});

test("the loser comes after a player who has no chip either", () => {
  assert.deepEqual(placesOf({ higherIsBetter: true }, [0, 3, 0], [0]), [3, 1, 2]);
});

test("whoever wins by penalties is first with any total", () => {
  assert.deepEqual(placesOf({}, [900, 0, 100, 50], [1, 2, 3]), [1, 2, 4, 3]);
});
