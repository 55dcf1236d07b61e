// Every score pad is written here first, a player's own and a group's. `sync.ts` sends it on.
// Each has a storage key of its own, `pads/PLAYER/ID`, and is read afresh for each change, so that
// tabs cannot undo each other. While the browser has no player, PLAYER is empty.
import { signal } from "@preact/signals";
import type { Pad, Problem, Sheet } from "../../wire";
import { randomHex } from "../api";
import { type Device, device } from "../device";
import { load, loadAll, save, watchAll } from "../storage";
import { type Clash, isSame, merge, withLine } from "./merge";

export type Owner = Pick<Device, "key" | "player">;

export interface StoredPad extends Omit<Pad, "sheet" | "imported"> {
  owner: Owner;
  /** The server has this sheet as that `version`. */
  base?: Sheet;
  /** This is the sheet with the changes that the server lacks. There is a base or a draft. */
  draft?: Sheet;
  /** This draft may have reached the server, but no answer has come. */
  sending?: Sheet;
  clashes?: Clash[];
  refusal?: Pick<Problem, "code" | "values">;
  isDeleted?: boolean;
}

export const NOBODY: Owner = { key: "", player: "" };
/** This counts the changes that the player has made in this tab. */
export const edits = signal(0);
const revision = signal(0);
let cache: Map<string, StoredPad> | undefined;

watchAll("pads/", () => {
  cache = undefined;
  revision.value++;
});

const slot = (owner: Owner, id: string) => `pads/${owner.player}/${id}`;

export function presentOwner(): Owner {
  const { key, player } = device.value ?? NOBODY;
  return { key, player };
}

export const sheetOf = (pad: StoredPad) => (pad.draft ?? pad.base) as Sheet;

/** A pad stays on this device until it has a deal. */
function isBlank({ base, sending, draft }: StoredPad): boolean {
  return !base && !sending && !draft?.deals.some(Boolean);
}

export function isUnsent(pad: StoredPad): boolean {
  return Boolean(pad.isDeleted || pad.sending || (pad.draft && !isBlank(pad)));
}

/** Whether the pad holds something that the server could not give back. */
export function isOnlyHere(pad: StoredPad): boolean {
  return isUnsent(pad) || Boolean(pad.clashes?.length);
}

export function readPad(id: string, owner = presentOwner()): StoredPad | undefined {
  return load<StoredPad>(slot(owner, id));
}

function write(key: string, pad: StoredPad | undefined) {
  save(key, pad);
  if (pad) cache?.set(key, pad);
  else cache?.delete(key);
  revision.value = revision.peek() + 1;
}

export function storePad(pad: StoredPad) {
  write(slot(pad.owner, pad.id), pad);
}

export function dropPad(pad: StoredPad) {
  write(slot(pad.owner, pad.id), undefined);
}

function everybodysPads(): StoredPad[] {
  cache ??= new Map(loadAll<StoredPad>("pads/").map((pad) => [slot(pad.owner, pad.id), pad]));
  return [...cache.values()];
}

export function padsOf({ player }: Owner): StoredPad[] {
  return everybodysPads().filter((pad) => pad.owner.player === player);
}

/** List the player's pads, the latest first. A component that calls this follows their changes. */
export function shownPads(): StoredPad[] {
  void revision.value;
  const shown = padsOf(presentOwner()).filter((pad) => !pad.isDeleted);
  return shown.sort((one, other) => other.begun_at - one.begun_at);
}

/** Return the pad with this sheet, and with those of its clashes and the new ones that remain. */
export function withSheet(pad: StoredPad, sheet: Sheet, added: Clash[] = []): StoredPad {
  const clashes = [...(pad.clashes ?? []), ...added].filter(
    ({ line, own }) => !isSame(own, sheet.deals[line]),
  );
  const draft = isSame(sheet, pad.base) ? undefined : sheet;
  return { ...pad, draft, clashes, refusal: draft && pad.refusal };
}

function edit(id: string, change: (pad: StoredPad) => StoredPad) {
  const pad = readPad(id);
  if (pad) storePad({ ...change(pad), owner: presentOwner() });
  edits.value++;
}

/** Store a new pad of the player's own, and return its id. */
export function beginPad(draft: Sheet): string {
  const [id, shown] = [randomHex(24), shownPads()];
  for (const pad of shown) if (isBlank(pad) && pad.draft?.game === draft.game) dropPad(pad);
  // It is the latest, even if another device's clock runs ahead.
  const begun_at = Math.max(Date.now() / 1000, (shown[0]?.begun_at ?? 0) + 0.001);
  storePad({ id, owner: presentOwner(), version: 0, begun_at, draft });
  edits.value++;
  return id;
}

/** Store what the player has made of the sheet that they had `seen`. It may have changed since. */
export function changePad(id: string, seen: Sheet, changed: Sheet) {
  edit(id, (pad) => {
    const { sheet, clashes } = merge(seen, changed, sheetOf(pad));
    return withSheet(pad, sheet, clashes);
  });
}

/** Keep the player's version of a line aside, and have them asked about it. */
export function addClash(id: string, clash: Clash) {
  edit(id, (pad) => withSheet(pad, sheetOf(pad), [clash]));
}

/** Return the line of the next deal. It is the one that the other phones take for it too. */
export function nextLine(pad: StoredPad): number {
  return Math.max(pad.base?.deals.length ?? 0, sheetOf(pad).deals.findLastIndex(Boolean) + 1);
}

export function settleClash(id: string, clash: Clash, kept: "own" | "other" | "both") {
  edit(id, (pad) => {
    const clashes = pad.clashes?.filter((each) => !isSame(each, clash));
    if (clashes?.length === pad.clashes?.length) return pad;
    const line = kept === "both" ? nextLine(pad) : clash.line;
    const sheet = kept === "other" ? sheetOf(pad) : withLine(sheetOf(pad), line, clash.own);
    return withSheet({ ...pad, clashes }, sheet);
  });
}

/** Go back to the sheet that the server has. */
export function discardChanges(id: string) {
  edit(id, (pad) => (pad.base ? withSheet({ ...pad, sending: undefined }, pad.base) : pad));
}

export function deletePad(id: string) {
  const pad = readPad(id);
  if (pad && !pad.base && !pad.sending) dropPad(pad);
  else edit(id, (each) => ({ ...each, isDeleted: true }));
}

function padsUnder({ key, player }: Owner): StoredPad[] {
  cache = undefined;
  return everybodysPads().filter(({ owner }) => owner.key === key || owner.player === player);
}

/** Give the present player the pads of somebody who has turned out to be the same person. */
export function adoptPads(from: Owner) {
  const owner = presentOwner();
  for (const pad of padsUnder(from)) {
    if (isSame(pad.owner, owner)) continue;
    const twin = pad.owner.player === owner.player ? undefined : readPad(pad.id);
    dropPad(pad);
    if (!twin || (isOnlyHere(pad) && !isOnlyHere(twin))) storePad({ ...pad, owner });
    else if (isOnlyHere(pad)) {
      const own = sheetOf(pad);
      const { sheet, clashes } = merge(pad.base ?? { ...own, deals: [] }, own, sheetOf(twin));
      storePad(withSheet(twin, sheet, [...(pad.clashes ?? []), ...clashes]));
    }
  }
  edits.value++;
}

/** Remove the pads of a player who has been deleted. */
export function forgetPads(owner: Owner) {
  for (const pad of padsUnder(owner)) dropPad(pad);
}

/**
 * Call this when the device has changed. Its key may have come to stand for another player, as
 * after vouching. Of all other players, only what the server lacks stays, until they are back.
 */
export function followOwner() {
  const present = presentOwner();
  if (present.player) for (const from of [NOBODY, present]) adoptPads(from);
  for (const pad of everybodysPads())
    if (pad.owner.player !== present.player && !isOnlyHere(pad)) dropPad(pad);
}
