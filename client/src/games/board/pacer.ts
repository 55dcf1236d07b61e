// Bots move at once, but people need to see one move at a time. The pacer spaces them out.
import { signal } from "@preact/signals";
import { PACES, pace } from "../../net/preferences";
import { load, save } from "../../net/storage";
import type { GameEvent } from "../../net/table";

const MAX_ANIMATED_ON_LOAD = 6;

export interface DealResult {
  event: GameEvent;
  /** This counts the table's deals from 1. */
  deal: number;
  /** This is set if the deal has ended the match. */
  matchEnd?: Extract<GameEvent, { type: "match-ended" }>;
}

/** Return how long a finished trick stays on the table, in milliseconds. */
export function linger(): number {
  return PACES[pace.value] && 700 + PACES[pace.value];
}

function delay(previous: GameEvent | undefined, next: GameEvent, isOwn: (seat: number) => boolean) {
  const step = PACES[pace.value];
  // The last result leaves the screen before the new cards come.
  if (next.type === "deal-started") return previous ? step * 0.4 : 0;
  if (next.type === "match-ended" || next.type === "went-out") return 0;
  if (next.type === "trick-won") return step * 0.5;
  if (next.type === "deal-ended") return linger();
  if (isOwn(next.seat)) return 0;
  if (previous?.type === "trick-won" || previous?.type === "went-out") return linger() + step / 3;
  return next.type === "card-placed" ? step * 0.4 : step;
}

const endsDeal = (event: GameEvent) => event.type === "deal-ended";

export class Pacer {
  /** This many events are on the screen. */
  readonly shown = signal(0);
  /** A deal's result holds up all later events until it is dismissed. */
  readonly result = signal<DealResult | null>(null);
  private events: GameEvent[] = [];
  private resultsRead = 0;
  private timer?: number;
  private shownAt = 0;

  /** With a table's id, the pacer remembers across reloads how many results have been read. */
  constructor(
    private readonly isOwn: (seat: number) => boolean,
    private readonly table?: string,
  ) {}

  /** Take all of the match's events. `how` is "initial" for those of a feed's first message. */
  setEvents(events: GameEvent[], how: "initial" | "undo" | "append") {
    const news = events.slice(this.shown.value);
    this.events = events;
    const ended = events.filter(endsDeal).length;
    if (how === "undo") {
      this.result.value = null;
      this.markRead(ended);
    } else if (how === "initial") {
      this.markRead(Math.min(ended, load<number>(`results-read/${this.table}`) ?? ended));
    }
    // Jump to the present after an undo, when a match is opened midway, and when a new event
    // lacks the view after it, which the server leaves out of a long backlog.
    const openedMidway = how === "initial" && events.length > MAX_ANIMATED_ON_LOAD;
    if (how === "undo" || openedMidway || news.some((event) => !event.after)) {
      this.shown.value = events.length;
      if (ended > this.resultsRead) this.showResult();
    }
    this.advance();
  }

  /** Jump to the present, or to the end of the deal if that comes first. */
  skip() {
    this.advance(true);
  }

  dismiss() {
    this.markRead(this.result.value?.deal ?? this.resultsRead);
    this.result.value = null;
    this.shownAt = performance.now();
    this.advance();
  }

  close() {
    clearTimeout(this.timer);
  }

  private markRead(count: number) {
    this.resultsRead = count;
    if (this.table) save(`results-read/${this.table}`, count);
  }

  /** Show the result of the last deal that has ended on the screen. */
  private showResult() {
    const results = this.events.slice(0, this.shown.value).filter(endsDeal);
    const event = results.at(-1) as GameEvent;
    const next = this.events[this.events.indexOf(event) + 1];
    const matchEnd = next?.type === "match-ended" ? next : undefined;
    this.result.value = { event, deal: results.length, matchEnd };
  }

  private advance(skipping = false) {
    clearTimeout(this.timer);
    for (;;) {
      const next = this.events[this.shown.value];
      if (!next || this.result.value) return;
      const due = this.shownAt + delay(this.events[this.shown.value - 1], next, this.isOwn);
      if (!skipping && due > performance.now()) {
        this.timer = setTimeout(() => this.advance(), due - performance.now());
        return;
      }
      this.shownAt = performance.now();
      this.shown.value++;
      if (endsDeal(next)) this.showResult();
    }
  }
}
