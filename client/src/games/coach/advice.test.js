import assert from "node:assert/strict";
import { test } from "node:test";
import { language } from "../../messages";
import { gameNamed } from "..";
import { adviceFor } from "./advice";
import { percent } from "./reasons";

const contrast = (kind, unit, best, other) => ({ kind, en: "", values: { unit, best, other } });
const callPays = { kind: "call-pays", en: "", values: { chance: 6 } };
const takes = contrast("takes-trick", "chance", 0, 100);
const schlag = (explained) => adviceFor(gameNamed("kalter-schlag"), [], explained);

test("without a principle, the first reason is told in one sentence", () => {
  const reasons = [takes, contrast("penalty", "percent", 10, 50)];
  assert.deepEqual(schlag({ best: "7C", other: "JC", reasons }), {
    move: "Play the 7 of clubs rather than the jack of clubs",
    principle: undefined,
    why: "You take this trick: never with this move, but every time with the jack of clubs.",
  });
});

test("a call has a reason of its own, unless the principle is about it", () => {
  const why = (principle) =>
    schlag({ best: "7C!", other: "JC", principle, reasons: [takes, callPays] }).why;
  assert.match(why("stay-under"), /^Stay under the trick[^:]+Doubling pays/);
  assert.match(why("double-low"), /^Double when you hold[^:]+$/);
});

test("a reserve is named with its place", (context) => {
  language.value = "de";
  context.after(() => (language.value = "en"));
  const explained = {
    best: "R11@2",
    other: "9@2",
    reasons: [contrast("plays-needed", "number", 2, 3)],
  };
  const { move, why } = adviceFor(gameNamed("krass-kariert"), ["10", "9", "3"], explained);
  assert.equal(move, "Reserve 11 nehmen und zwischen 10 und 9 einstecken");
  assert.equal(why, "Du brauchst dann noch 2 Züge, mit 9 wären es 3.");
});

test("a certain move is called so beside its principle", () => {
  const reasons = [takes, { kind: "certain", en: "", values: {} }];
  const { why } = schlag({ best: "7C", other: "JC", principle: "stay-under", reasons });
  assert.match(why, /^Stay under the trick.+ It is certain: [^.]+\.$/);
});

test("only never and always are 0 and 100 percent", () => {
  assert.deepEqual([0, 0.001, 0.314, 0.999, 1, 1.2].map(percent), [0, 1, 31, 99, 100, 100]);
});
