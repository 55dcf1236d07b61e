// This screen connects the board to a live table.
import { useEffect, useState } from "preact/hooks";
import { chime, useTitle, useWakeLock } from "../../app/attention";
import { storageBlocked } from "../../app/storage/storage";
import type { Game, View } from "../../games/game";
import { Fact } from "../../games/shared/Fact";
import { levelName, t } from "../../messages";
import type { GameEvent } from "../../net/socket";
import { ConfirmDialog } from "../../ui/Dialog";
import { useKeyedState } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { toast } from "../../ui/Toast";
import { baselineOf } from "../review/practice";
import { Board } from "./board/Board";
import type { TableProps } from "./connection";
import { HintDialog, MemoryDialog } from "./dialogs/Help";
import { Menu } from "./dialogs/Menu";
import { Reactions } from "./dialogs/Reactions";
import { DealResult, MatchResult } from "./dialogs/Results";
import { Idle, useStandInButtons } from "./Idle";
import { LatecomerBanners, Watching } from "./seating/Latecomers";
import { PrivateLinkButton } from "./seating/PrivateLink";

function Badges({ table, state, seat }: TableProps & { seat: number }) {
  const said = table.reactions.value.findLast((each) => each.seat === seat);
  return (
    <>
      {state.seats[seat]?.bot && <Fact icon="bot" label={t.seating.bot} />}
      {table.isAway(seat) && <span class="tag away">{t.seating.awayTag}</span>}
      <span role="status">{said && <q>{t.reactions.texts[said.reaction]}</q>}</span>
    </>
  );
}

function Banners({ table, state }: TableProps) {
  const substitute = table.presence.value?.substitute;
  const prepared = baselineOf(table.id) ? t.table.practice : t.lobby.prepared;
  return (
    <>
      {state.prepared && <p class="banner slim">{prepared}</p>}
      {state.hints && <p class="banner slim">{t.table.hintsAllowed}</p>}
      {substitute && <p class="banner slim">{t.table.substitute(levelName(substitute))}</p>}
      {storageBlocked.value && table.tokens.value.length > 0 && (
        <div class="banner">
          <span>{t.common.storageBlockedAtTable}</span>
          <PrivateLinkButton table={table} label={t.share.privateLink} />
        </div>
      )}
      <LatecomerBanners table={table} state={state} />
    </>
  );
}

/** On a shared device, this stands in place of the hand until its player has the device. */
function HandOver({ table, state, seat, uncover }: TableProps & { seat: number; uncover(): void }) {
  const { takeSeatBack, standIn } = useStandInButtons({ table, state });
  const name = table.names.value.of(seat);
  return (
    <>
      <p>{t.table.handOver(name)}</p>
      <button type="button" class="primary" onClick={uncover}>
        {t.table.uncover(name)}
      </button>
      <div class="actions">
        {takeSeatBack}
        {standIn}
      </div>
    </>
  );
}

/** On a shared device, everyone can read the log. */
function withoutSecrets(event: GameEvent): GameEvent {
  return event.type === "card-placed" ? { ...event, card: null } : event;
}

export function Playing({ game, table, state }: TableProps & { game: Game }) {
  const events = table.events.value.slice(0, table.pacer.shown.value);
  const behind = table.behind.value;
  const view = ((behind && events.at(-1)?.after) || state.view) as View;
  const result = table.pacer.result.value;
  const turnIsHere = Boolean(table.socketOf(state.turn) && !state.seats[state.turn ?? -1]?.bot);
  // This is the seat of this device that is to move, once the screen has caught up.
  const due = turnIsHere && !behind ? state.turn : null;
  const [lifted, setLifted] = useKeyedState(due, false);
  const covered = table.shared.value && !(lifted && due === state.seat);

  const position = table.position.value;
  const [dialog, setDialog] = useState<"menu" | "reactions" | null>(null);
  const [question, setQuestion] = useKeyedState<"hint" | "undo" | null>(position, null);
  const [memoryOpen, setMemoryOpen] = useKeyedState(covered, false);
  const [endSeen, setEndSeen] = useKeyedState(position, false);
  const closeDialog = () => setDialog(null);
  const closeQuestion = () => setQuestion(null);

  const nudge = table.reactions.value.findLast((each) => each.reaction === "nudge");
  const friends = state.seats.some((seat, index) => seat.person && !table.socketOf(index));
  useTitle(game.title, turnIsHere);
  useWakeLock();
  useEffect(() => void (due !== null && chime()), [due]);
  useEffect(() => void (nudge && turnIsHere && chime()), [nudge, turnIsHere]);

  const idle = <Idle table={table} state={state} showResult={() => setEndSeen(false)} />;
  const canAskForHint = due !== null && !covered;
  const undo = () => table.send("undo", { version: state.version });

  function undoOrAsk() {
    const moved = state.view?.history.some((event) => game.playOf(event)?.seat === state.seat);
    if (moved) void undo();
    else setQuestion("undo");
  }

  function cover() {
    if (state.seat === null) {
      return (
        <>
          <Watching table={table} state={state} />
          <div class="actions">{(behind || state.is_over) && idle}</div>
        </>
      );
    }
    if (!covered) return null;
    if (due === null) return <div class="actions">{idle}</div>;
    const uncover = () => {
      table.showFromSeat(due);
      setLifted(true);
    };
    return <HandOver table={table} state={state} seat={due} uncover={uncover} />;
  }

  const tools = (
    <>
      {state.can_hint && (
        <IconButton
          icon="bulb"
          label={t.hint.title}
          onClick={() => (canAskForHint ? setQuestion("hint") : toast(t.hint.onlyOnTurn))}
        />
      )}
      {state.can_undo && <IconButton icon="undo" label={t.table.undo} onClick={undoOrAsk} />}
      {friends && state.seat !== null && (
        <IconButton icon="smile" label={t.reactions.title} onClick={() => setDialog("reactions")} />
      )}
      {table.shared.value && !covered && (
        <IconButton icon="cover" label={t.table.cover} onClick={() => setLifted(false)} />
      )}
    </>
  );
  const memoryButton = state.can_hint && !covered && (
    <IconButton icon="eye" label={t.hint.memoryAid} onClick={() => setMemoryOpen(true)} />
  );
  const props = { game, table, state };

  return (
    <>
      <Board
        game={game}
        view={view}
        names={table.names.value}
        events={table.shared.value ? events.map(withoutSecrets) : events}
        guide={due === state.seat ? state.guide : null}
        busy={table.busy.value}
        move={(move) => table.move(move)}
        idle={idle}
        cover={cover()}
        badges={(seat) => <Badges table={table} state={state} seat={seat} />}
        menu={<IconButton icon="menu" label={t.menu.title} onClick={() => setDialog("menu")} />}
        aids={memoryButton}
        tools={tools}
        banners={<Banners table={table} state={state} />}
      />
      {dialog === "menu" && <Menu {...props} close={closeDialog} />}
      {dialog === "reactions" && <Reactions table={table} state={state} close={closeDialog} />}
      {question === "hint" && canAskForHint && <HintDialog {...props} close={closeQuestion} />}
      {question === "undo" && (
        <ConfirmDialog
          question={t.table.undoQuestion}
          action={t.table.undo}
          confirm={undo}
          close={closeQuestion}
        />
      )}
      {memoryOpen && state.can_hint && (
        <MemoryDialog {...props} close={() => setMemoryOpen(false)} />
      )}
      {result && (
        <DealResult
          key={table.pacer.shown.value}
          {...props}
          result={result}
          close={() => table.pacer.dismiss()}
        />
      )}
      {state.is_over && !behind && !result && !endSeen && (
        <MatchResult {...props} close={() => setEndSeen(true)} />
      )}
    </>
  );
}
