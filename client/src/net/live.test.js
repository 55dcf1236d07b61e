import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { backend } from "./backend";
import { device, switchTo } from "./device";
import { RequestError } from "./errors";
import { outage, reconnect, stayConnected } from "./live";
import { Loader } from "./resource";
import { TableFeed } from "./table";

let connection;
backend.connect = (key, listener) => {
  connection = { key, sent: [], ...listener };
  return { send: (subscription) => connection.sent.push(subscription), close() {} };
};
mock.timers.enable({ apis: ["setTimeout"] });
stayConnected();

const settled = () => new Promise(setImmediate);
const beat = () => connection.onDelivery({ id: null, message: { type: "beat" } });
const deliver = (message, id = connection.sent.at(-1).id) => connection.onDelivery({ id, message });
const change = () => deliver({ type: "changed" });

beforeEach(() => {
  reconnect();
  beat();
});

/** Start a loader whose requests the test settles. */
function loading(t, ...topics) {
  const requests = [];
  const load = () => new Promise((resolve, reject) => requests.push({ resolve, reject }));
  const loader = new Loader(load, topics);
  loader.start();
  t.after(() => loader.stop());
  const answer = (value) => {
    requests.at(-1)[value instanceof Error ? "reject" : "resolve"](value);
    return settled();
  };
  return { requests, answer, state: loader.state };
}

test("changes during a request share one more, and then nothing is asked", async (t) => {
  const { requests, answer, state } = loading(t, { topic: "daily" });
  for (const _ of [1, 2, 3]) change();
  await answer("old");
  await answer("new");
  mock.timers.tick(30_000);
  assert.deepEqual([requests.length, state.value], [2, { value: "new" }]);
});

test("a value outlasts a temporary failure, which is tried again, but no refusal", async (t) => {
  const { requests, answer, state } = loading(t, { topic: "daily" });
  await answer("first");
  change();
  await answer(new RequestError("unavailable"));
  assert.deepEqual(state.value, { value: "first", hasFailed: true });
  mock.timers.tick(2000);
  await answer(new RequestError("no-such-group"));
  mock.timers.tick(30_000);
  assert.deepEqual([requests.length, state.value.value], [3, undefined]);
});

test("after an outage only what has failed is loaded again", async (t) => {
  const [failed, loaded] = [loading(t), loading(t)];
  await failed.answer(new RequestError("damaged-table"));
  await loaded.answer("puzzle");
  connection.onClose("offline");
  assert.equal(outage.value, "offline");
  mock.timers.tick(200);
  beat();
  assert.deepEqual([failed.requests.length, loaded.requests.length, outage.value], [2, 1, null]);
});

test("a change of rights reconnects silently, and a dead key without that key", (t) => {
  switchTo({ key: "ada" });
  loading(t, { topic: "group", subject: "club" });
  connection.onClose("connect-again");
  connection.onOpen();
  const subjects = connection.sent.map((each) => each.subject);
  assert.deepEqual([connection.key, subjects, outage.value], ["ada", ["club"], null]);
  connection.onClose("signed-out");
  assert.deepEqual([connection.key, device.value], [undefined, null]);
});

test("a connection that has gone silent is replaced", () => {
  const silent = connection;
  mock.timers.tick(35_000);
  mock.timers.tick(200);
  assert.notEqual(connection, silent);
});

test("an undo replaces its deal's events, and asks for all if that deal is missing", (t) => {
  const feed = new TableFeed("table", 1, { onUpdate() {} });
  t.after(() => feed.close());
  const [first, second, fourth] = [1, 2, 4].map((deal) => ({ type: "deal-started", deal }));
  const card = { type: "card-played" };
  deliver({ type: "state", version: 5, events: [first, card, second, card] });
  deliver({ type: "state", version: 6, events: [second], reset: true });
  assert.deepEqual(feed.events.value, [first, card, second]);
  reconnect();
  connection.onOpen();
  const { id, since } = connection.sent.at(-1);
  deliver({ type: "state", version: 7, events: [fourth], reset: true });
  deliver({ type: "state", version: 8, events: [card] }, id);
  assert.deepEqual([since, connection.sent.at(-1).since, feed.state.value.version], [6, 0, 6]);
});
