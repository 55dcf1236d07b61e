// Nobody should lose a seat or the host's role, or miss a guest, without being told.

import { t } from "../../../messages";
import { isolated, type Names } from "../../../messages/names";
import { announce, announceIfHidden } from "../../../ui/attention";
import type { State } from "../../../wire";

const hostOf = (state: State) => state.seats[state.host ?? -1]?.person;

export function announceChanges(before: State, now: State, names: Names) {
  const known = [...before.seats, ...before.latecomers].map((each) => each.person);
  for (const { person, name } of now.seats) {
    if (person && !known.includes(person)) announceIfHidden(t.seating.joined(isolated(name ?? "")));
  }
  for (const { person, name } of now.latecomers) {
    if (!known.includes(person)) announceIfHidden(t.seating.wantsSeat(isolated(name)));
  }
  if (now.host !== null && hostOf(now) !== hostOf(before)) {
    // In the lobby, `names` leaves out the free seats, so it cannot be indexed by seat.
    const you = now.host === names.you;
    const others = you ? [] : [isolated(now.seats[now.host]?.name ?? "")];
    announce(t.seating.newHost({ you, others }));
  }
}

/** `last` is the last state that the person got. The player has a notice of their own seat. */
export function announceLostPlace(last: State | null, names: Names) {
  if (!last) return;
  if (last.seat === null) return announce(t.seating.declined);
  const you = last.seat === names.you;
  const others = you ? [] : [isolated(last.seats[last.seat]?.name ?? "")];
  (you ? announceIfHidden : announce)(t.seating.lostSeat({ you, others }));
}
