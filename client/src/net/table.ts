// A table as one person sees it, or a spectator: its state, and the match's events.
import { batch, signal } from "@preact/signals";
import type { Presence, Reaction, Update } from "../wire";
import { type Delivered, Subscriber } from "./live";

export type GameEvent = Update["events"][number];

export interface FeedListener {
  onUpdate(feed: TableFeed, update: Update, first: boolean): void;
  onMessage(feed: TableFeed, message: Presence | Reaction): void;
  onClosed(feed: TableFeed, code: string): void;
}

export class TableFeed {
  readonly state = signal<Update | null>(null);
  readonly events = signal<GameEvent[]>([]);
  private lastVersion = 0;
  private readonly subscriber: Subscriber;

  constructor(
    table: string,
    readonly person: number | null,
    private readonly listener: FeedListener,
  ) {
    this.subscriber = new Subscriber(
      () => ({ topic: "table", subject: table, person, since: this.lastVersion }),
      (message) => this.receive(message),
    );
  }

  close() {
    this.subscriber.close();
  }

  private receive(message: Delivered) {
    if (message.type === "state") this.update(message);
    else if (message.type === "closed") this.listener.onClosed(this, message.code);
    else if (message.type === "presence" || message.type === "reaction")
      this.listener.onMessage(this, message);
  }

  private update(update: Update) {
    const first = this.lastVersion === 0;
    let known = first ? [] : this.events.value;
    const firstEvent = update.events[0];
    const seatChanged = !first && update.started && update.seat !== this.state.value?.seat;
    // After an undo the server resends the deal from its start, so our copy of it is dropped.
    // If we lack that deal, or our events were those of another seat, all is fetched again.
    if (update.reset && firstEvent?.type === "deal-started") {
      const start = known.findIndex((e) => e.type === "deal-started" && e.deal === firstEvent.deal);
      if (start < 0 && firstEvent.deal > 1) return this.startOver();
      known = known.slice(0, Math.max(0, start));
    } else if (seatChanged && known.length) return this.startOver();
    this.lastVersion = update.version;
    batch(() => {
      this.events.value = [...known, ...update.events];
      this.state.value = update;
      this.listener.onUpdate(this, update, first);
    });
  }

  private startOver() {
    this.lastVersion = 0;
    this.subscriber.renew();
  }
}
