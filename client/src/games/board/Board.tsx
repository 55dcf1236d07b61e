// The board is the whole screen of a table. It shows what it is given, and talks to no server.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { sound } from "../../net/preferences";
import type { GameEvent } from "../../net/table";
import { Dialog } from "../../ui/Dialog";
import { NoticeSlot } from "../../ui/Frame";
import { useKeyedState } from "../../ui/hooks";
import { Icon, IconButton, ToolButton } from "../../ui/Icon";
import type { Game, Guide, View } from "../game";
import { RulesDialog } from "../parts/RulesDialog";
import { Felt, type FeltProps, PlayedCards } from "./Felt";
import { useMoments } from "./moments";
import { describeEvent, SideColumn } from "./SideColumn";
import { lastDeal, seatsOut, type Trick, tricksOf } from "./tricks";

interface Props extends Omit<FeltProps, "trick" | "moment" | "out"> {
  /** These are the events that have been shown. */
  events: GameEvent[];
  /** So many deals of other tables come before this table's first. */
  dealsBefore?: number;
  guide: Guide | null;
  /** A move is on its way. This is a signal, so that a tap renders the hand and nothing else. */
  busy?: ReadonlySignal<boolean>;
  /** When this changes, the hand forgets its selection. */
  attempt?: number;
  move(move: string): void;
  idle?: ComponentChildren;
  /** A cover is shown in place of the hand. */
  cover?: ComponentChildren;
  /** A hint marks its move in the hand, and its words take the place of the status line. */
  hint?: { move?: string; words: ComponentChildren };
  // These two go in the top bar, and above the felt.
  menu?: ComponentChildren;
  banners?: ComponentChildren;
  /** The banners hold a lesson, which needs the room of the status line. */
  teaching?: boolean;
}

function SoundButton() {
  const toggle = () => {
    sound.value = !sound.value;
  };
  if (sound.value) return <IconButton icon="sound" label={t.table.mute} onClick={toggle} />;
  return <IconButton icon="muted" label={t.table.unmute} onClick={toggle} />;
}

function LastTrick(props: {
  game: Game;
  names: Names;
  trick: Trick;
  hidePoints?: boolean;
  close(): void;
}) {
  const { game, names, trick } = props;
  return (
    <Dialog title={t.table.lastTrick} close={props.close}>
      <ol class="last-trick">
        {trick.plays.map((play) => (
          <li key={play.seat} class={play.seat === trick.won?.seat ? "best" : undefined}>
            <PlayedCards game={game} play={play} />
            <span class="name">{names.of(play.seat)}</span>
          </li>
        ))}
      </ol>
      <p>{trick.won && game.describeEvent(trick.won, names, props.hidePoints)}</p>
    </Dialog>
  );
}

function describeDeal({ deal, rules: { deals = 0 } }: View, before: number): string {
  // Each of the day's deals is a match of one deal, so "Deal 1 of 1" would mislead.
  return deals > 1 ? t.table.dealOf(deal, deals) : t.common.dealNumber(before + deal);
}

export function Board(props: Props) {
  const notices = useContext(NoticeSlot);
  const { game, view, names, guide, move, cover, hidePoints, dealsBefore = 0 } = props;
  const events = lastDeal(props.events);
  const tricks = tricksOf(game, events);
  const trick = tricks.at(-1);
  const lastTrick = tricks.findLast((each) => each.won);
  const moment = useMoments(game, view.deal, events);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [trickOpen, setTrickOpen] = useKeyedState(`${view.deal} ${Boolean(lastTrick)}`, false);

  // The last event is printed first, since "Your turn. Ann won the trick." would mislead.
  function status(): [news: string, turn: string, task: string] {
    const latest = events.at(-1);
    const news = latest ? describeEvent(game, latest, names, hidePoints, dealsBefore) : "";
    const awaitsWinner = trick && !trick.won && !view.trick.length;
    if (view.turn === null || awaitsWinner) return [news, "", ""];
    const turn = t.table.turn(names.subject(view.turn));
    if (latest?.type === "trick-won" || latest?.type === "went-out") return [news, turn, ""];
    return ["", turn, game.describeTrick(view, names, guide)];
  }

  const [news, turn, task] = status();
  const tools = (
    <>
      {props.tools}
      <ToolButton
        icon="back"
        label={t.table.lastTrick}
        short={t.table.tools.trick}
        disabled={!lastTrick}
        onClick={() => setTrickOpen(true)}
      />
    </>
  );
  // Once the hand has changed, the same buttons make other moves. See doubleTap.ts.
  const handKey = cover ? undefined : `${view.deal} ${view.seat} ${view.hand}`;
  return (
    <div class={`board ${game.name}`}>
      <header>
        <a class="round" href="#/" aria-label={t.table.home}>
          <Icon name="home" />
        </a>
        <h1>{game.title}</h1>
        <div class="table-facts">
          <span>{describeDeal(view, dealsBefore)}</span>
          <game.TableFacts view={view} />
        </div>
        <SoundButton />
        <IconButton icon="help" label={t.common.rules} onClick={() => setRulesOpen(true)} />
        {props.menu}
      </header>
      <main class={props.teaching ? "teaching" : undefined} tabIndex={-1} data-tap-scope={handKey}>
        <div class="banners">
          {notices}
          {props.banners}
        </div>
        <div class="table">
          <Felt
            game={game}
            view={view}
            names={names}
            trick={trick}
            out={seatsOut(events)}
            moment={moment}
            hidePoints={hidePoints}
            isAway={props.isAway}
            badges={props.badges}
            tools={tools}
          />
        </div>
        <p class={`status${guide ? " yours" : ""}${props.hint?.words ? " replaced" : ""}`}>
          <span>
            {news} <b aria-live="polite">{turn}</b> {task}
          </span>
        </p>
        {props.hint?.words}
        {cover ? (
          <div class="cover">{cover}</div>
        ) : (
          <game.Hand
            key={`${view.deal} ${view.seat} ${props.attempt}`}
            view={view}
            guide={guide}
            busy={props.busy}
            hinted={props.hint?.move}
            move={move}
            idle={props.idle || <span />}
          />
        )}
      </main>
      <SideColumn
        game={game}
        view={view}
        names={names}
        events={props.events}
        deal={events}
        dealsBefore={dealsBefore}
        hidePoints={hidePoints}
      />
      {rulesOpen && (
        <RulesDialog game={game} rules={view.rules} close={() => setRulesOpen(false)} />
      )}
      {trickOpen && lastTrick && (
        <LastTrick
          game={game}
          names={names}
          trick={lastTrick}
          hidePoints={hidePoints}
          close={() => setTrickOpen(false)}
        />
      )}
    </div>
  );
}
