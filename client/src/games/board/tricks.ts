// What lies on the table is read off the events that have been shown.

import type { GameEvent } from "../../net/table";
import type { Game, Play } from "../game";

export interface Trick {
  /** This is the index of the trick's first event. */
  id: number;
  plays: Play[];
  won?: Extract<GameEvent, { type: "trick-won" }>;
}

export function lastDeal(events: GameEvent[]): GameEvent[] {
  const start = events.findLastIndex((event) => event.type === "deal-started");
  return events.slice(Math.max(0, start));
}

export function seatsOut(deal: GameEvent[]): number[] {
  return deal.flatMap((event) => (event.type === "went-out" ? [event.seat] : []));
}

export function tricksOf(game: Game, events: GameEvent[]): Trick[] {
  const tricks: Trick[] = [];
  events.forEach((event, id) => {
    const [play, open] = [game.playOf(event), tricks.at(-1)];
    if (play && (!open || open.won)) tricks.push({ id, plays: [play] });
    else if (play) open?.plays.push(play);
    else if (open && event.type === "trick-won") open.won = event;
  });
  return tricks;
}
