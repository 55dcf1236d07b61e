// This device at one table: a feed for each of its seats, or one as a spectator.
import { batch, computed, signal } from "@preact/signals";
import { get, post, Refused } from "../net/api";
import { Feed, type FeedListener } from "../net/feed";
import { attempt } from "../net/problems";
import { Names, t } from "../state/language";
import { noteResult } from "../state/results";
import { dropToken, keepToken, knownTable, noteState } from "../state/tables";
import { toast } from "../ui/Toast";
import type { Presence, Reaction, State, Ticket, Update } from "../wire";
import { Pacer } from "./pacer";

const SECONDS_A_REACTION_STAYS = 4;
const SECONDS_FOR_THE_SOCKET = 2;

export class Sitting implements FeedListener {
  readonly feeds = signal<Feed[]>([]);
  readonly missing = signal(false);
  readonly present = signal<number[] | null>(null);
  readonly reactions = signal<Reaction[]>([]);
  /** When the turn began, by this device's clock. */
  readonly turnSince = signal(Date.now());
  /** On a shared device: the seat whose player has lifted the cover. */
  readonly uncovered = signal<number | null>(null);
  /** The last who did, whose seat stays at the bottom of the screen. */
  private readonly nearest = signal<number | null>(null);
  /** The version that a move on its way was made at. */
  private readonly movedAt = signal(-1);
  private closed = false;
  readonly pacer: Pacer;

  readonly ownSeats = computed(() => this.feeds.value.flatMap((f) => f.state.value?.seat ?? []));
  readonly shared = computed(() => this.ownSeats.value.length > 1);
  /** The feed whose seat is at the bottom of the screen. */
  readonly feed = computed(() => {
    const known = this.feeds.value.filter((feed) => feed.state.value);
    const seated = known.filter((feed) => feed.state.value?.seat !== null);
    const chosen = seated.find((feed) => feed.state.value?.seat === this.nearest.value);
    return chosen ?? seated[0] ?? known[0];
  });
  readonly state = computed(() => this.feed.value?.state.value ?? null);
  readonly events = computed(() => this.feed.value?.events.value ?? []);
  readonly behind = computed(() => this.pacer.shown.value < this.events.value.length);
  readonly busy = computed(() => this.movedAt.value === this.state.value?.version);
  readonly online = computed(() => this.feeds.value.every((feed) => feed.online.value));
  readonly hostFeed = computed(() => this.feedOf(this.state.value?.host ?? -1));
  readonly names = computed(() => {
    const state = this.state.value;
    return new Names(state?.players ?? [], this.shared.value ? null : (state?.seat ?? null));
  });

  constructor(readonly id: string) {
    this.pacer = new Pacer((seat) => this.ownSeats.value.includes(seat), `unread/${id}`);
    this.openFeeds();
  }

  /** After this browser has gained or lost a token. */
  openFeeds() {
    const { tokens } = knownTable(this.id);
    const wanted: (string | undefined)[] = tokens.length ? tokens : [undefined];
    const old = this.feeds.peek();
    for (const feed of old) if (!wanted.includes(feed.token)) feed.close();
    this.feeds.value = wanted.map(
      (token) => old.find((feed) => feed.token === token) ?? new Feed(this.id, token, this),
    );
  }

  close() {
    this.closed = true;
    for (const feed of this.feeds.value) feed.close();
    this.pacer.close();
  }

  feedOf(seat: number | null): Feed | undefined {
    return this.feeds.value.find((feed) => seat !== null && feed.state.value?.seat === seat);
  }

  updated(feed: Feed, update: Update, first: boolean) {
    const twin = this.feeds.value.some(
      (other) => other !== feed && other.state.value?.person === update.person,
    );
    if (twin && feed.token) return this.drop(feed.token);
    if (feed !== this.feed.value) return;
    noteState(this.id, update);
    if (knownTable(this.id).tokens.length === 1) noteResult(this.id, update);
    if (update.events.length) this.turnSince.value = Date.now();
    this.pacer.follow(feed.events.value, first ? "arrived" : update.reset ? "reset" : "more");
  }

  heard(feed: Feed, message: Presence | Reaction) {
    if (message.type === "presence") {
      this.present.value = message.present;
      this.turnSince.value = Date.now() - message.waited * 1000;
    } else if (feed === this.feed.value) {
      this.reactions.value = [...this.reactions.value, message];
      setTimeout(() => {
        this.reactions.value = this.reactions.value.filter((other) => other !== message);
      }, SECONDS_A_REACTION_STAYS * 1000);
    }
  }

  ended(feed: Feed, reason: "void" | "missing") {
    this.missing.value = reason === "missing";
    if (reason === "missing" || !feed.token) return;
    toast(t("You no longer have a seat at this table.", "Du hast hier keinen Platz mehr."));
    this.drop(feed.token);
  }

  private drop(token: string) {
    dropToken(this.id, token);
    this.openFeeds();
  }

  cover() {
    this.uncovered.value = null;
  }

  uncover(seat: number) {
    batch(() => {
      this.uncovered.value = this.nearest.value = seat;
      this.pacer.follow(this.events.value, "more");
    });
  }

  /** Send a wish for a seat; a refusal is shown, and gives undefined. */
  wish(action: string, body: object = {}, feed = this.feed.value): Promise<State | undefined> {
    return attempt(async () => {
      try {
        const state = await post<State | null>(`tables/${this.id}/${action}`, body, feed?.token);
        if (state && feed) this.expect(feed, state.version);
        return state ?? undefined;
      } catch (error) {
        if (error instanceof Refused && error.code === "stale") feed?.connect();
        throw error;
      }
    });
  }

  /** The answer shows a version that the socket must bring too; if not, the socket is dead. */
  private expect(feed: Feed, version: number) {
    setTimeout(() => {
      const open = this.feeds.value.includes(feed) && !this.closed;
      if (open && (feed.state.value?.version ?? 0) < version) feed.connect();
    }, SECONDS_FOR_THE_SOCKET * 1000);
  }

  /** At most one for each version, and never again under a newer one. */
  async move(move: string) {
    const version = this.state.value?.version;
    if (version === undefined || this.busy.value) return;
    this.movedAt.value = version;
    if (!(await this.wish("moves", { move, version }))) this.movedAt.value = -1;
  }

  async join(route: "seats" | "latecomers", name: string): Promise<boolean> {
    const ticket = await attempt(() => post<Ticket>(`tables/${this.id}/${route}`, { name }));
    if (ticket) keepToken(this.id, ticket.token);
    this.openFeeds();
    return Boolean(ticket);
  }

  record(): Promise<object | undefined> {
    return attempt(() => get<object>(`tables/${this.id}/record`, this.feed.value?.token));
  }
}
