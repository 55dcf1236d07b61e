// A latecomer asks for a seat in a running match, and gets one at the next deal.
import { useState } from "preact/hooks";
import { t } from "../../../messages";
import { isolated } from "../../../messages/names";
import { server } from "../../../net/info";
import { playerName } from "../../../net/player";
import { Dialog } from "../../../ui/Dialog";
import { useHasPassed } from "../../../ui/hooks";
import { groupPath } from "../../../ui/paths";
import { NameForm } from "../../../ui/TextForm";
import type { Latecomer } from "../../../wire";
import type { TableProps } from "../connection";
import { RenameButton } from "./People";

/** The host is asked at once, and every other player once the latecomer has waited a while. */
function SeatRequest({ table, state, latecomer }: TableProps & { latecomer: Latecomer }) {
  const { person, name, claims, code } = latecomer;
  const overdue = useHasPassed(table.waitingSince(person) + server().patience * 1000);
  const feed = table.hostFeed.value ?? (overdue ? table.feedOf(state.seat) : undefined);
  if (!feed) return null;
  const promised = state.latecomers.map((each) => each.seat);
  const canGiveAway = (seat: number) =>
    (state.seats[seat]?.bot || table.isAway(seat)) &&
    seat !== feed.state.value?.seat &&
    !promised.includes(seat);
  return (
    <div class="banner" role="status">
      <span>
        {t.seating.wantsSeat(isolated(name))}{" "}
        {typeof claims === "number" &&
          code &&
          t.seating.sameName(isolated(state.players[claims] ?? ""), code)}
      </span>
      {state.players.map(
        (player, seat) =>
          canGiveAway(seat) && (
            <button type="button" onClick={() => table.send("admissions", { person, seat }, feed)}>
              {t.seating.inPlaceOf(isolated(player))}
            </button>
          ),
      )}
      <button type="button" onClick={() => table.send("removals", { person }, feed)}>
        {t.seating.refuse}
      </button>
    </div>
  );
}

/** These banners tell players that somebody wants a seat, or that theirs is promised away. */
export function LatecomerBanners({ table, state }: TableProps) {
  const waiting = state.latecomers.find((each) => each.seat === null);
  if (state.is_over) return null;
  return (
    <>
      {state.latecomers.map(({ person, name, seat }) => {
        const own = table.feedOf(seat);
        if (seat === null || !own) return null;
        return (
          <div key={person} class="banner" role="alert">
            <span>{t.seating.seatPromised(table.names.value.subject(seat), isolated(name))}</span>
            <button type="button" onClick={() => table.send("return", {}, own)}>
              {t.seating.keepSeat}
            </button>
          </div>
        );
      })}
      {waiting && (
        <SeatRequest key={waiting.person} table={table} state={state} latecomer={waiting} />
      )}
    </>
  );
}

/** Somebody without a seat sees this in place of a hand. */
export function Watching({ table, state }: TableProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const own = state.latecomers.find((each) => each.person === state.person);
  const feed = table.primary.value;
  if (own && feed) {
    // Somebody who has been recognised waits for their own seat.
    const hasSeat = state.seats.some((seat) => seat.person === own.person);
    const deserted = table.presence.value?.present.length === 0;
    const waiting = deserted ? t.seating.nobodyToAnswer : t.seating.waitingForHost;
    return (
      <>
        <p>
          {own.seat === null ? waiting : t.seating.joinsNextDeal}{" "}
          {own.seat === null && own.code && t.seating.yourCode(own.code)}
        </p>
        <div class="buttons">
          <RenameButton table={table} feed={feed} name={own.name} />
          {!hasSeat && (
            <button type="button" class="quiet" onClick={() => table.leave(feed)}>
              {t.seating.withdraw}
            </button>
          )}
        </div>
      </>
    );
  }
  return (
    <>
      <p>{t.seating.watching}</p>
      {!state.is_over && state.group && (
        <a class="button" href={groupPath(state.group)}>
          {t.group.back}
        </a>
      )}
      {!state.is_over && table.allows("invite") && (
        <button type="button" class="primary" onClick={() => setAsking(true)}>
          {t.seating.askForSeat}
        </button>
      )}
      {asking && (
        <Dialog title={t.seating.askForSeat} close={close}>
          <NameForm
            label={t.common.yourName}
            action={t.seating.ask}
            initial={playerName.value}
            submit={async (name) => (await table.join("latecomers", name)) && close()}
          />
        </Dialog>
      )}
    </>
  );
}
