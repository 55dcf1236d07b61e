// A reason either contrasts two moves, and then has a unit, or is a sentence of its own.

import { lookUp, t } from "../../messages";
import type { Reason } from "../../wire";
import type { Game } from "../game";

export type Side = "best" | "other";

/** Round a chance as the server's reasons do: 0 and 100 are kept for never and always. */
export function percent(chance: number): number {
  if (chance <= 1e-9 || chance >= 1 - 1e-9) return chance > 0.5 ? 100 : 0;
  return Math.min(Math.max(Math.round(100 * chance), 1), 99);
}

/** Return a reason's sentence, or for a contrast the clause that says what was counted. */
export function labelOf(game: Game, { kind, values, en }: Reason): string {
  const text = lookUp(game.texts().reasons, kind) ?? lookUp(t.contrast.reasons, kind);
  return text?.(game.reasonValues?.(values) ?? values) ?? en;
}

/** Say how one of the two moves fares. */
export function figureOf(game: Game, { values }: Reason, side: Side): string {
  const value = Number(values[side]);
  if (values.unit === "chance") return t.contrast.howOften(value, Math.floor((value + 5) / 10));
  if (values.unit === "percent") return t.contrast.percent(value);
  if (values.unit === "yes-no") return value ? t.contrast.yes : t.contrast.no;
  if (values.unit === "cards") return String(values[side]).split("-").map(game.cardName).join("-");
  return String(value);
}
