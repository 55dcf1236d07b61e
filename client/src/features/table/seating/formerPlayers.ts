import { t } from "../../../messages";
import { isolated, Names } from "../../../messages/names";
import type { State } from "../../../wire";

type FormerPlayers = State["former_players"];

/** Return the names of those who held the seats in a deal, given who holds them today. */
export function namesInDeal(names: Names, former: FormerPlayers, deal: number): Names {
  const holder = (seat: number | null) =>
    former.find((each) => each.seat === seat && deal <= each.last_deal);
  const all = names.all.map((name, seat) => holder(seat)?.name ?? name);
  return new Names(all, holder(names.you) ? null : names.you);
}

/** Return a sentence for each time that a seat has changed hands. */
export function describeSeatChanges({ former_players: former, players }: State): string[] {
  return former.map(({ seat, name, last_deal }, index) => {
    const next = former.slice(index + 1).find((each) => each.seat === seat)?.name ?? players[seat];
    return t.results.formerPlayer(isolated(name), isolated(next ?? ""), last_deal);
  });
}
