// This is what the table needs from a game. The server's guide, not the client, says what is legal.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type {
  Consequences,
  HouseRuleTexts,
  PrincipleTexts,
  ReasonTexts,
} from "../messages/catalogue";
import type { Names } from "../messages/names";
import type { GameEvent } from "../net/table";
import type { Sound } from "../ui/sounds";
import type { Reason, State } from "../wire";
import type { GamePad } from "./pad";

export type View = NonNullable<State["view"]>;
export type Guide = NonNullable<State["guide"]>;
export type HouseRules = State["rules"];

/** A play is what one seat has put on the table in a trick. */
export interface Play {
  seat: number;
  cards: string[];
  note?: string;
  /** The cards are shown, but are no part of the trick. */
  aside?: boolean;
}

/** A moment is an event that deserves more than a line in the log. Its kind names its sound. */
export interface Moment {
  kind: Sound;
  text: string;
}

export interface HandProps<V, G> {
  view: V;
  /** There is a guide only on this seat's turn. */
  guide: G | null;
  busy?: ReadonlySignal<boolean>;
  /** A hint's move is selected and marked in the hand. */
  hinted?: string;
  move(move: string): void;
  /** The bar shows this while it is not this seat's turn. */
  idle: ComponentChildren;
}

export interface ResultProps<E> {
  event: E;
  names: Names;
  /** The match ends with this deal. */
  last: boolean;
}

/** These are the texts that every game has in the message catalogue. */
interface GameTexts {
  pitch: string;
  standing: string;
  houseRules: Record<string, HouseRuleTexts>;
  coach: { aboutWorth: string };
  reasons: ReasonTexts;
  consequences: Consequences;
  principles: Record<string, PrincipleTexts>;
}

/** This part of a game serves hints, reviews and the score pad. */
export interface Coaching<V> {
  MemoryAid(props: { view: V; names: Names }): ComponentChildren;
  pad: GamePad;
  /** Split a move into its cards, a remark, and the cards either side of where it puts one. */
  moveParts(
    move: string,
    handBefore: string[],
  ): { cards: string[]; remark: string; beside?: (string | undefined)[] };
  /** Return the values of a reason as the cards on the screen would name them. */
  reasonValues?(values: Reason["values"]): Reason["values"];
  /** Tell the player to make this move, and not the other. */
  advise(move: string, handBefore: string[], other?: string | null): string;
  /** Add what a newcomer needs in order to see that the principle fits this move. */
  aboutPrinciple?(principle: string, move: string): string;
  /** Name a move in words such as "with the 8", which tell it from the `best` one. */
  withMove(move: string, handBefore: string[], best?: string): string;
  /** Where the same cards can be played in several ways, return what those moves share. */
  chosenCards?(move: string): string;
  /** Word the chance, from 0 to 1, of getting this deal's penalty. */
  describeChance(chance: number): string;
  /** Word what a move costs, from its regret or from the penalties of it and of the best move. */
  describeRegret(regret: number, penalty: number, bestPenalty: number): string;
  /** Word how much less a deal of four players costs with a principle, in that same unit. */
  describeWorth(gain: number): string;
  describePenalty(penalty: number): string;
}

export interface Game<V = View, E = GameEvent, G = Guide> extends Coaching<V> {
  name: string;
  title: string;
  texts(): GameTexts;
  /** These cards illustrate the game on the home page. */
  picture: string[];
  /** This house rule sets the length of a match in the official rules. */
  lengthRule: string;
  /** The standing counts something good, such as chips. */
  higherIsBetter?: boolean;
  /** A quick match has this many deals. */
  quickDeals: number;
  Card(props: { card: string }): ComponentChildren;
  cardName(card: string): string;
  Rules(): ComponentChildren;
  Preferences?(): ComponentChildren;
  Standing(props: { view: V; seat: number }): ComponentChildren;
  /** Draw a final standing that is more than a number, such as chips. */
  FinalStanding?(props: { count: number }): ComponentChildren;
  SeatFacts(props: { view: V; seat: number; hidePoints?: boolean }): ComponentChildren;
  /** The game counts card points during a deal, which a table can hide. */
  hasCardPoints?: boolean;
  SeatTags?(props: { view: V; seat: number }): ComponentChildren;
  TableFacts(props: { view: V }): ComponentChildren;
  Hand(props: HandProps<V, G>): ComponentChildren;
  Result(props: ResultProps<E>): ComponentChildren;
  /** Return the heading for a `deal-ended` event. */
  resultHeading(event: E, names: Names): string;
  /** Show what a deal costs, above its result. */
  Penalty(props: { event: E }): ComponentChildren;
  /** Write a penalty as the change that it makes to the standing. */
  signed(penalty: number): string;
  momentOf(event: E): Moment | null;
  /** Say whether the seat's only legal move should be made without asking. */
  playsItself?(view: V): boolean;
  playOf(event: E): Play | null;
  stillToPlay(view: V, seat: number): boolean;
  /** Say what must be beaten or followed, and who played it. */
  describeTrick(view: V, names: Names, guide: G | null): string;
  describeEvent(event: E, names: Names, hidePoints?: boolean): string;
}

/** Widen a game's types. This is safe because a table hands a game only its own views and events. */
export function eraseGameTypes<V, E, G>(game: Game<V, E, G>): Game {
  return game as unknown as Game;
}
