// The board is the whole screen of a table. It shows what it is given, and talks to no server.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game, Guide } from "../../../games/game";
import { RulesDialog } from "../../../games/shared/RulesDialog";
import { t } from "../../../messages";
import type { Names } from "../../../messages/names";
import type { GameEvent } from "../../../net/socket";
import { Dialog } from "../../../ui/Dialog";
import { useKeyedState } from "../../../ui/hooks";
import { Icon, IconButton } from "../../../ui/Icon";
import { Felt, type FeltProps, PlayedCards } from "./Felt";
import { lastDeal, type Trick, tricksOf } from "./tricks";

interface Props extends Omit<FeltProps, "trick"> {
  /** These are the events that have been shown. */
  events: GameEvent[];
  guide: Guide | null;
  busy?: boolean;
  /** When this changes, the hand forgets its selection. */
  attempt?: number;
  move(move: string): void;
  idle?: ComponentChildren;
  /** A cover is shown in place of the hand. */
  cover?: ComponentChildren;
  // These four go in the top bar, in the felt's right and left corners, and above the felt.
  menu?: ComponentChildren;
  rightCorner?: ComponentChildren;
  leftCorner?: ComponentChildren;
  banners?: ComponentChildren;
}

export function describeEvent(game: Game, event: GameEvent, names: Names): string {
  if (event.type === "deal-started") return t.table.dealStarted(event.deal);
  if (event.type === "match-ended") return t.results.lostMatch(names.subject(event.losers));
  return game.describeEvent(event, names);
}

function Log({ game, events, names }: { game: Game; events: GameEvent[]; names: Names }) {
  return (
    <div class="log" role="log" aria-label={t.table.log}>
      {events.map((event) => (
        <p class={event.type}>{describeEvent(game, event, names)}</p>
      ))}
    </div>
  );
}

function LastTrick(props: { game: Game; names: Names; trick: Trick; close(): void }) {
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
      <p>{trick.won && game.describeEvent(trick.won, names)}</p>
    </Dialog>
  );
}

export function Board(props: Props) {
  const { game, view, names, guide, move, cover } = props;
  const events = lastDeal(props.events);
  const tricks = tricksOf(game, events);
  const trick = tricks.at(-1);
  const lastTrick = tricks.findLast((each) => each.won);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [trickOpen, setTrickOpen] = useKeyedState(`${view.deal} ${Boolean(lastTrick)}`, false);

  // The last event is printed first, since "Your turn. Ann won the trick." would mislead.
  function status(): [news: string, turn: string, task: string] {
    const latest = events.at(-1);
    const news = latest ? describeEvent(game, latest, names) : "";
    const awaitsWinner = trick && !trick.won && !view.trick.length;
    if (view.turn === null || awaitsWinner) return [news, "", ""];
    const turn = t.table.turn(names.subject(view.turn));
    if (latest?.type === "trick-won" || latest?.type === "went-out") return [news, turn, ""];
    return ["", turn, game.describeTrick(view, names, guide)];
  }

  const [news, turn, task] = status();
  const deals = view.rules.deals;
  // Once the hand has changed, the same buttons make other moves. See doubleTap.ts.
  const handKey = cover ? undefined : `${view.deal} ${view.seat} ${view.hand}`;
  return (
    <div class="board">
      <header>
        <a class="round" href="#/" aria-label={t.table.home}>
          <Icon name="home" />
        </a>
        <h1>{game.title}</h1>
        <div class="table-facts">
          <span>{deals ? t.table.dealOf(view.deal, deals) : t.common.dealNumber(view.deal)}</span>
          <game.TableFacts view={view} />
        </div>
        <IconButton icon="help" label={t.common.rules} onClick={() => setRulesOpen(true)} />
        {props.menu}
      </header>
      <main tabIndex={-1} data-tap-scope={handKey}>
        <div class="banners">{props.banners}</div>
        <div class="table">
          <Felt game={game} view={view} names={names} trick={trick} badges={props.badges} />
          <div class="corner left">
            {lastTrick && (
              <IconButton
                icon="back"
                label={t.table.lastTrick}
                onClick={() => setTrickOpen(true)}
              />
            )}
            {props.leftCorner}
          </div>
          <div class="corner right">{props.rightCorner}</div>
        </div>
        <p class={guide ? "status yours" : "status"}>
          {news} <b aria-live="polite">{turn}</b> {task}
        </p>
        {cover ? (
          <div class="cover">{cover}</div>
        ) : (
          <game.Hand
            key={`${view.deal} ${view.seat} ${props.attempt}`}
            view={view}
            guide={guide}
            busy={Boolean(props.busy)}
            move={move}
            idle={props.idle || <span />}
          />
        )}
        <Log key={view.deal} game={game} events={events} names={names} />
      </main>
      {rulesOpen && (
        <RulesDialog game={game} rules={view.rules} close={() => setRulesOpen(false)} />
      )}
      {trickOpen && lastTrick && (
        <LastTrick game={game} names={names} trick={lastTrick} close={() => setTrickOpen(false)} />
      )}
    </div>
  );
}
