// This device's connection to one table: a feed for each of its people, or one as a spectator.
import { batch, computed, effect, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Pacer } from "../../games/board/pacer";
import { Names } from "../../messages/names";
import { get, type Options, type PostInput, type PostRoute, post } from "../../net/api";
import { device } from "../../net/device";
import { hasCode, ignoreRefusal, isTemporary, RequestError } from "../../net/errors";
import { outage, reconnect } from "../../net/live";
import { ensurePlayer, introduce } from "../../net/player";
import { Loader, type Resource } from "../../net/resource";
import { type FeedListener, TableFeed } from "../../net/table";
import { perform } from "../../ui/actions";
import type { DevicePeople, Presence, Reaction, State, Update } from "../../wire";
import { announceChanges, announceLostPlace } from "./seating/announcements";

type TableRoute<R = PostRoute> = R extends `tables/{id}/${infer Rest}` ? Rest : never;
type Fields<R extends TableRoute> = Omit<PostInput<`tables/{id}/${R}`>, "id">;

export async function peopleAt(id: string): Promise<DevicePeople> {
  return device.peek() ? get("tables/{id}/people", { id }) : { people: [], is_shared: false };
}

const REACTION_STAYS = 4000;
/** A connection that has not brought a confirmed change after this long is taken for dead. */
const CONNECTION_GRACE = 2000;

/** Wait until a condition on signals holds, or the time is up. The result says whether it holds. */
export function until(condition: () => boolean, milliseconds?: number): Promise<boolean> {
  let stop: () => void;
  return new Promise<boolean>((resolve) => {
    stop = effect(() => void (condition() && resolve(true)));
    if (milliseconds) setTimeout(resolve, milliseconds, false);
  }).finally(() => stop());
}

export class TableConnection implements FeedListener {
  private readonly feeds = signal<TableFeed[]>([]);
  /** The server has ended a feed with this code. */
  private readonly problem = signal<string | null>(null);
  /** On a shared device, the seat that last showed its cards stays at the bottom of the screen. */
  private readonly bottomSeat = signal<number | null>(null);
  /** This is the version at which the move that is on its way was made. */
  private readonly pendingMoveVersion = signal(-1);
  private readonly undos = signal(0);
  private readonly latecomersSeenAt = new Map<number, number>();
  private readonly leaving = new Set<TableFeed>();
  private readonly people: Loader<DevicePeople>;
  private readonly stopWatching: () => void;
  private previous?: State;
  private closed = false;

  readonly pacer: Pacer;
  readonly presence = signal<Presence | null>(null);
  readonly reactions = signal<Reaction[]>([]);
  /** The position on the table was reached by taking a move back. */
  readonly justUndone = signal(false);
  /** This is when the turn began, by this device's clock. */
  readonly turnSince = signal(Date.now());

  /** This is known before the first feed brings a hand, and stays when the guests have left. */
  readonly shared = signal(false);
  readonly ownSeats = computed(() =>
    this.feeds.value.flatMap((feed) => feed.state.value?.seat ?? []),
  );
  /** The screen shows the table as this feed's seat sees it. */
  readonly primary = computed(() => {
    const answered = this.feeds.value.filter((feed) => feed.state.value);
    const seated = answered.filter((feed) => feed.state.value?.seat !== null);
    return this.feedOf(this.bottomSeat.value) ?? seated[0] ?? answered[0];
  });
  readonly state = computed(() => this.primary.value?.state.value ?? null);
  readonly events = computed(() => this.primary.value?.events.value ?? []);
  /** This changes with every move and every undo. State that belongs to a position is keyed to it. */
  readonly positionKey = computed(() => `${this.undos.value} ${this.events.value.length}`);
  /** A match that goes on from a record may start at a later deal than the first. */
  readonly firstDeal = computed(
    () => this.events.value.find((event) => event.type === "deal-started")?.deal ?? 1,
  );
  readonly isAnimating = computed(() => this.pacer.shown.value < this.events.value.length);
  readonly busy = computed(() => this.pendingMoveVersion.value === this.state.value?.version);
  readonly hostFeed = computed(() => this.feedOf(this.state.value?.host ?? null));
  readonly names = computed(() => {
    const state = this.state.value;
    return new Names(state?.players ?? [], this.shared.value ? null : (state?.seat ?? null));
  });

  constructor(readonly id: string) {
    this.pacer = new Pacer((seat) => this.ownSeats.value.includes(seat), id);
    this.people = new Loader(() => peopleAt(id), [{ topic: "player" }]);
    this.stopWatching = this.people.state.subscribe(({ value }) => value && this.follow(value));
    this.people.start();
  }

  /** Match the feeds to the people who play on this device. */
  private follow({ people, is_shared }: DevicePeople) {
    const wanted: (number | null)[] = people.length ? people : [null];
    const old = this.feeds.peek();
    const dropped = old.filter((feed) => !wanted.includes(feed.person));
    const hasNewPerson = people.some((person) => !old.some((feed) => feed.person === person));
    for (const feed of dropped) {
      feed.close();
      // Somebody who has been recognised goes on as the person that they were.
      if (feed.person && !this.leaving.has(feed) && !hasNewPerson)
        announceLostPlace(feed.state.peek(), this.names.peek());
    }
    batch(() => {
      this.shared.value = is_shared;
      if (dropped.length) this.problem.value = null;
      this.feeds.value = wanted.map(
        (person) =>
          old.find((feed) => feed.person === person) ?? new TableFeed(this.id, person, this),
      );
    });
  }

  close() {
    this.closed = true;
    this.stopWatching();
    this.people.stop();
    for (const feed of this.feeds.value) feed.close();
    this.pacer.close();
  }

  /** Present the table's state as a resource, which has failed if no state could be had. */
  resource(): Resource<State> {
    const value = this.state.value ?? undefined;
    const code = this.problem.value ?? outage.value;
    const error = this.people.state.value.error ?? (code && new RequestError(code));
    const reload = () => {
      reconnect();
      return this.people.reload();
    };
    return { value, error: value && isTemporary(error) ? undefined : error, reload };
  }

  /** Say whether the table allows this to any of the device's people, or to its spectator. */
  allows(action: State["allowed"][number]): boolean {
    return this.feeds.value.some((feed) => feed.state.value?.allowed.includes(action));
  }

  /** With these options, a request acts as the person whose cards are at the bottom. */
  get asViewer(): Options {
    return { person: this.primary.value?.person };
  }

  feedOf(seat: number | null): TableFeed | undefined {
    return this.feeds.value.find((feed) => seat !== null && feed.state.value?.seat === seat);
  }

  isAway(seat: number): boolean {
    const person = this.state.value?.seats[seat]?.person;
    return Boolean(person) && this.presence.value?.present.includes(seat) === false;
  }

  /** Return when this device first saw the latecomer. */
  waitingSince(person: number): number {
    return this.latecomersSeenAt.get(person) ?? Date.now();
  }

  showFromSeat(seat: number) {
    batch(() => {
      this.bottomSeat.value = seat;
      this.pacer.setEvents(this.events.value, "append");
    });
  }

  onUpdate(feed: TableFeed, update: Update, first: boolean) {
    this.problem.value = null;
    if (feed !== this.primary.value) return;
    for (const { person } of update.latecomers) {
      this.latecomersSeenAt.set(person, this.waitingSince(person));
    }
    if (this.previous) announceChanges(this.previous, update, this.names.value);
    this.previous = update;
    if (update.reset) this.undos.value++;
    if (update.events.length) this.justUndone.value = update.reset && !first;
    if (update.events.length) this.turnSince.value = Date.now();
    this.pacer.setEvents(feed.events.value, first ? "initial" : update.reset ? "undo" : "append");
  }

  onMessage(feed: TableFeed, message: Presence | Reaction) {
    if (message.type === "presence") {
      this.presence.value = message;
      this.turnSince.value = Date.now() - message.waited * 1000;
    } else if (feed === this.primary.value) {
      this.reactions.value = [...this.reactions.value, message];
      setTimeout(() => {
        this.reactions.value = this.reactions.value.filter((other) => other !== message);
      }, REACTION_STAYS);
    }
  }

  async onClosed(feed: TableFeed, code: string) {
    // The feed goes if its person has.
    if (code === "wrong-token") await this.people.reload();
    if (this.feeds.value.includes(feed)) this.problem.value = code;
  }

  /**
   * Ask the server for a change. The action lasts until the feed has brought the result, so a
   * second tap cannot repeat it from the old screen. A refusal is shown, and gives undefined.
   */
  send<R extends TableRoute>(route: R, fields: Fields<R>, feed = this.primary.value) {
    return perform(`${this.id} ${route} ${JSON.stringify(fields)} ${feed?.person}`, async () => {
      try {
        const input = { ...fields, id: this.id } as PostInput<`tables/{id}/${R}`>;
        const options = { person: feed?.person };
        const state = (await post(`tables/{id}/${route}`, input, options)) as State | null;
        if (state && feed) await this.catchUp(feed, state.version);
        return state ?? undefined;
      } catch (error) {
        if (hasCode(error, "stale")) reconnect();
        throw error;
      }
    });
  }

  private async catchUp(feed: TableFeed, version: number) {
    const done = () =>
      this.closed ||
      !this.feeds.value.includes(feed) ||
      (feed.state.value?.version ?? 0) >= version;
    if (!(await until(done, CONNECTION_GRACE)) && !done()) reconnect();
  }

  /** Send at most one move for each version, and never repeat it under a newer one. */
  async move(move: string) {
    const version = this.state.value?.version;
    if (version === undefined || this.busy.value) return;
    this.pendingMoveVersion.value = version;
    if (!(await this.send("moves", { move, version }))) this.pendingMoveVersion.value = -1;
  }

  /** Give up a feed's seat, or its request for one. */
  async leave(feed: TableFeed) {
    if (!feed.person || this.leaving.has(feed)) return;
    this.leaving.add(feed);
    const left = await this.send("removals", { person: feed.person }, feed);
    if (!left) this.leaving.delete(feed);
  }

  /** Take a seat or ask for one, and say whether that worked. A `guest` is not the player. */
  async join(route: "seats" | "latecomers", name: string, { guest = false } = {}) {
    const joined = await perform(`${this.id} join`, async () => {
      await ensurePlayer();
      await post(`tables/{id}/${route}`, { id: this.id, name, guest });
      await this.people.reload();
      if (!guest) await introduce(name).catch(ignoreRefusal);
      return true;
    });
    return Boolean(joined);
  }

  record(): Promise<object | undefined> {
    const { id } = this;
    return perform(`${id} record`, () => get("tables/{id}/record", { id }, this.asViewer));
  }
}

/** The parts of a table's screen share these properties. */
export interface TableProps {
  table: TableConnection;
  state: State;
}

/** Stay connected to a table, and so count as present, for as long as the component is shown. */
export function useTable(id: string): TableConnection;
export function useTable(id: string | undefined): TableConnection | undefined;
export function useTable(id: string | undefined): TableConnection | undefined {
  const table = useMemo(() => (id ? new TableConnection(id) : undefined), [id]);
  useEffect(() => () => table?.close(), [table]);
  return table;
}

/** A daily or duplicate deal is a match of its own, but is numbered after so many others. */
export function dealsBefore({ duplicate }: State): number {
  return duplicate ? Number(duplicate.split("/").at(-1)) - 1 : 0;
}
