import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { backend } from "../../net/backend";
import { device } from "../../net/device";
import { RequestError } from "../../net/errors";
import { ensurePlayer } from "../../net/player";
import { keysUnder, save } from "../../net/storage";
import { handOver } from "./handover";

const IDS = Array.from({ length: 25 }, (_, index) => `t${index}`);
let accepted;

/** `refusal` gets each request's path and number, and may return an error's code. */
function serve(refusal) {
  let count = 0;
  backend.request = async ({ path, body, authorization }) => {
    const code = refusal(path, ++count);
    if (code) throw new RequestError(code);
    accepted.push({ path, authorization, ...JSON.parse(body) });
    return { id: "p", name: "Ada" };
  };
}

beforeEach(() => {
  accepted = [];
  device.value = null;
  for (const id of IDS) save(`table/${id}`, { tokens: [id], at: 5000 });
  save("result/t0", { game: "kalter-schlag", against: "casual", won: true });
  save("player", { key: "shared", name: "Ada" });
  save("name", "Ada L.");
  save("handover", {});
});

for (const failing of [1, 2, 3, 4, 5, 6]) {
  test(`a handover whose request ${failing} fails loses nothing, and makes one player`, async () => {
    serve((_, count) => count === failing && "offline");
    await assert.rejects(ensurePlayer());
    assert.equal(device.value, null);
    await handOver();
    const all = (field) => accepted.flatMap((each) => each[field] ?? []);
    assert.deepEqual([all("tables").map(({ id }) => id), all("name")], [IDS, ["Ada L."]]);
    assert.deepEqual([all("matches").map(({ at }) => at), all("old_key")[0]], [[5], "shared"]);
    assert.deepEqual(new Set(all("authorization")), new Set([`Device ${device.value.key}`]));
    assert.deepEqual(keysUnder("").sort(), ["device", "other-keys"]);
  });
}

test("a player who was deleted is not brought back", async () => {
  serve((path) => path === "player" && "player-gone");
  await handOver();
  assert.deepEqual([accepted, device.value, keysUnder("table/")], [[], null, []]);
});

test("what the server refuses for good does not keep the player out", async () => {
  serve((path) => path !== "player" && "bad-value");
  await handOver();
  assert.equal(device.value.player, "p");
});
