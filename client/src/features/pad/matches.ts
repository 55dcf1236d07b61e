import type { Game } from "../../games/game";
import { houseRules } from "../../games/houseRules";
import type { DealPlayers } from "../../games/pad";
import { Names } from "../../messages/names";
import { server } from "../../net/info";
import { type StoredPad, sheetOf } from "../../net/pads/store";
import type { Sheet } from "../../wire";
import { type Pad, type Score, score } from "./score";

export const MAX_PEOPLE = 8;
export const MAX_DEALS = 250;

/** A stored pad as the page shows it, without the deals that have been deleted. */
export interface Match extends Pad {
  pad: StoredPad;
}

export function matchOf(pad: StoredPad): Match {
  const sheet = sheetOf(pad);
  return { ...sheet, deals: sheet.deals.filter((deal) => deal !== null), pad };
}

/** Count the deals that come before a line. */
export function indexOfLine({ deals }: Sheet, line: number): number {
  return deals.slice(0, line).filter(Boolean).length;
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

/** Return the match's score, or nothing if its sheet is damaged. */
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
