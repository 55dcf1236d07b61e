// What the table needs from a game. Nothing here decides what is legal: the server's guide does.
import type { ComponentChildren } from "preact";
import type { Told } from "../net/feed";
import type { Names } from "../state/language";
import type { Option, State } from "../wire";

export type View = NonNullable<State["view"]>;
export type Guide = NonNullable<State["guide"]>;

/** What a seat has put on the table. */
export interface Laid {
  seat: number;
  cards: string[];
  note?: string;
  /** Shown, but no part of the trick. */
  aside?: boolean;
}

export interface HandProps<V, G> {
  view: V;
  /** Only on this seat's turn. */
  guide: G | null;
  busy: boolean;
  move(move: string): void;
  /** What the bar shows while it is not this seat's turn. */
  idle: ComponentChildren;
}

export interface Length {
  /** Of the house rule. */
  value: number;
  minutes: number;
}

export interface ResultProps<E> {
  event: E;
  names: Names;
  /** The match ends with this deal. */
  last: boolean;
  /** It was entered on the score pad, which does not know how it came about. */
  told?: boolean;
}

export interface PadEntryProps {
  names: Names;
  /** When one is corrected. */
  entry?: object;
  submit(entry: object): void;
}

type Prospects = Pick<Option, "cost" | "penalty">;

/** For hints, reviews and the score pad. */
export interface Coaching<V> {
  Memory(props: { view: V; names: Names }): ComponentChildren;
  PadEntry(props: PadEntryProps): ComponentChildren;
  /** `hand` is the one before the move. */
  moveParts(move: string, hand: string[]): { cards: string[]; remark: string };
  /** For the button that makes a hint's move. */
  doIt(move: string): string;
  worth(value: Prospects): string;
  prospectsLabel(): string;
  /** For a graph, on which higher is better. */
  prospect(value: Prospects): number;
  regret(cost: number): string;
  outcome(penalty: number): string;
  nextDeal(leader: number, names: Names): string;
}

export interface Game<V = View, E = Told, G = Guide> extends Coaching<V> {
  name: string;
  title: string;
  pitch(): string;
  picture: string[];
  rule: string;
  ruleLabel(): string;
  ruleValue(value: number): string;
  lengths: [Length, ...Length[]];
  standingLabel(): string;
  Card(props: { card: string }): ComponentChildren;
  cardName(card: string): string;
  Rules(): ComponentChildren;
  Options?(): ComponentChildren;
  Standing(props: { view: V; seat: number }): ComponentChildren;
  SeatFacts(props: { view: V; seat: number }): ComponentChildren;
  TableFacts(props: { view: V }): ComponentChildren;
  Hand(props: HandProps<V, G>): ComponentChildren;
  Result(props: ResultProps<E>): ComponentChildren;
  /** The headline for a `deal-ended` event. */
  verdict(event: E, names: Names): string;
  laid(event: E): Laid | null;
  stillToPlay(view: V, seat: number): boolean;
  /** What must be beaten or followed, and who played it. */
  demand(view: V, names: Names, guide: G | null): string;
  tell(event: E, names: Names): string;
}

/** A table only ever hands a game its own views and events. */
export function forTable<V, E, G>(game: Game<V, E, G>): Game {
  return game as unknown as Game;
}
