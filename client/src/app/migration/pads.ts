// Layouts 1 to 4 kept pads under `pad/GAME`, `pad/GAME/NUMBER` and `group-pad/GROUP/NUMBER`.
// They become nobody's, and so go to the player whom the handover brings.
import { randomHex } from "../../net/api";
import { wholeCharacters } from "../../net/pads/merge";
import { NOBODY, type StoredPad, storePad, withSheet } from "../../net/pads/store";
import { keysUnder, load, save, storageBlocked } from "../../net/storage";
import type { PadTable, Sheet } from "../../wire";

type OldPad = Omit<Sheet, "game"> & { begun?: number };

/** The phone's `entries` are those of `base`, with the changes that are still to be sent. */
interface OldGroupPad {
  group: string;
  number: number;
  pad: Omit<PadTable, "group"> & Pick<Sheet, "game" | "rules" | "players"> & { can_write: boolean };
  base: Sheet["deals"];
  entries: Sheet["deals"];
}

/** A damaged pad stays one that the page can list and delete. */
function listOrNone<T>(value: T[]): T[] {
  return Array.isArray(value) ? value : [];
}

function ownPad({ players, first_dealer, rules, deals, begun = 0 }: OldPad, game = ""): StoredPad {
  const names = listOrNone(players).map((name) => wholeCharacters(String(name)));
  const draft = { game, players: names, first_dealer, rules, deals: listOrNone(deals) };
  return { id: randomHex(24), owner: NOBODY, version: 0, begun_at: begun / 1000, draft };
}

function groupPad(old: OldGroupPad): StoredPad {
  const { game, rules, players, can_write, group_name, day, round, table } = old.pad;
  const base = { game, players, first_dealer: 0, rules, deals: old.base };
  const place = { group: old.group, group_name, day, round, table };
  const pad = { id: `${old.group}-${old.number}`, owner: NOBODY, version: 0, begun_at: 0 };
  return withSheet({ ...pad, base, can_write, table: place }, { ...base, deals: old.entries });
}

function move<Old>(start: string, convert: (old: Old, game?: string) => StoredPad) {
  for (const rest of keysUnder(start)) {
    storePad(convert(load(start + rest) as Old, rest.split("/")[0]));
    if (!storageBlocked.peek()) save(start + rest, undefined);
  }
}

export function migratePads() {
  move("pad/", ownPad);
  move("group-pad/", groupPad);
}
