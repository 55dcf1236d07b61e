// This screen connects the board to a live table.
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../games/board/Board";
import { lastDeal } from "../../games/board/tricks";
import type { Game, View } from "../../games/game";
import { ActionBar } from "../../games/parts/ActionBar";
import { Fact } from "../../games/parts/Fact";
import { baselineOf } from "../../games/setup/retry";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { storageBlocked } from "../../net/storage";
import type { GameEvent } from "../../net/table";
import { chime, useTitle } from "../../ui/attention";
import { ConfirmDialog } from "../../ui/Dialog";
import { useKeyedState } from "../../ui/hooks";
import { IconButton, ToolButton } from "../../ui/Icon";
import { toast } from "../../ui/Toast";
import { useWakeLock } from "../../ui/wakeLock";
import { useAutoplay } from "./autoplay";
import type { TableProps } from "./connection";
import { dealsBefore } from "./connection";
import { MemoryDialog, useHint } from "./dialogs/Help";
import { Menu } from "./dialogs/Menu";
import { Reactions } from "./dialogs/Reactions";
import { DealResult, MatchResult } from "./dialogs/Results";
import { OffTurnActions, useStandInButtons } from "./OffTurnActions";
import { LatecomerBanners, Watching } from "./seating/Latecomers";

function Badges({ table, state, seat }: TableProps & { seat: number }) {
  // Whoever plays alone knows that the others are bots.
  const alone =
    !state.seats.some((each, other) => each.person && other !== state.seat) && seat !== state.seat;
  const said = table.reactions.value.findLast((each) => each.seat === seat);
  return (
    <>
      {state.seats[seat]?.bot && !alone && <Fact look="robot" icon="bot" label={t.seating.bot} />}
      <span role="status">{said && <q>{t.reactions.texts[said.reaction]}</q>}</span>
    </>
  );
}

function Banners({ table, state }: TableProps) {
  const delay = table.presence.value?.delay;
  const prepared = baselineOf(table.id) ? t.table.practice : t.lobby.prepared;
  return (
    <>
      {state.origin === "practice" && <p class="banner slim">{prepared}</p>}
      {state.origin === "daily" && <p class="banner slim">{t.daily.banner}</p>}
      {state.origin === "group" && state.duplicate && (
        <p class="banner slim">{t.group.banner(dealsBefore(state) + 1)}</p>
      )}
      {state.hints && <p class="banner slim">{t.table.hintsAllowed}</p>}
      {delay && <p class="banner slim">{t.table.delays[delay]}</p>}
      {storageBlocked.value && state.person && (
        <a class="banner" href="#/player">
          {t.common.storageBlockedAtTable}
        </a>
      )}
      <LatecomerBanners table={table} state={state} />
    </>
  );
}

/** On a shared device, this stands in place of the hand until its player has the device. */
function PassDevicePrompt({
  table,
  state,
  seat,
  uncover,
}: TableProps & { seat: number; uncover(): void }) {
  const { takeSeatBack, standIn } = useStandInButtons({ table, state });
  const name = isolated(state.players[seat] ?? "");
  return (
    <>
      <p>{t.table.handOver(name)}</p>
      <button type="button" class="primary" onClick={uncover}>
        {t.table.uncover(name)}
      </button>
      <ActionBar>
        {takeSeatBack}
        {standIn}
      </ActionBar>
    </>
  );
}

/** On a shared device, everyone can read the log. */
function withoutSecrets(event: GameEvent): GameEvent {
  return event.type === "card-placed" ? { ...event, card: null } : event;
}

export function Playing({ game, table, state }: TableProps & { game: Game }) {
  const events = table.events.value.slice(0, table.pacer.shown.value);
  const isAnimating = table.isAnimating.value;
  const view = ((isAnimating && events.at(-1)?.after) || state.view) as View;
  const result = table.pacer.result.value;
  const turnIsHere = Boolean(table.feedOf(state.turn) && !state.seats[state.turn ?? -1]?.bot);
  const seatOnTurn = turnIsHere && !isAnimating ? state.turn : null;
  // This is the seat of this device that is to decide, once the screen has caught up.
  const seatToMove = useAutoplay(game, table, result ? null : seatOnTurn) ? null : seatOnTurn;
  const [handRevealed, setHandRevealed] = useKeyedState(seatToMove, false);
  const usesCover = table.shared.value;
  const covered = usesCover && !(handRevealed && seatToMove === state.seat);

  const positionKey = table.positionKey.value;
  const [dialog, setDialog] = useState<"menu" | "reactions" | null>(null);
  const [turnDialog, setTurnDialog] = useKeyedState<"hint" | "undo" | null>(positionKey, null);
  const [memoryOpen, setMemoryOpen] = useKeyedState(covered, false);
  const [finalScoreDismissed, setFinalScoreDismissed] = useKeyedState(positionKey, false);
  const closeDialog = () => setDialog(null);
  const closeTurnDialog = () => setTurnDialog(null);

  const nudge = table.reactions.value.findLast((each) => each.reaction === "nudge");
  const friends = state.seats.some((seat, index) => seat.person && !table.feedOf(index));
  useTitle(game.title, turnIsHere);
  useWakeLock();
  useEffect(() => void (seatToMove !== null && chime()), [seatToMove]);
  useEffect(() => void (nudge && turnIsHere && chime()), [nudge, turnIsHere]);

  const idle = (
    <OffTurnActions table={table} state={state} showResult={() => setFinalScoreDismissed(false)} />
  );
  const canAskForHint = seatToMove !== null && !covered;
  const hint = useHint(
    { game, table, state, close: closeTurnDialog },
    turnDialog === "hint" && canAskForHint,
  );
  const undo = () => table.send("undo", { version: state.version });

  function askForHint() {
    if (!canAskForHint) toast(t.hint.onlyOnTurn);
    else if (state.view?.legal_moves.length === 1) toast(t.hint.forced);
    else setTurnDialog("hint");
  }

  function undoOrAsk() {
    const moved = state.view?.history.some((event) => game.playOf(event)?.seat === state.seat);
    if (moved) void undo();
    else setTurnDialog("undo");
  }

  /** The view that comes with an event has no history, so the events on the screen supply it. */
  function viewWithHistory(): View {
    return isAnimating ? ({ ...view, history: lastDeal(events) } as View) : view;
  }

  function cover() {
    if (state.seat === null) {
      return (
        <>
          <Watching table={table} state={state} />
          <ActionBar>{(isAnimating || state.is_over) && idle}</ActionBar>
        </>
      );
    }
    if (!covered) return null;
    if (seatToMove === null) return <ActionBar>{idle}</ActionBar>;
    const uncover = () => {
      table.showFromSeat(seatToMove);
      setHandRevealed(true);
    };
    return <PassDevicePrompt table={table} state={state} seat={seatToMove} uncover={uncover} />;
  }

  // The tools are aligned to the right. Undo comes and goes, so it stands where it moves no other.
  const words = t.table.tools;
  const tools = (
    <>
      {state.can_undo && (
        <ToolButton icon="undo" label={t.table.undo} short={words.undo} onClick={undoOrAsk} />
      )}
      {usesCover && (
        <ToolButton
          icon="cover"
          label={t.table.cover}
          short={words.cover}
          disabled={covered}
          onClick={() => setHandRevealed(false)}
        />
      )}
      {friends && state.seat !== null && (
        <ToolButton
          icon="smile"
          label={t.reactions.title}
          short={words.say}
          onClick={() => setDialog("reactions")}
        />
      )}
      {state.can_hint && (
        <>
          <ToolButton
            icon="eye"
            label={t.hint.memoryAid}
            short={words.memory}
            disabled={covered}
            onClick={() => setMemoryOpen(true)}
          />
          <ToolButton icon="bulb" label={t.hint.title} onClick={askForHint} />
        </>
      )}
    </>
  );
  const props = { game, table, state };

  return (
    <>
      <Board
        game={game}
        view={view}
        dealsBefore={dealsBefore(state)}
        names={table.names.value}
        events={usesCover ? events.map(withoutSecrets) : events}
        guide={seatToMove === state.seat ? state.guide : null}
        busy={table.busy}
        move={(move) => table.move(move)}
        idle={idle}
        cover={cover()}
        isAway={(seat) => table.isAway(seat)}
        badges={(seat) => <Badges table={table} state={state} seat={seat} />}
        menu={<IconButton icon="menu" label={t.menu.title} onClick={() => setDialog("menu")} />}
        hidePoints={state.hide_points}
        tools={tools}
        hint={hint}
        banners={<Banners table={table} state={state} />}
      />
      {dialog === "menu" && <Menu {...props} close={closeDialog} />}
      {dialog === "reactions" && <Reactions table={table} state={state} close={closeDialog} />}
      {turnDialog === "undo" && (
        <ConfirmDialog
          question={t.table.undoQuestion}
          action={t.table.undo}
          confirm={undo}
          close={closeTurnDialog}
        />
      )}
      {memoryOpen && state.can_hint && (
        <MemoryDialog {...props} view={viewWithHistory()} close={() => setMemoryOpen(false)} />
      )}
      {result && (
        <DealResult
          key={table.pacer.shown.value}
          {...props}
          result={result}
          close={() => table.pacer.dismiss()}
        />
      )}
      {state.is_over && !isAnimating && !result && !finalScoreDismissed && (
        <MatchResult {...props} close={() => setFinalScoreDismissed(true)} />
      )}
    </>
  );
}
