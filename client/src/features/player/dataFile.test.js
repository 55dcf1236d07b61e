import assert from "node:assert/strict";
import { test } from "node:test";
import { readDataFile } from "./dataFile";

const read = (file) => readDataFile(JSON.stringify(file));

test("no other file is taken for a player's data", () => {
  assert.equal(readDataFile('{"matches": [{"id'), null);
  assert.equal(read({ game: "kalter-schlag", deals: [] }), null);
  for (const other of [null, 7, [], {}, { matches: 3 }, { pads: [null] }])
    assert.equal(read(other), null);
});

test("a match goes without its record, and gets a time if it has none", () => {
  const { name, parts } = read({ name: "Zoë", matches: [{ id: "1", record: {}, at: null }] });
  assert.equal(JSON.stringify([name, parts]), '["Zoë",[{"matches":[{"id":"1","at":0}]}]]');
});

test("a long file is cut into parts that a request can hold, and loses nothing", () => {
  const reviewed_deals = Array.from({ length: 401 }, (_, number) => ({ number }));
  const pads = Array.from({ length: 5 }, (_, id) => ({ id, text: "🂡".repeat(20_000) }));
  const { parts } = read({ reviewed_deals, pads });
  const lengths = parts.map((part) => Object.values(part)[0].length);
  assert.deepEqual(lengths, [200, 200, 1, 2, 2, 1]);
  assert.deepEqual(
    parts.flatMap((part) => Object.values(part)[0]),
    [...reviewed_deals, ...pads],
  );
});
