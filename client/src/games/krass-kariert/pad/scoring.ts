import { type PadScoring, where } from "../../pad";

/** The last trick's `winner` matters only if several have lost. */
export interface Entry {
  losers: number[];
  winner?: number;
}

export const scoring: PadScoring<Entry> = {
  opening: ({ chips = 0 }) => chips,
  penalties: ({ losers }, seats) =>
    Array.from({ length: seats }, (_, seat) => Number(losers.includes(seat))),
  pay: (chips, penalty) => Math.max(0, chips - penalty),
  nextLeader({ losers, winner = 0 }) {
    const later = losers.filter((seat) => seat > winner);
    return Math.min(...(later.length ? later : losers));
  },
  ending({ rules, number, before, penalties, standing }) {
    const cannotPay = where(before, (chips, person) => !chips && penalties[person]);
    if (cannotPay.length) return { rule: "chips", losers: cannotPay };
    const fewest = where(standing, (chips) => chips === Math.min(...standing));
    return number === rules.deals ? { rule: "deals", losers: fewest } : undefined;
  },
};
