// This list shows who sits where, with what this device can do about it.
import { useState } from "preact/hooks";
import type { Game } from "../../../games/game";
import { levelName, t } from "../../../messages";
import type { TableSocket } from "../../../net/socket";
import { Face } from "../../../ui/art/Face";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/fields";
import { NameForm } from "../../../ui/TextForm";
import type { SeatState } from "../../../wire";
import type { TableConnection, TableProps } from "../connection";

/** This button asks on the first tap, and acts on the second. */
function CautiousButton(props: { label: string; question: string; action(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <button
      type="button"
      class={asking ? "danger" : "quiet"}
      onBlur={() => setAsking(false)}
      onClick={() => (asking ? props.action() : setAsking(true))}
    >
      {asking ? props.question : props.label}
    </button>
  );
}

export function RenameButton(props: { table: TableConnection; socket: TableSocket; name: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {t.seating.rename}
      </button>
      {open && (
        <Dialog title={t.seating.rename} close={close}>
          <NameForm
            label={t.common.name}
            action={t.common.save}
            initial={props.name}
            submit={async (name) =>
              (await props.table.send("name", { name }, props.socket)) && close()
            }
          />
        </Dialog>
      )}
    </>
  );
}

function SeatActions({
  table,
  state,
  seat,
  index,
}: TableProps & { seat: SeatState; index: number }) {
  const { person } = seat;
  const [own, host] = [table.socketOf(index), table.hostSocket.value];
  const alone = state.seats.filter((each) => each.person).length === 1;
  if (!person || state.is_over) return null;
  return (
    <span class="seat-actions">
      {own && <RenameButton table={table} socket={own} name={seat.name ?? ""} />}
      {own && !alone && (
        <CautiousButton
          label={t.seating.leave}
          question={t.seating.reallyLeave}
          action={() => table.leave(own)}
        />
      )}
      {host && !own && (
        <>
          <CautiousButton
            label={t.seating.makeHost}
            question={t.seating.reallyMakeHost}
            action={() => table.send("host", { person }, host)}
          />
          <CautiousButton
            label={t.seating.remove}
            question={t.seating.reallyRemove}
            action={() => table.send("removals", { person }, host)}
          />
        </>
      )}
    </span>
  );
}

export function People({ table, state }: TableProps) {
  function remarks(seat: SeatState, index: number): string {
    if (!seat.name) return t.seating.botUnlessTaken;
    if (!seat.person) return t.seating.botOfLevel(levelName(seat.bot ?? state.bots));
    return [
      index === state.host && t.seating.host,
      table.socketOf(index) && t.seating.thisDevice,
      table.isAway(index) && t.seating.away,
      seat.bot && t.seating.botStandsIn,
    ]
      .filter(Boolean)
      .join(", ");
  }

  return (
    <ol class="people">
      {state.seats.map((seat, index) => (
        <li key={seat.person ?? `seat ${index}`} class={seat.name ? undefined : "empty"}>
          {seat.name ? <Face name={seat.name} seat={index} /> : <i class="face" />}
          <div class="person">
            <bdi class="name">{seat.name ?? t.seating.freeSeat}</bdi>
            <small>{remarks(seat, index)}</small>
          </div>
          <SeatActions table={table} state={state} seat={seat} index={index} />
        </li>
      ))}
    </ol>
  );
}

/** The host decides how much help the players get, and all can see the decision. */
export function HelpSwitches({ game, table, state }: TableProps & { game: Game }) {
  const host = table.hostSocket.value;
  const aloneAgainstBots = state.started && state.can_hint && !state.hints;
  if (aloneAgainstBots && !game.hasCardPoints) return null;
  return (
    <fieldset class="options" disabled={!host}>
      {!aloneAgainstBots && (
        <Switch
          label={t.options.allowHints}
          on={state.hints}
          set={(hints) => table.send("settings", { hints }, host)}
        />
      )}
      {game.hasCardPoints && (
        <Switch
          label={t.options.hidePoints}
          on={state.hide_points}
          set={(hide_points) => table.send("settings", { hide_points }, host)}
        />
      )}
    </fieldset>
  );
}
