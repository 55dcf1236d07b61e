// One seat's socket: it reconnects by itself, and keeps the match's events.
import { batch, signal } from "@preact/signals";
import type { Message, Presence, Reaction, Update } from "../wire";
import { loadInfo } from "./info";

export type Told = Update["events"][number];

const BEAT = 15_000;
const LONGEST_PAUSE = 5000;
const VOID_TOKEN = 4401;
const NO_SUCH_TABLE = 4404;

export interface FeedListener {
  updated(feed: Feed, update: Update, first: boolean): void;
  heard(feed: Feed, message: Presence | Reaction): void;
  ended(feed: Feed, reason: "void" | "missing"): void;
}

export class Feed {
  readonly state = signal<Update | null>(null);
  readonly events = signal<Told[]>([]);
  readonly online = signal(true);
  private socket?: WebSocket;
  private timer?: number;
  private failures = 0;
  private heardAt = 0;
  private since = 0;
  private readonly listening = new AbortController();

  constructor(
    private readonly table: string,
    readonly token: string | undefined,
    private readonly listener: FeedListener,
  ) {
    const options = { signal: this.listening.signal };
    addEventListener("online", () => this.connect(), options);
    // Timers stand still while a phone sleeps.
    document.addEventListener("visibilitychange", () => this.checkAlive(), options);
    this.connect();
  }

  /** Start afresh, for when the socket is known to be behind. */
  connect() {
    this.hangUp();
    const address = new URL(`api/tables/${this.table}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, since: this.since }));
    socket.onmessage = (message) => this.receive(JSON.parse(message.data));
    socket.onclose = ({ code }) => {
      if (code !== VOID_TOKEN && code !== NO_SUCH_TABLE) return this.retry();
      this.close();
      this.listener.ended(this, code === VOID_TOKEN ? "void" : "missing");
    };
    this.expectWithin(BEAT / 2);
  }

  close() {
    this.hangUp();
    this.listening.abort();
  }

  private hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private retry() {
    this.hangUp();
    this.online.value = false;
    const wait = Math.min(LONGEST_PAUSE, 200 * 2 ** this.failures++);
    this.timer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  /** A dead connection may never close. */
  private expectWithin(milliseconds: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), milliseconds);
  }

  private checkAlive() {
    if (!document.hidden && (!this.online.value || Date.now() - this.heardAt > BEAT + 2000)) {
      this.online.value = false;
      this.connect();
    }
  }

  private receive(message: Message) {
    if (!this.online.value) void loadInfo();
    this.online.value = true;
    this.failures = 0;
    this.heardAt = Date.now();
    this.expectWithin(2 * BEAT + 5000);
    if (message.type === "state") this.update(message);
    else if (message.type !== "beat") this.listener.heard(this, message);
  }

  private update(update: Update) {
    const first = this.since === 0;
    let known = first ? [] : this.events.value;
    const opening = update.events[0];
    const seatChanged = !first && update.started && update.seat !== this.state.value?.seat;
    if (update.reset && opening?.type === "deal-started") {
      const start = known.findIndex((e) => e.type === "deal-started" && e.deal === opening.deal);
      if (start < 0 && opening.deal > 1) return this.startOver();
      known = known.slice(0, Math.max(0, start));
    } else if (seatChanged && known.length) return this.startOver();
    this.since = update.version;
    batch(() => {
      this.events.value = [...known, ...update.events];
      this.state.value = update;
      this.listener.updated(this, update, first);
    });
  }

  private startOver() {
    this.since = 0;
    this.connect();
  }
}
