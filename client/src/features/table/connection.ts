// This device's connection to one table: a socket for each of its tokens, or one as a spectator.
import { batch, computed, effect, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import {
  dropToken,
  keepToken,
  knownTable,
  saveState,
  watchTable,
} from "../../app/storage/knownTables";
import { Names } from "../../messages/names";
import { get, post } from "../../net/api";
import { hasCode, RequestError } from "../../net/errors";
import type { Resource } from "../../net/resource";
import { type SocketListener, TableSocket } from "../../net/table";
import { perform } from "../../ui/actions";
import type { Presence, Reaction, State, Ticket, Update } from "../../wire";
import { Pacer } from "./board/pacer";
import { announceChanges, announceLostToken } from "./seating/announcements";

const REACTION_STAYS = 4000;
/** A socket that has not brought a confirmed change after this long is taken for dead. */
const SOCKET_GRACE = 2000;

/** Wait until a condition on signals holds, or the time is up. The result says whether it holds. */
export function until(condition: () => boolean, milliseconds?: number): Promise<boolean> {
  let stop: () => void;
  return new Promise<boolean>((resolve) => {
    stop = effect(() => void (condition() && resolve(true)));
    if (milliseconds) setTimeout(resolve, milliseconds, false);
  }).finally(() => stop());
}

export class TableConnection implements SocketListener {
  private readonly sockets = signal<TableSocket[]>([]);
  /** This is the code of a problem that reconnecting cannot mend. */
  private readonly problem = signal<string | null>(null);
  /** On a shared device, the seat that last showed its cards stays at the bottom of the screen. */
  private readonly bottomSeat = signal<number | null>(null);
  /** This is the version at which the move that is on its way was made. */
  private readonly pendingMoveVersion = signal(-1);
  private readonly undos = signal(0);
  private readonly latecomersSeenAt = new Map<number, number>();
  private readonly leaving = new Set<TableSocket>();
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

  readonly tokens = computed(() => this.sockets.value.flatMap((socket) => socket.token ?? []));
  /** The tokens decide this, so it is known before the first socket brings a hand. */
  readonly shared = computed(() => this.tokens.value.length > 1);
  readonly ownSeats = computed(() =>
    this.sockets.value.flatMap((socket) => socket.state.value?.seat ?? []),
  );
  /** The screen shows the table as this socket's seat sees it. */
  readonly primary = computed(() => {
    const answered = this.sockets.value.filter((socket) => socket.state.value);
    const seated = answered.filter((socket) => socket.state.value?.seat !== null);
    return this.socketOf(this.bottomSeat.value) ?? seated[0] ?? answered[0];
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
  readonly online = computed(() => this.sockets.value.every((socket) => socket.online.value));
  readonly hostSocket = computed(() => this.socketOf(this.state.value?.host ?? null));
  readonly names = computed(() => {
    const state = this.state.value;
    return new Names(state?.players ?? [], this.shared.value ? null : (state?.seat ?? null));
  });

  constructor(readonly id: string) {
    this.pacer = new Pacer((seat) => this.ownSeats.value.includes(seat), id);
    this.stopWatching = watchTable(id, () => this.openSockets());
    this.openSockets();
  }

  /** Match the sockets to the tokens, after this browser has gained or lost one. */
  openSockets() {
    if (this.closed) return;
    const { tokens } = knownTable(this.id);
    const wanted: (string | undefined)[] = tokens.length ? tokens : [undefined];
    const old = this.sockets.peek();
    for (const socket of old) if (!wanted.includes(socket.token)) socket.close();
    this.sockets.value = wanted.map(
      (token) => old.find((each) => each.token === token) ?? new TableSocket(this.id, token, this),
    );
  }

  close() {
    this.closed = true;
    this.stopWatching();
    for (const socket of this.sockets.value) socket.close();
    this.pacer.close();
  }

  /** Present the table's state as a resource, which has failed if no state could be had. */
  resource(): Resource<State> {
    const failing = this.state.value
      ? undefined
      : this.sockets.value.find((each) => !each.online.value);
    const code = this.problem.value ?? failing?.problem;
    const reload = () => {
      for (const socket of this.sockets.value) socket.close();
      this.sockets.value = [];
      this.problem.value = null;
      this.openSockets();
    };
    return { value: this.state.value ?? undefined, error: code && new RequestError(code), reload };
  }

  socketOf(seat: number | null): TableSocket | undefined {
    return this.sockets.value.find((socket) => seat !== null && socket.state.value?.seat === seat);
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

  onUpdate(socket: TableSocket, update: Update, first: boolean) {
    const duplicate = this.sockets.value.some(
      (other) => other !== socket && other.state.value?.person === update.person,
    );
    if (duplicate && socket.token) return this.forgetToken(socket.token);
    if (socket !== this.primary.value) return;
    saveState(this.id, update);
    for (const { person } of update.latecomers) {
      this.latecomersSeenAt.set(person, this.waitingSince(person));
    }
    if (this.previous) announceChanges(this.previous, update, this.names.value);
    this.previous = update;
    if (update.reset) this.undos.value++;
    if (update.events.length) this.justUndone.value = update.reset && !first;
    if (update.events.length) this.turnSince.value = Date.now();
    this.pacer.setEvents(socket.events.value, first ? "initial" : update.reset ? "undo" : "append");
  }

  onMessage(socket: TableSocket, message: Presence | Reaction) {
    if (message.type === "presence") {
      this.presence.value = message;
      this.turnSince.value = Date.now() - message.waited * 1000;
    } else if (socket === this.primary.value) {
      this.reactions.value = [...this.reactions.value, message];
      setTimeout(() => {
        this.reactions.value = this.reactions.value.filter((other) => other !== message);
      }, REACTION_STAYS);
    }
  }

  onClosed(socket: TableSocket, code: string) {
    if (code === "wrong-token" && socket.token) {
      if (!this.leaving.has(socket)) announceLostToken(socket.state.value, this.names.value);
      this.forgetToken(socket.token);
    } else this.problem.value = code;
  }

  private forgetToken(token: string) {
    dropToken(this.id, token);
    this.openSockets();
  }

  /**
   * Ask the server for a change. The action lasts until the socket has brought the result, so a
   * second tap cannot repeat it from the old screen. A refusal is shown, and gives undefined.
   */
  send(route: string, body: object = {}, socket = this.primary.value): Promise<State | undefined> {
    return perform(`${this.id} ${route} ${JSON.stringify(body)} ${socket?.token}`, async () => {
      try {
        const state = await post<State | null>(`tables/${this.id}/${route}`, body, socket?.token);
        if (state && socket) await this.catchUp(socket, state.version);
        return state ?? undefined;
      } catch (error) {
        if (hasCode(error, "stale")) socket?.connect();
        throw error;
      }
    });
  }

  private async catchUp(socket: TableSocket, version: number) {
    const done = () =>
      this.closed ||
      !this.sockets.value.includes(socket) ||
      (socket.state.value?.version ?? 0) >= version;
    if (!(await until(done, SOCKET_GRACE)) && !done()) socket.connect();
  }

  /** Send at most one move for each version, and never repeat it under a newer one. */
  async move(move: string) {
    const version = this.state.value?.version;
    if (version === undefined || this.busy.value) return;
    this.pendingMoveVersion.value = version;
    if (!(await this.send("moves", { move, version }))) this.pendingMoveVersion.value = -1;
  }

  /** Give up a socket's seat, or its request for one. */
  async leave(socket: TableSocket) {
    if (this.leaving.has(socket)) return;
    this.leaving.add(socket);
    const left = await this.send("removals", { person: socket.state.value?.person }, socket);
    if (!left) this.leaving.delete(socket);
  }

  /** Take a seat or ask for one, and say whether that worked. */
  async join(route: "seats" | "latecomers", name: string): Promise<boolean> {
    const joined = await perform(`${this.id} join`, async () => {
      keepToken(this.id, (await post<Ticket>(`tables/${this.id}/${route}`, { name })).token);
      this.openSockets();
      return true;
    });
    return Boolean(joined);
  }

  record(): Promise<object | undefined> {
    const path = `tables/${this.id}/record`;
    return perform(path, () => get<object>(path, this.primary.value?.token));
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
