// A table's pad is written on the phone first, and sent to the group whenever the server answers.
import { signal } from "@preact/signals";
import { player } from "../../../app/storage/player";
import { get, post } from "../../../net/api";
import { isTemporary, RequestError } from "../../../net/errors";
import { load, loadAll, save, watchAll } from "../../../net/storage";
import type { GroupPad, PadChange } from "../../../wire";

const RESEND_EVERY = 15_000;

export type Side = PadChange["prefer"];

export interface StoredPad {
  group: string;
  number: number;
  /** This is the server's last answer. */
  pad: GroupPad;
  /** The phone's `entries` are those of `base`, with the changes that are still to be sent. */
  base: object[];
  entries: object[];
  /** The server has refused those changes with this code. */
  refusal?: string;
}

const changes = signal(0);
watchAll("group-pad/", () => changes.value++);

export const isSame = (one: object[], other: object[]) =>
  JSON.stringify(one) === JSON.stringify(other);

export const isUnsent = ({ base, entries }: StoredPad) => !isSame(base, entries);

/** A component that calls this is drawn again when any pad changes. */
export function storedPads(): StoredPad[] {
  void changes.value;
  return loadAll<StoredPad>("group-pad/");
}

export function storedPad(group: string, number: number): StoredPad | undefined {
  void changes.value;
  return load<StoredPad>(`group-pad/${group}/${number}`);
}

export function storePad(stored: StoredPad) {
  save(`group-pad/${stored.group}/${stored.number}`, stored);
  changes.value++;
}

export function forgetPad({ group, number }: StoredPad) {
  save(`group-pad/${group}/${number}`, undefined);
  changes.value++;
}

async function receive(group: string, number: number, path: string) {
  const pad = await get<GroupPad>(path, player.value?.key);
  const own = storedPad(group, number);
  if (own && isUnsent(own)) return storePad({ ...own, pad });
  for (const other of own ? [] : storedPads()) {
    const isSameRound = other.pad.day === pad.day && other.pad.round === pad.round;
    const isPast = other.group === group && other.number < number && !isSameRound;
    if (!isUnsent(other) && (isPast || !other.pad.can_write)) forgetPad(other);
  }
  storePad({ group, number, pad, base: pad.entries, entries: pad.entries });
}

async function send({ group, number, base, entries }: StoredPad, path: string, prefer?: Side) {
  try {
    const pad = await post<GroupPad>(path, { base, entries, prefer }, player.value?.key);
    const own = storedPad(group, number);
    // What has been entered meanwhile is a change to what was sent, and is sent next.
    if (own && !isSame(own.entries, entries))
      storePad({ group, number, pad, base: entries, entries: own.entries });
    else storePad({ group, number, pad, base: pad.entries, entries: pad.entries });
  } catch (error) {
    const own = storedPad(group, number);
    if (isTemporary(error) || !(error instanceof RequestError) || !own) throw error;
    storePad({ ...own, refusal: error.code });
    await receive(group, number, path);
  }
}

let last: Promise<unknown> = Promise.resolve();

/**
 * Send the pad's changes, or else fetch the others'. Requests take turns, so none overtakes.
 * Changes that were refused are sent again only once the player has said which side to `prefer`.
 */
export function syncPad(group: string, number: number, prefer?: Side): Promise<void> {
  const path = `groups/${group}/matches/${number}/pad`;
  const result = last.then(() => {
    const own = storedPad(group, number);
    const isDue = own && isUnsent(own) && (prefer || !own.refusal);
    return isDue ? send(own, path, prefer) : receive(group, number, path);
  });
  last = result.catch(() => {});
  return result;
}

/** Send the entries that were made without a network, whichever page is open. */
export function keepSendingPads() {
  let isBusy = false;
  async function sendAll() {
    if (isBusy) return;
    isBusy = true;
    const due = storedPads().filter((each) => isUnsent(each) && !each.refusal);
    await Promise.allSettled(due.map(({ group, number }) => syncPad(group, number)));
    isBusy = false;
  }
  addEventListener("online", sendAll);
  setInterval(sendAll, RESEND_EVERY);
  void sendAll();
}
