// Sends the pads' changes to the server, and fetches those of other devices.
import type { MergedPad, Pad, Sheet } from "../../wire";
import { get, post } from "../api";
import { device } from "../device";
import { hasCode, isTemporary, RequestError } from "../errors";
import { ensurePlayer } from "../player";
import { Loader } from "../resource";
import { isSame, merge, withLine } from "./merge";
import {
  dropPad,
  edits,
  followOwner,
  isOnlyHere,
  isUnsent,
  type Owner,
  padsOf,
  presentOwner,
  readPad,
  type StoredPad,
  sheetOf,
  storePad,
  withSheet,
} from "./store";

/** Whether the server has refused this pad, and not just this device or this moment. */
function isRefusal(error: unknown): error is RequestError {
  if (!(error instanceof RequestError) || error.code === "signed-out") return false;
  return !isTemporary(error) || error.code === "too-many-pads";
}

/** Read the pad again after a request, unless another tab has had an answer for it meanwhile. */
function ifUnanswered(asked: StoredPad): StoredPad | undefined {
  const pad = readPad(asked.id, asked.owner);
  return pad?.version === asked.version && isSame(pad.sending, asked.sending) ? pad : undefined;
}

function withAnswer(pad: Pick<StoredPad, "owner">, answer: Pad): StoredPad {
  const { sheet, imported: _, ...facts } = answer;
  return { ...pad, ...facts, base: sheet as Sheet, sending: undefined };
}

/** What has been entered during the request is a change to what was sent. */
function afterSending(pad: StoredPad, sent: Sheet, answer: MergedPad): StoredPad {
  const [theirs, own] = [answer.pad.sheet as Sheet, sheetOf(pad)];
  const refused = answer.clashes.flatMap((line) => {
    const [was, now = null] = [pad.base?.deals[line], own.deals[line]];
    const isTakenBack = isSame(now, was) && !isSame(now, sent.deals[line]);
    return isTakenBack ? [] : [{ line, own: now, wasEmpty: !was }];
  });
  const rest = answer.clashes.reduce((all, n) => withLine(all, n, sent.deals[n] ?? null), own);
  const { sheet, clashes } = merge(sent, rest, theirs);
  return withSheet(withAnswer(pad, answer.pad), sheet, [...refused, ...clashes]);
}

/** A draft whose answer got lost is sent again as it was, so that later changes build on it. */
async function send(stored: StoredPad) {
  const { id, owner, base = null, version, begun_at } = stored;
  const sheet = stored.sending ?? sheetOf(stored);
  const asked = { ...stored, sending: sheet };
  storePad(asked);
  try {
    const answer = await post("pads/{id}", { id, base, version, sheet, begun_at }, owner);
    const pad = ifUnanswered(asked);
    if (pad) storePad({ ...afterSending(pad, sheet, answer), refusal: undefined });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const pad = ifUnanswered(asked);
    if (!pad) return;
    const { code, values } = error;
    const isCurrent = isSame(pad.draft, sheet);
    storePad({ ...pad, sending: undefined, refusal: isCurrent ? { code, values } : undefined });
  }
}

/** Have the whole sheet sent again. */
function sendAgain(pad: StoredPad) {
  storePad({ ...pad, draft: sheetOf(pad) });
}

/** A group's pads of earlier rounds are no longer needed without a network. */
function dropEarlierRounds(owner: Owner, { table }: Pad) {
  for (const pad of padsOf(owner)) {
    if (!table || pad.table?.group !== table.group || isOnlyHere(pad)) continue;
    const [{ day, round }, isWritable] = [pad.table, pad.can_write];
    if (!isWritable || day < table.day || (day === table.day && round < table.round)) dropPad(pad);
  }
}

async function receive(id: string, owner: Owner) {
  const asked = readPad(id, owner);
  const answer = await get("pads/{id}", { id }, owner).catch((error) => {
    const pad = asked && ifUnanswered(asked);
    const isGone = hasCode(error, "no-such-group") || (pad?.table && hasCode(error, "no-such-pad"));
    if (pad && !isOnlyHere(pad) && isGone) dropPad(pad);
    throw error;
  });
  if (!answer.sheet || !isSame(owner, presentOwner())) return;
  if (!readPad(id, owner)) {
    dropEarlierRounds(owner, answer);
    return storePad(withAnswer({ owner }, answer));
  }
  const pad = asked && ifUnanswered(asked);
  if (!pad?.base || pad.sending) return;
  // The server has gone back to a backup.
  if (answer.version < pad.version) return sendAgain(pad);
  const { sheet, clashes } = merge(pad.base, sheetOf(pad), answer.sheet);
  storePad(withSheet(withAnswer(pad, answer), sheet, clashes));
}

async function sendChanges(id: string, owner: Owner) {
  for (let tries = 0; ; tries++) {
    const pad = readPad(id, owner);
    if (!pad || !isUnsent(pad)) return;
    if (pad.isDeleted) return post("pads/{id}/deletion", { id }, owner).then(() => dropPad(pad));
    if (pad.refusal && tries) return;
    await send({ ...pad, owner });
  }
}

let turn: Promise<unknown> = Promise.resolve();

/** Requests take turns, so that none overtakes another. */
function inTurn(step: () => Promise<void>): Promise<void> {
  const result = turn.then(step);
  turn = result.catch(() => {});
  return result;
}

/** Fetch one pad, such as a group's, and send what it has that the server lacks. */
export async function syncPad(id: string) {
  const owner = presentOwner();
  if (!owner.key) throw new RequestError("no-such-group");
  await inTurn(async () => {
    if (readPad(id, owner)?.sending) await sendChanges(id, owner);
    await receive(id, owner);
    await sendChanges(id, owner);
  });
}

async function fetchOwnPads(owner: Owner) {
  const known = padsOf(owner).filter((pad) => pad.base && !pad.table);
  const listed = new Map((await get("pads", {}, owner)).map((each) => [each.id, each]));
  for (const asked of known) {
    const [pad, entry] = [ifUnanswered(asked), listed.get(asked.id)];
    if (!pad || (entry && !entry.is_deleted)) continue;
    if (entry && !isOnlyHere(pad)) dropPad(pad);
    else sendAgain(pad);
  }
  for (const { id, version, is_deleted } of listed.values()) {
    if (!isSame(owner, presentOwner())) return;
    if (!is_deleted && readPad(id, owner)?.version !== version) await receive(id, owner);
  }
}

/** Send all that is unsent, and fetch what the player's other devices have changed. */
export async function syncPads() {
  if (!device.peek() && padsOf(presentOwner()).some(isUnsent)) await ensurePlayer();
  const owner = presentOwner();
  if (!owner.key) return;
  async function sendAll(wanted: (pad: StoredPad) => boolean) {
    for (const { id } of padsOf(owner).filter(wanted)) await sendChanges(id, owner);
  }
  await inTurn(async () => {
    await sendAll(isUnsent);
    await fetchOwnPads(owner);
    await sendAll((pad) => isUnsent(pad) && !pad.refusal);
  });
}

/** Keep the pads in step for as long as the page is open, whichever screen it shows. */
export function followPads() {
  let loader: Loader<void> | undefined;
  let followed: Owner | undefined;
  device.subscribe(() => {
    const owner = presentOwner();
    if (isSame(owner, followed)) return;
    followed = owner;
    loader?.stop();
    followOwner();
    loader = new Loader(syncPads, owner.key ? [{ topic: "player" }] : []);
    loader.start();
  });
  edits.subscribe((count) => count && loader?.reload());
}
