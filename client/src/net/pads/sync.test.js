import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { backend } from "../backend";
import { device } from "../device";
import { RequestError } from "../errors";
import { keysUnder, save } from "../storage";
import { isSame, merge, withLine } from "./merge";
import * as store from "./store";
import { syncPad, syncPads } from "./sync";

const [A, B, C, D] = [0, 1, 2, 3].map((seat) => ({ losers: [seat] }));
const sheet = (...deals) => ({ game: "g", players: ["x"], first_dealer: 0, rules: {}, deals });
const ADA = { key: "ada's key", player: "ada" };
const BEN = { key: "ben's key", player: "ben" };

/** The back end's pads, by player and id, and each key's player. */
let server, players;
/** These run once, before the next pad is written and after it. */
let before, after;

function write(pads, id, { base, version, sheet: sent }) {
  const pad = pads[id] ?? { id, version: 0 };
  const old = (version <= pad.version && base) || { ...sent, deals: [] };
  const merged = pad.sheet ? merge(old, sent, pad.sheet) : { sheet: sent, clashes: [] };
  if (!isSame(merged.sheet, pad.sheet))
    pads[id] = { ...pad, sheet: merged.sheet, version: pad.version + 1 };
  return { pad: pads[id], clashes: merged.clashes.map(({ line }) => line) };
}

backend.request = async ({ path, body, authorization }) => {
  const key = authorization.replace("Device ", "");
  if (path === "player") {
    players[key] = "ada";
    return { id: "ada", name: "" };
  }
  const [pads, [, id, deletion]] = [server[players[key]], path.split("/")];
  if (!id) return Object.values(pads).map((pad) => ({ ...pad, is_deleted: !pad.sheet }));
  if (!body) return structuredClone(pads[id]);
  if (deletion) return Object.assign(pads[id], { sheet: null });
  const hooks = [before, after];
  before = after = undefined;
  await hooks[0]?.();
  const answer = structuredClone(write(pads, id, JSON.parse(body)));
  await hooks[1]?.();
  return answer;
};

function become(owner) {
  device.value = owner;
  store.followOwner();
}

beforeEach(() => {
  for (const rest of keysUnder("pads/")) save(`pads/${rest}`, undefined);
  server = { ada: {}, ben: {} };
  players = { [ADA.key]: "ada", [BEN.key]: "ben" };
  become(ADA);
});

const refusing = (code) => () => Promise.reject(new RequestError(code));
const onPhone = (id) => store.sheetOf(store.readPad(id));
const shown = () => store.shownPads().map((pad) => store.sheetOf(pad).deals);

function enter(id, line, deal) {
  store.changePad(id, onPhone(id), withLine(onPhone(id), line, deal));
}

function enterElsewhere(id, ...deals) {
  Object.assign(server.ada[id], { sheet: sheet(...deals), version: server.ada[id].version + 1 });
}

async function synced(...deals) {
  const id = store.beginPad(sheet(...deals));
  await syncPads();
  return id;
}

async function agreeOn(id, ...deals) {
  await syncPads();
  assert.deepEqual([onPhone(id).deals, server.ada[id].sheet.deals], [deals, deals]);
  assert.equal(store.isOnlyHere(store.readPad(id)), false);
}

test("the first deal makes a player, and a blank pad gives way to the next", async () => {
  become(null);
  await synced();
  assert.equal(device.value, null);
  const id = await synced();
  enter(id, 0, A);
  const stop = device.subscribe(store.followOwner);
  await agreeOn(id, A);
  stop();
  assert.deepEqual(shown(), [[A]]);
});

test("what is entered during a request builds on its answer", async () => {
  const id = await synced(A, B);
  enterElsewhere(id, D, B);
  enter(id, 2, C);
  after = () => [enter(id, 2, A), enter(id, 3, B)];
  await agreeOn(id, D, B, A, B);
});

for (const change of [C, null]) {
  test(`after a lost answer, the deal can become ${JSON.stringify(change)}`, async () => {
    const id = await synced(A);
    enter(id, 1, B);
    after = refusing("offline");
    await assert.rejects(syncPads());
    enter(id, 1, change);
    await agreeOn(id, A, change);
  });
}

test("an answer is passed over if another tab has had a later one", async () => {
  const id = await synced(A);
  enter(id, 1, B);
  after = () => {
    enterElsewhere(id, A, B, C);
    const { version, sheet: base } = server.ada[id];
    store.storePad({ id, owner: ADA, version, base, draft: sheet(A, B, C, D) });
  };
  await agreeOn(id, A, B, C, D);
});

for (const [kept, deals] of Object.entries({ own: [C], other: [D], both: [D, C] })) {
  test(`a clash holds up no other change, and can be settled for "${kept}"`, async () => {
    const id = await synced(A, B);
    enterElsewhere(id, A, B, D);
    enter(id, 0, null);
    enter(id, 2, C);
    await syncPads();
    assert.deepEqual(server.ada[id].sheet.deals, [null, B, D]);
    const [clash] = store.readPad(id).clashes;
    assert.deepEqual(clash, { line: 2, own: C, wasEmpty: true });
    for (const _ of ["tap", "tap"]) store.settleClash(id, clash, kept);
    await agreeOn(id, null, B, ...deals);
  });
}

test("a deal that was taken back before it arrived deletes nobody else's", async () => {
  const id = await synced(A);
  enterElsewhere(id, A, D);
  enter(id, 1, B);
  before = () => enter(id, 1, null);
  await agreeOn(id, A, D);
});

test("a refusal loses nothing, lets others' deals in, and is tried again", async () => {
  const id = await synced(A, B);
  enter(id, 2, C);
  before = refusing("not-your-pad");
  await syncPads();
  enterElsewhere(id, D, B);
  before = refusing("not-your-pad");
  await syncPad(id);
  assert.deepEqual([store.readPad(id).refusal.code, shown()], ["not-your-pad", [[D, B, C]]]);
  await agreeOn(id, D, B, C);
  assert.equal(store.readPad(id).refusal, undefined);
});

test("a deletion reaches the other devices, but an unsent deal outlives it", async () => {
  const [first, second, third] = [await synced(A), await synced(B), await synced(C)];
  store.deletePad(first);
  server.ada[second].sheet = server.ada[third].sheet = null;
  enter(third, 1, D);
  await agreeOn(third, C, D);
  assert.deepEqual([shown(), server.ada[first].sheet], [[[C, D]], null]);
});

test("what the server has lost is sent again", async () => {
  const [id, other] = [await synced(A), await synced(C)];
  const backup = structuredClone(server.ada[id]);
  enter(id, 1, B);
  await syncPads();
  server.ada = { [id]: backup };
  await agreeOn(id, A, B);
  await agreeOn(other, C);
});

test("unsent deals wait for their own player, also after a sign-out", async () => {
  const [id] = [await synced(A), await synced(B)];
  enter(id, 1, C);
  for (const owner of [BEN, null]) {
    become(owner);
    await syncPads();
    assert.deepEqual([shown(), server.ben, keysUnder("pads/")], [[], {}, [`ada/${id}`]]);
  }
  players["new key"] = "ada";
  become({ key: "new key", player: "ada" });
  await agreeOn(id, A, C);
  assert.equal(shown().length, 2);
});

test("unsent deals follow a player who is vouched for or merged, and go with a deleted one", async () => {
  become(BEN);
  const vouched = store.beginPad(sheet(A));
  players[BEN.key] = "ada";
  become({ ...BEN, player: "ada" });
  await agreeOn(vouched, A);

  const cem = { key: "cem's key", player: "cem" };
  become(cem);
  const merged = store.beginPad(sheet(B));
  become(ADA);
  store.adoptPads(cem);
  await agreeOn(merged, B);

  enter(merged, 1, C);
  become(null);
  store.forgetPads(ADA);
  assert.deepEqual(keysUnder("pads/"), []);
});
