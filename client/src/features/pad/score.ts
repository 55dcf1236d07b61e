// The pad adds up without a server. The game says what a deal costs, and when the match is over.
import type { HouseRules } from "../../games/game";
import { type Ending, type PadScoring, type Tally, where } from "../../games/pad";

export interface Pad {
  players: string[];
  first_dealer: number;
  /** A house rule that is not named here has its default. */
  rules: HouseRules;
  /** Each entry counts the seats among those who played that deal. */
  deals: object[];
}

/** These people play a deal and sit it out. */
interface Lineup {
  playing: number[];
  out: number[];
}

export interface Score {
  rules: HouseRules;
  opening: number[];
  /** They stop at the deal that ends the match. */
  deals: (Tally & Lineup)[];
  standing: number[];
  dealsScored: number[];
  /** There is no dealer if the rules do not say who deals. */
  next: Lineup & { dealer?: number; leader: number };
  ending?: Ending;
}

/** Sitting out begins with the first dealer, and passes one place to the left with each deal. */
export function lineup({ players, first_dealer }: Pad, seats: number, index: number): Lineup {
  const out = players.slice(seats).map((_, step) => (first_dealer + index + step) % players.length);
  return { out, playing: where(players, (_, person) => !out.includes(person)) };
}

/** Score a pad, given all of its house rules. This throws if an entry is damaged. */
export function score(game: PadScoring, pad: Pad, rules: HouseRules, seats: number): Score {
  const people = pad.players.length;
  const opening = pad.players.map(() => game.opening(rules));
  const deals: Score["deals"] = [];
  let [standing, dealsScored] = [opening, opening.map(() => 0)];
  let ending: Ending | undefined;
  let namedLeader: number | undefined;
  for (const [index, entry] of pad.deals.entries()) {
    const { playing, out } = lineup(pad, seats, index);
    const bySeat = game.penalties(entry, seats);
    if (!bySeat.some(Boolean)) throw new RangeError(`nobody pays for deal ${index + 1}`);
    const penalties = opening.map((_, person) => bySeat[playing.indexOf(person)] ?? 0);
    const before = standing;
    standing = before.map((value, person) => game.pay(value, penalties[person] ?? 0));
    dealsScored = dealsScored.map((count, person) => count + (penalties[person] ? 1 : 0));
    const number = index + 1;
    const tally = { rules, seats, number, playing, before, penalties, standing, dealsScored };
    deals.push({ ...tally, out });
    namedLeader = game.nextLeader && playing[game.nextLeader(entry, seats)];
    ending = game.ending(tally);
    if (ending) break;
  }
  const next = lineup(pad, seats, deals.length);
  const dealer = (pad.first_dealer + deals.length) % people;
  let leader = namedLeader ?? (dealer + 1) % people;
  while (next.out.includes(leader)) leader = (leader + 1) % people;
  return {
    rules,
    opening,
    deals,
    standing,
    dealsScored,
    ending,
    next: { ...next, leader, dealer: namedLeader === undefined ? dealer : undefined },
  };
}
