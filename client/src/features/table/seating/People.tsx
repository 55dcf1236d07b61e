// These faces show who sits where. A tap on one offers what this device can do about it.
import { useState } from "preact/hooks";
import type { Game } from "../../../games/game";
import { levelName, t } from "../../../messages";
import { isolated } from "../../../messages/names";
import { server } from "../../../net/info";
import type { TableFeed } from "../../../net/table";
import { Face } from "../../../ui/art/Face";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/fields";
import { useKeyedState } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import { NameForm } from "../../../ui/TextForm";
import type { SeatState } from "../../../wire";
import type { TableConnection, TableProps } from "../connection";

/** This button asks on the first tap, and acts on the second. */
function CautiousButton(props: { label: string; question: string; action(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <button
      type="button"
      class={asking ? "danger" : undefined}
      onBlur={() => setAsking(false)}
      onClick={() => (asking ? props.action() : setAsking(true))}
    >
      {asking ? props.question : props.label}
    </button>
  );
}

type RenameProps = { table: TableConnection; feed: TableFeed; name: string };

function RenameForm({ table, feed, name, close }: RenameProps & { close(): void }) {
  return (
    <NameForm
      label={t.common.name}
      action={t.seating.rename}
      initial={name}
      submit={async (chosen) => (await table.send("name", { name: chosen }, feed)) && close()}
    />
  );
}

export function RenameButton(props: RenameProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {t.seating.rename}
      </button>
      {open && (
        <Dialog title={t.seating.rename} close={close}>
          <RenameForm {...props} close={close} />
        </Dialog>
      )}
    </>
  );
}

type SeatProps = TableProps & { seat: SeatState; index: number };

/** Offer what this device can do with a person's seat: its own, or any if it is the host's. */
function SeatDialog({ table, state, seat, index, close }: SeatProps & { close(): void }) {
  const person = seat.person as number;
  const [own, host] = [table.feedOf(index), table.hostFeed.value];
  const alone = state.seats.filter((each) => each.person).length === 1;
  return (
    <Dialog title={isolated(seat.name ?? "")} close={close}>
      {own && <RenameForm table={table} feed={own} name={seat.name ?? ""} close={close} />}
      {own && table.allows("leave") && (!alone || state.origin === "group") && (
        <CautiousButton
          label={t.seating.leave}
          question={t.seating.reallyLeave}
          action={() => table.leave(own)}
        />
      )}
      {!own && (
        <>
          <CautiousButton
            label={t.seating.makeHost}
            question={t.seating.reallyMakeHost}
            action={() => table.send("host", { person }, host)}
          />
          {table.allows("leave") && (
            <CautiousButton
              label={t.seating.remove}
              question={t.seating.reallyRemove}
              action={() => table.send("removals", { person }, host)}
            />
          )}
        </>
      )}
    </Dialog>
  );
}

function Seat(props: SeatProps) {
  const { table, state, seat, index } = props;
  const editable = Boolean(
    seat.person && !state.is_over && (table.feedOf(index) ?? table.hostFeed.value),
  );
  const [open, setOpen] = useKeyedState(editable, false);

  function remarks(): string {
    if (!seat.name) return t.seating.botUnlessTaken;
    if (!seat.person) return t.seating.botOfLevel(levelName(seat.bot ?? state.bots));
    return [
      index === state.host && t.seating.host,
      table.feedOf(index) && !server().is_alone && t.seating.thisDevice,
      table.isAway(index) && t.seating.away,
      seat.bot && t.seating.botStandsIn,
    ]
      .filter(Boolean)
      .join(", ");
  }

  const player = (
    <>
      {seat.name ? (
        <Face name={seat.name} seat={index} />
      ) : (
        <i class="face">
          <Icon name="bot" />
        </i>
      )}
      <bdi class="name">{seat.name ?? t.seating.freeSeat}</bdi> <small>{remarks()}</small>
    </>
  );
  if (!editable) return <div class="seat">{player}</div>;
  return (
    <>
      <button type="button" class="seat" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {player}
        <Icon name="pencil" />
      </button>
      {open && <SeatDialog {...props} close={() => setOpen(false)} />}
    </>
  );
}

export function People({ table, state }: TableProps) {
  return (
    <ol class="people" aria-label={t.lobby.atTable}>
      {state.seats.map((seat, index) => (
        <li key={seat.person ?? `seat ${index}`} class={seat.name ? undefined : "empty"}>
          <Seat table={table} state={state} seat={seat} index={index} />
        </li>
      ))}
    </ol>
  );
}

/** The host decides how much help the players get, and all can see the decision. */
export function HelpSwitches({ game, table, state }: TableProps & { game: Game }) {
  const host = table.hostFeed.value;
  const aloneAgainstBots = state.started && state.can_hint && !state.hints;
  if (aloneAgainstBots && !game.hasCardPoints) return null;
  return (
    <fieldset class="options" disabled={!table.allows("settings")}>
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
