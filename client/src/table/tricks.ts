// What lies on the table, read off the events that have been shown.
import type { Game, Laid } from "../games/game";
import type { Told } from "../net/feed";

export interface Trick {
  /** The index of its first event. */
  id: number;
  laid: Laid[];
  won?: Extract<Told, { type: "trick-won" }>;
}

export function lastDeal(events: Told[]): Told[] {
  return events.slice(
    Math.max(
      0,
      events.findLastIndex((event) => event.type === "deal-started"),
    ),
  );
}

export function tricksOf(game: Game, events: Told[]): Trick[] {
  const tricks: Trick[] = [];
  events.forEach((event, id) => {
    const [laid, open] = [game.laid(event), tricks.at(-1)];
    if (laid && (!open || open.won)) tricks.push({ id, laid: [laid] });
    else if (laid) open?.laid.push(laid);
    else if (open && event.type === "trick-won") open.won = event;
  });
  return tricks;
}
