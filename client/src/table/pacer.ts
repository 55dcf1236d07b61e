// Bots move at once; people need to see one move at a time.
import { signal } from "@preact/signals";
import type { Told } from "../net/feed";
import { PACES, pace } from "../state/preferences";
import { load, save } from "../state/storage";

const MOST_PACED_ON_ARRIVAL = 6;

/** How long a finished trick stays, in milliseconds. */
export function linger(): number {
  return PACES[pace.value] && 700 + PACES[pace.value];
}

function gap(previous: Told | undefined, next: Told, isOwn: (seat: number) => boolean): number {
  const step = PACES[pace.value];
  if (next.type === "deal-started" || next.type === "match-ended") return 0;
  if (next.type === "went-out") return 0;
  if (next.type === "trick-won") return step * 0.5;
  if (next.type === "deal-ended") return linger();
  if (isOwn(next.seat)) return 0;
  if (previous?.type === "trick-won" || previous?.type === "went-out") return linger() + step / 3;
  return next.type === "card-placed" ? step * 0.4 : step;
}

export class Pacer {
  /** How many events are on the screen. */
  readonly shown = signal(0);
  /** A deal's result stays until it is dismissed. */
  readonly result = signal<Told | null>(null);
  private events: Told[] = [];
  private timer?: number;
  private shownAt = 0;

  constructor(
    private readonly isOwn: (seat: number) => boolean,
    /** Where to note that a result is unread, so that it survives a reload. */
    private readonly key?: string,
  ) {}

  /** `arrived` is for the first news, and `reset` follows an undo. */
  follow(events: Told[], how: "arrived" | "reset" | "more") {
    const news = events.slice(this.shown.value);
    this.events = events;
    if (how === "reset") this.result.value = null;
    const late = how === "arrived" && events.length > MOST_PACED_ON_ARRIVAL;
    if (how === "reset" || late || news.some((event) => !event.after)) {
      const unread = how === "more" || (how === "arrived" && this.key && load(this.key));
      const missed = unread && news.findLast((event) => event.type === "deal-ended");
      this.result.value = missed || this.result.value;
      this.shown.value = events.length;
    }
    this.advance();
  }

  /** To the present, or to the end of the deal. */
  skip() {
    this.advance(true);
  }

  dismiss() {
    if (this.key) save(this.key, undefined);
    this.result.value = null;
    this.advance();
  }

  close() {
    clearTimeout(this.timer);
  }

  private advance(skipping = false) {
    clearTimeout(this.timer);
    for (;;) {
      const next = this.events[this.shown.value];
      if (!next || this.result.value) return;
      const due = this.shownAt + gap(this.events[this.shown.value - 1], next, this.isOwn);
      if (!skipping && due > performance.now()) {
        this.timer = setTimeout(() => this.advance(), due - performance.now());
        return;
      }
      this.shownAt = performance.now();
      this.shown.value++;
      if (next.type === "deal-ended") {
        this.result.value = next;
        if (this.key) save(this.key, true);
      }
    }
  }
}
