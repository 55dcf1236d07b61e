import type { Game } from "./game";

/** Return each seat's place in a finished match. Its losers come last, and equals share a place. */
export function placesOf(
  { higherIsBetter }: Pick<Game, "higherIsBetter">,
  standing: number[],
  losers: number[],
): number[] {
  const seats = standing.map((value, seat) => ({
    lost: Number(losers.includes(seat)),
    behind: higherIsBetter ? -value : value,
  }));
  return seats.map(
    (own) =>
      1 + seats.filter((each) => (each.lost - own.lost || each.behind - own.behind) < 0).length,
  );
}
