// A practice table plays a reviewed deal again, and its result is set beside a baseline.

import { t } from "../../messages";
import { load, save } from "../../net/storage";
import type { Replay } from "../../wire";
import type { Game } from "../game";
import { openTable } from "./openTable";

interface Baseline {
  /** This was the seat's penalty in the real deal. */
  before: number;
  /** This is the chance of a penalty with those cards and the best play. */
  chance?: number;
  /** This path leads back to the review. */
  review?: string;
}

const storageKey = (table: string) => `baseline/${table}`;

/** Only a practice table has a baseline. */
export function baselineOf(table: string): Baseline | undefined {
  return load<Baseline>(storageKey(table));
}

export function describeBaseline(game: Game, { before, chance }: Baseline): string {
  const original = t.review.before(game.describePenalty(before));
  if (chance === undefined) return original;
  return `${original} ${t.review.withBestPlay(game.describeChance(chance))}`;
}

/** Open a table against strong bots, at the point of the replay after `step` moves. */
export function practise(
  game: Game,
  replay: Replay,
  seat: number,
  step: number,
  baseline: Baseline,
) {
  const [deal] = replay.record.deals as object[];
  const record = { ...replay.record, deals: [{ ...deal, moves: replay.moves.slice(0, step) }] };
  const seats = replay.frames[0]?.hands.length ?? 0;
  const review = location.hash;
  return openTable(
    { game: game.name, seats, seat, record, bots: "strong" },
    { start: true, onCreated: (id) => save(storageKey(id), { ...baseline, review }) },
  );
}
