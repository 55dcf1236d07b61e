// What has just happened at the table is heard, and some of it is shouted.
import { useEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../../net/table";
import { playSound, type Sound } from "../../ui/sounds";
import type { Game, Moment } from "../game";
import { linger } from "./pacer";

export interface TimedMoment extends Moment {
  seat: number;
  /** This is the index of its event in the deal. */
  index: number;
}

function soundOf(game: Game, event: GameEvent): Sound | undefined {
  if (event.type === "deal-started") return "deal";
  // The deal's result has a sound of its own.
  if (!("seat" in event) || event.type === "trick-won") return undefined;
  return game.momentOf(event)?.kind ?? "play";
}

/**
 * Sound the latest of a deal's events, and return the latest moment among them.
 * What had happened before the table was opened stays silent.
 */
export function useMoments(game: Game, deal: number, events: GameEvent[]): TimedMoment | undefined {
  const opened = useRef({ deal, count: events.length > 1 ? events.length : 0 }).current;
  opened.count = deal === opened.deal ? Math.min(opened.count, events.length) : 0;
  const latest = events.length > opened.count ? events.at(-1) : undefined;
  useEffect(() => {
    const sound = latest && soundOf(game, latest);
    if (sound) playSound(sound);
    if (latest?.type !== "trick-won") return;
    const timer = setTimeout(playSound, linger(), "gather");
    return () => clearTimeout(timer);
  }, [deal, events.length]);

  for (let index = events.length - 1; index >= opened.count; index--) {
    const event = events[index] as GameEvent;
    const moment = game.momentOf(event);
    if (moment && "seat" in event) return { ...moment, seat: event.seat, index };
  }
  return undefined;
}
