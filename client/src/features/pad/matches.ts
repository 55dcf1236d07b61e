// The browser keeps each match under a key of its own, so that saving one cannot harm another.
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { houseRules } from "../../games/houseRules";
import type { DealPlayers } from "../../games/pad";
import { Names } from "../../messages/names";
import { server } from "../../net/info";
import { load, loadAll, save, watchAll } from "../../net/storage";
import { type Pad, type Score, score } from "./score";

export const MAX_PEOPLE = 8;
export const MAX_DEALS = 250;
export const MAX_MATCHES = 500;

/** Matches count from 1. The one pad of the first storage layout is match 0, and has no date. */
export interface Match extends Pad {
  number: number;
  begun?: number;
}

export interface Matches {
  /** The latest comes first. */
  all: Match[];
  /** Store a change, unless another tab has changed the match since it was `seen`. */
  update(seen: Match, changed: Partial<Pad>): boolean;
  /** Return the new match's number. */
  begin(pad: Pad): number;
  remove(number: number): void;
}

function keyOf(game: Game, number: number): string {
  return number ? `pad/${game.name}/${number}` : `pad/${game.name}`;
}

function loadMatches(game: Game): Match[] {
  const first = load<Pad>(keyOf(game, 0));
  const later = loadAll<Match>(`${keyOf(game, 0)}/`).filter(({ number }) => number > 0);
  later.sort((one, other) => other.number - one.number);
  return first ? [...later, { ...first, number: 0 }] : later;
}

export function useMatches(game: Game): Matches {
  const [all, setAll] = useState(() => loadMatches(game));
  const refresh = () => setAll(loadMatches(game));
  useEffect(() => watchAll(keyOf(game, 0), refresh), [game]);
  return {
    all,
    update(seen, changed) {
      const stored = loadMatches(game).find(({ number }) => number === seen.number);
      const untouched = JSON.stringify(stored) === JSON.stringify(seen);
      if (untouched) save(keyOf(game, seen.number), { ...seen, ...changed });
      refresh();
      return untouched;
    },
    begin(pad) {
      const [latest] = loadMatches(game);
      const number = (latest?.number ?? 0) + 1;
      save(keyOf(game, number), { ...pad, number, begun: Date.now() });
      // A match without a deal is not worth keeping.
      if (latest?.deals?.length === 0) save(keyOf(game, latest.number), undefined);
      refresh();
      return number;
    },
    remove(number) {
      save(keyOf(game, number), undefined);
      refresh();
    },
  };
}

export function seatCounts(game: Game): number[] {
  return server().games[game.name]?.seats ?? [];
}

export function seatsFor(game: Game, people: number): number {
  return Math.min(people, Math.max(...seatCounts(game)));
}

export function playersOf(pad: Pad, people: number[]): DealPlayers {
  const names = people.map((person) => pad.players[person] ?? "");
  return { people, names: new Names(names, null) };
}

/** Return the match's score, or nothing if what the browser has stored is damaged. */
export function scoreOf(game: Game, pad: Pad): Score | undefined {
  try {
    const rules = houseRules(game, pad.rules);
    const seats = seatsFor(game, pad.players.length);
    const sound =
      rules.every(({ least, value, most }) => least <= value && value <= most) &&
      seatCounts(game).includes(seats) &&
      pad.players.every((name) => typeof name === "string") &&
      pad.first_dealer in pad.players;
    const values = Object.fromEntries(rules.map(({ name, value }) => [name, value]));
    return sound ? score(game.pad, pad, values, seats) : undefined;
  } catch {
    return undefined;
  }
}
