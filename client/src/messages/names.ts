import { t } from ".";
import type { Subject } from "./catalogue";

/** Wrap a name so that right-to-left letters cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** The players' names, by seat. `you` is the reader's seat, if they have exactly one. */
export class Names {
  constructor(
    readonly all: string[],
    readonly you: number | null,
  ) {}

  of(seat: number): string {
    return seat === this.you ? t.common.you : isolated(this.all[seat] ?? "");
  }

  subject(seats: number | number[]): Subject {
    const all = [seats].flat();
    const others = all.filter((seat) => seat !== this.you);
    return { you: others.length < all.length, others: others.map((seat) => this.of(seat)) };
  }
}
