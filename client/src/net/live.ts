// The page's one connection, on which it subscribes to what it shows. It reconnects by itself.
import { batch, signal } from "@preact/signals";
import type { Delivery, Subscription } from "../wire";
import { backend, type Channel } from "./backend";
import { deviceKey, noteSignedOut } from "./device";
import { backoff, isTemporary, RequestError } from "./errors";

const HEARTBEAT = 15_000;
const LONGEST_BACKOFF = 5000;

export type Wanted = Omit<Subscription, "id">;
export type Delivered = Delivery["message"];

/** While the connection is lost, this is the code of the problem. */
export const outage = signal<string | null>(null);
/** This counts the times that the back end has answered again after an outage. */
const recoveries = signal(0);

const subscribers = new Map<number, Subscriber>();
let lastId = 0;
let channel: Channel | undefined;
let timer: number | undefined;
let failures = 0;
let lastMessageAt = 0;

/** A subscription, which is made again on each new connection, with what `wanted` then returns. */
export class Subscriber {
  /** The back end has ended it, and `renew` asks again. */
  isRefused = false;
  private id = 0;
  private retry?: number;

  constructor(
    private readonly wanted: () => Wanted,
    private readonly onMessage: (message: Delivered) => void,
  ) {
    this.renew();
  }

  /** Begin anew. The id changes, so that nothing arrives that was on its way. */
  renew() {
    this.close();
    this.id = ++lastId;
    subscribers.set(this.id, this);
    this.send();
  }

  close() {
    clearTimeout(this.retry);
    if (subscribers.delete(this.id)) channel?.send({ id: this.id });
  }

  send() {
    clearTimeout(this.retry);
    this.isRefused = false;
    channel?.send({ ...this.wanted(), id: this.id });
  }

  receive(message: Delivered) {
    if (message.type === "closed") {
      this.isRefused = true;
      if (isTemporary(new RequestError(message.code)))
        this.retry = setTimeout(() => this.send(), LONGEST_BACKOFF);
    }
    this.onMessage(message);
  }
}

function disconnect() {
  clearTimeout(timer);
  channel?.close();
  channel = undefined;
}

/** Open a new connection, in place of one that has failed or fallen behind. */
export function reconnect() {
  disconnect();
  const key = deviceKey.peek();
  channel = backend.connect(key, {
    onOpen() {
      for (const subscriber of subscribers.values()) subscriber.send();
    },
    onDelivery: receive,
    onClose(code) {
      if (code === "connect-again") reconnect();
      else if (code === "signed-out") noteSignedOut(key);
      else retry(code);
    },
  });
  expectWithin(HEARTBEAT / 2);
}

function retry(problem: string) {
  disconnect();
  outage.value = problem;
  timer = setTimeout(reconnect, backoff(failures++, LONGEST_BACKOFF));
}

/** Reconnect unless a message comes in time, since a dead connection may never close. */
function expectWithin(milliseconds: number) {
  clearTimeout(timer);
  if (backend.canFallSilent) timer = setTimeout(() => retry("offline"), milliseconds);
}

function receive({ id, message }: Delivery) {
  failures = 0;
  lastMessageAt = Date.now();
  expectWithin(2 * HEARTBEAT + 5000);
  batch(() => {
    if (outage.peek()) recoveries.value++;
    outage.value = null;
  });
  if (id !== null) subscribers.get(id)?.receive(message);
}

/** Timers stand still while a phone sleeps. */
function checkAlive() {
  if (document.hidden || (!outage.peek() && Date.now() - lastMessageAt < HEARTBEAT + 2000)) return;
  outage.value ??= "offline";
  reconnect();
}

/** Connect for as long as the page is open, always under the key that is in use. */
export function stayConnected() {
  deviceKey.subscribe(reconnect);
  addEventListener("online", reconnect);
  if (backend.canFallSilent) document.addEventListener("visibilitychange", checkAlive);
}

/** Call the listener after each outage, until the returned function is called. */
export function onRecovery(listener: () => void): () => void {
  const before = recoveries.peek();
  return recoveries.subscribe((count) => count > before && listener());
}
