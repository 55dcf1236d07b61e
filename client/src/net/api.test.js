import assert from "node:assert/strict";
import { test } from "node:test";
import { get, post } from "./api";
import { device, otherKeys, switchTo } from "./device";
import { deviceLabel } from "./label";

/** Answer each request with the next of these, and return the list of requests. */
function serve(t, ...answers) {
  const requests = [];
  t.mock.method(globalThis, "setTimeout", (run) => run());
  t.mock.method(globalThis, "fetch", async (path, { headers, body }) => {
    requests.push({ path, authorization: headers.authorization, body: body && JSON.parse(body) });
    const [status, content] = answers.shift();
    return new Response(typeof content === "string" ? content : JSON.stringify(content), {
      status,
    });
  });
  return requests;
}

test("a placeholder is escaped, and the other fields are the query", async (t) => {
  const requests = serve(t, [200, {}]);
  await get("practice/{game}/puzzle", { game: "a/b?", theme: "x&y", unused: undefined });
  assert.equal(requests[0].path, "api/practice/a%2Fb%3F/puzzle?theme=x%26y");
});

test("a change is repeated under one idempotency key, also after a proxy's page", async (t) => {
  switchTo({ key: "ada" });
  const requests = serve(t, [502, "Bad Gateway"], [200, "<p>Log in"], [200, { version: 3 }]);
  const state = await post("tables/{id}/moves", { id: "1", move: "JC" }, { person: 2 });
  assert.deepEqual(state, { version: 3 });
  const { key } = requests[0].body;
  const body = { key, move: "JC" };
  const expected = { path: "api/tables/1/moves", authorization: "Device ada 2", body };
  assert.deepEqual(requests, [expected, expected, expected]);
});

test("a refusal is not repeated", async (t) => {
  const requests = serve(t, [413, "Too large"], [500, { code: "damaged-table" }]);
  await assert.rejects(get("info", {}), { code: "too-large" });
  await assert.rejects(get("info", {}), { code: "damaged-table" });
  assert.equal(requests.length, 2);
});

test("only a refusal of the key in use signs the browser out, and that key is kept", async (t) => {
  switchTo({ key: "ada" });
  const refusal = [401, { code: "signed-out" }];
  serve(t, refusal, refusal);
  await assert.rejects(get("player", {}, { key: "ben" }));
  assert.equal(device.value.key, "ada");
  await assert.rejects(get("player", {}));
  assert.deepEqual([device.value, otherKeys.value], [null, ["ada"]]);
});

test("a device is named for its own browser and system, not those that it claims to be", () => {
  const agents = {
    "Chrome, Android": "Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0.0.0 Mobile Safari/537.36",
    "Edge, Windows": "Mozilla/5.0 (Windows NT 10.0) Chrome/130.0.0.0 Safari/537.36 Edg/130.0.0.0",
    "Firefox, iPhone":
      "Mozilla/5.0 (iPhone; CPU iPhone OS 17_7 like Mac OS X) FxiOS/132 Safari/605",
    Browser: "",
  };
  assert.deepEqual(Object.values(agents).map(deviceLabel), Object.keys(agents));
});
