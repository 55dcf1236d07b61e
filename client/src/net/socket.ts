// A table's WebSocket for one token. It reconnects by itself, and keeps the match's events.
import { batch, signal } from "@preact/signals";
import type { Message, Presence, Reaction, Update } from "../wire";
import { loadInfo } from "./info";

export type GameEvent = Update["events"][number];

const HEARTBEAT = 15_000;
const MAX_BACKOFF_MS = 5000;
const CLOSE_RATE_LIMITED = 4429;
/** After one of these close codes, connecting again would not help. */
const FINAL_CLOSE_CODES: Record<number, string> = {
  4401: "wrong-token",
  4403: "withheld",
  4404: "no-such-table",
  4500: "damaged-table",
};

export interface SocketListener {
  onUpdate(socket: TableSocket, update: Update, first: boolean): void;
  onMessage(socket: TableSocket, message: Presence | Reaction): void;
  onClosed(socket: TableSocket, code: string): void;
}

export class TableSocket {
  readonly state = signal<Update | null>(null);
  readonly events = signal<GameEvent[]>([]);
  readonly online = signal(true);
  /** This is the code of the problem that ended the last connection. */
  problem = "offline";
  private socket?: WebSocket;
  private timer?: number;
  private failures = 0;
  private lastMessageAt = 0;
  private lastVersion = 0;
  private readonly listening = new AbortController();

  constructor(
    private readonly table: string,
    readonly token: string | undefined,
    private readonly listener: SocketListener,
  ) {
    const options = { signal: this.listening.signal };
    addEventListener("online", () => this.connect(), options);
    // Timers stand still while a phone sleeps.
    document.addEventListener("visibilitychange", () => this.checkAlive(), options);
    this.connect();
  }

  /** Open a new connection, in place of one that has failed or fallen behind. */
  connect() {
    this.disconnect();
    const address = new URL(`api/tables/${this.table}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.socket = socket;
    socket.onopen = () =>
      socket.send(JSON.stringify({ token: this.token, since: this.lastVersion }));
    socket.onmessage = (message) => this.receive(JSON.parse(message.data));
    socket.onclose = ({ code, reason }) => {
      const problem = FINAL_CLOSE_CODES[code];
      if (!problem) return this.retry(code === CLOSE_RATE_LIMITED ? reason : undefined);
      this.close();
      this.listener.onClosed(this, problem);
    };
    this.expectWithin(HEARTBEAT / 2);
  }

  close() {
    this.disconnect();
    this.listening.abort();
  }

  private disconnect() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private retry(problem = "offline") {
    this.problem = problem;
    this.disconnect();
    this.online.value = false;
    const wait = Math.min(MAX_BACKOFF_MS, 200 * 2 ** this.failures++);
    this.timer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  /** Reconnect unless a message comes in time, since a dead connection may never close. */
  private expectWithin(milliseconds: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), milliseconds);
  }

  private checkAlive() {
    if (
      !document.hidden &&
      (!this.online.value || Date.now() - this.lastMessageAt > HEARTBEAT + 2000)
    ) {
      this.online.value = false;
      this.connect();
    }
  }

  private receive(message: Message) {
    // The server may have been upgraded meanwhile. If this fails, the next reconnection asks again.
    if (!this.online.value) loadInfo().catch(() => {});
    this.online.value = true;
    this.failures = 0;
    this.lastMessageAt = Date.now();
    this.expectWithin(2 * HEARTBEAT + 5000);
    if (message.type === "state") this.update(message);
    else if (message.type !== "beat") this.listener.onMessage(this, message);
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
    this.connect();
  }
}
