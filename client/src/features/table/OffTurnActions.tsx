// While it is somebody else's turn, the bar under the hand offers the one next step, if any.
import type { ComponentChildren } from "preact";
import { t } from "../../messages";
import { server } from "../../net/info";
import { useHasPassed } from "../../ui/hooks";
import type { TableProps } from "./connection";
import { RematchButton } from "./dialogs/Results";

function WideButton(props: { look?: string; onClick(): void; children: ComponentChildren }) {
  return (
    <button type="button" class={`wide ${props.look ?? ""}`} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

/** Return two buttons, each only when it applies: take our seat back, and let a bot stand in. */
export function useStandInButtons({ table, state }: TableProps, takeBackLook?: string) {
  const overdue = useHasPassed(table.turnSince.value + server().patience * 1000);
  const names = table.names.value;
  const replaced = table.ownSeats.value.find((seat) => state.seats[seat]?.bot);
  const takeSeatBack = replaced !== undefined && !state.is_over && (
    <WideButton
      look={takeBackLook}
      onClick={() => table.send("return", {}, table.feedOf(replaced))}
    >
      {t.seating.takeSeatBack(names.subject(replaced))}
    </WideButton>
  );
  const seat = state.turn;
  const standIn = overdue &&
    seat !== null &&
    table.allows("stand-in") &&
    !state.seats[seat]?.bot && (
      <WideButton onClick={() => table.send("stand-in", { seat })}>
        {t.seating.standIn(names.of(seat))}
      </WideButton>
    );
  return { takeSeatBack, standIn };
}

export function OffTurnActions({ table, state, showResult }: TableProps & { showResult(): void }) {
  const { takeSeatBack, standIn } = useStandInButtons({ table, state }, "primary");
  if (takeSeatBack) return takeSeatBack;
  if (table.isAnimating.value) {
    return (
      <WideButton look="faint" onClick={() => table.pacer.skip()}>
        {t.table.skip}
      </WideButton>
    );
  }
  if (state.turn === null) {
    return (
      <>
        <WideButton onClick={showResult}>{t.results.finalScore}</WideButton>
        <RematchButton table={table} state={state} />
      </>
    );
  }
  // A card that plays itself is on its way.
  if (table.feedOf(state.turn)) return standIn || <span />;
  const waiting = table.isAway(state.turn) ? t.table.waitingForAbsent : t.table.waitingFor;
  return standIn || <p class="waiting">{waiting(table.names.value.of(state.turn))}</p>;
}
