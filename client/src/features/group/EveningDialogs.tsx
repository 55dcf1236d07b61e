// With these dialogs, an organiser runs an evening.

import { useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { ConfirmDialog, Dialog, OkButton } from "../../ui/Dialog";
import { Choice, NumberField, Switch } from "../../ui/fields";
import { useForceUpdate } from "../../ui/hooks";
import type { Evening, ListedMember } from "../../wire";
import { MAX_DEALS_IN_ROUND } from "../pad";
import { type Draft, type Drawn, drawFor, planOf } from "./draft";
import type { Group } from "./group";
import { EnterMember } from "./MembersPage";
import { MemberName } from "./Places";
import { texts } from "./texts";

export const MAX_ROUNDS = 12;
/** So many tables with real cards mean all of them. */
const ALL_TABLES = 20;

type Props = { group: Group; close(): void };

interface TickProps {
  group: Group;
  present: number[];
  tick(member: number, isPresent: boolean): unknown;
}

function WhoHasCome({ group, present, tick }: TickProps) {
  const forceUpdate = useForceUpdate();
  return (
    <fieldset class="attendance">
      <legend>{texts.whoHasCome(present.length)}</legend>
      <div>
        {group.members.map(({ id, has_phone }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={present.includes(id)}
              onChange={async (event) => {
                await tick(id, event.currentTarget.checked);
                forceUpdate();
              }}
            />
            <MemberName group={group} member={id} />
            {!has_phone && <small>{texts.noPhone}</small>}
          </label>
        ))}
      </div>
      <EnterMember group={group} />
    </fieldset>
  );
}

function RealTables({ value, set }: { value: number; set(tables: number): void }) {
  const choice = value === 0 ? "none" : value === ALL_TABLES ? "all" : "some";
  const tables = { none: 0, some: 1, all: ALL_TABLES };
  return (
    <>
      <Choice<keyof typeof tables>
        label={texts.tables}
        about={texts.aboutRealTables[choice]}
        value={choice}
        choose={(chosen) => set(tables[chosen])}
        options={(["none", "some", "all"] as const).map((each) => [each, texts.realTables[each]])}
      />
      {choice === "some" && (
        <NumberField
          label={texts.howManyReal}
          value={value}
          min={1}
          max={ALL_TABLES - 1}
          set={set}
        />
      )}
    </>
  );
}

type DrawProps = Props & { setDraft(draft: Draft): void };

function DrawButton({ group, drawn, setDraft }: Omit<DrawProps, "close"> & { drawn: Drawn }) {
  async function draw() {
    const tables = await drawFor(group, drawn);
    if (tables) setDraft({ ...drawn, steps: [tables] });
  }

  return (
    <button type="button" class="primary" onClick={draw}>
      {texts.drawSeats}
    </button>
  );
}

export function NewEveningDialog({ group, close, setDraft, from }: DrawProps & { from?: Draft }) {
  const { evening: last, terms } = group.page;
  // Whoever comes while the dialog is open is ticked too, unless the organiser has said otherwise.
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [known] = useState(group.page.members.length);
  // Nothing shows whether somebody without a phone is here, so the last evening decides.
  const isLikely = ({ id, has_phone, is_playing }: ListedMember) =>
    id >= known || (has_phone ? group.here.were.includes(id) : is_playing || !last);
  const present = group.members
    .filter(
      (member) => ticks[member.id] ?? (from?.present?.includes(member.id) || isLikely(member)),
    )
    .map(({ id }) => id);
  const [number] = useState((last?.number ?? 0) + 1);
  const [chosen, setPlan] = useState(
    from?.plan ?? {
      rounds: last?.rounds ?? 3,
      deals: last?.deals ?? gameNamed(terms.game).quickDeals,
      real_tables: last?.real_tables,
      is_duplicate: last?.is_duplicate ?? false,
    },
  );
  // Until the organiser has chosen, the cards are real if most of those present have no phone.
  const phones = present.filter((id) => group.page.members[id]?.has_phone).length;
  const likely = 2 * phones < present.length ? ALL_TABLES : 0;
  const plan = { ...chosen, real_tables: chosen.real_tables ?? likely };
  const set = (name: keyof typeof plan) => (value: number | boolean) =>
    setPlan((old) => ({ ...old, [name]: value }));
  const drawn = { evening: number, round: 1, plan, present };
  return (
    <Dialog
      persistent
      title={texts.newEvening}
      close={close}
      footer={<DrawButton {...{ group, drawn, setDraft }} />}
    >
      <div class="options">
        <WhoHasCome
          group={group}
          present={present}
          tick={(id, on) => setTicks({ ...ticks, [id]: on })}
        />
        {present.length < group.members.length && (
          <button
            type="button"
            onClick={() => setTicks(Object.fromEntries(group.members.map(({ id }) => [id, true])))}
          >
            {texts.allHaveCome}
          </button>
        )}
        <NumberField
          label={texts.rounds}
          value={plan.rounds}
          min={1}
          max={MAX_ROUNDS}
          set={set("rounds")}
        />
        <NumberField
          label={texts.dealsInRound}
          value={plan.deals}
          min={1}
          max={MAX_DEALS_IN_ROUND}
          set={set("deals")}
        />
        <RealTables value={plan.real_tables} set={set("real_tables")} />
        {plan.real_tables < ALL_TABLES && (
          <div>
            <Switch label={texts.duplicate} on={plan.is_duplicate} set={set("is_duplicate")} />
            <p class="about">{texts.aboutDuplicate}</p>
          </div>
        )}
      </div>
    </Dialog>
  );
}

type EveningProps = Props & { evening: Evening };

function Attendance({ group }: { group: Group }) {
  const present = group.members.filter((each) => each.is_playing).map(({ id }) => id);
  const tick = (member: number, isPlaying: boolean) => group.setAttendance(member, isPlaying);
  return <WhoHasCome group={group} present={present} tick={tick} />;
}

export function AttendanceDialog({ group, close }: Props) {
  return (
    <Dialog title={texts.attendance} close={close} footer={<OkButton close={close} />}>
      <p>{texts.aboutAttendance}</p>
      <Attendance group={group} />
    </Dialog>
  );
}

/** Say what becomes of the tables that are still playing. Only then may they be abandoned. */
export function unfinished(group: Group): { warning: string; abandon: boolean } {
  const running = group.stillPlaying;
  const pads = running.filter((table) => table.kind === "pad").length;
  const online = running.length - pads;
  const sentences = [online > 0 && texts.stillPlaying(online), pads > 0 && texts.openPads(pads)];
  return { warning: sentences.filter(Boolean).join(" "), abandon: online > 0 };
}

export function NextRoundDialog({ group, evening, close, setDraft }: EveningProps & DrawProps) {
  // Another organiser may draw this round first, and the next one must not follow by mistake.
  const [round] = useState(evening.round + 1);
  const [real_tables, setRealTables] = useState(evening.real_tables);
  const { warning } = unfinished(group);
  const drawn = { evening: evening.number, round, plan: { ...planOf(evening), real_tables } };
  return (
    <Dialog
      persistent
      title={texts.round(round)}
      close={close}
      footer={<DrawButton {...{ group, drawn, setDraft }} />}
    >
      {warning && <p class="note warning">{warning}</p>}
      <div class="options">
        <Attendance group={group} />
        <RealTables value={real_tables} set={setRealTables} />
      </div>
    </Dialog>
  );
}

export function EndEveningDialog({ group, evening, close }: EveningProps) {
  const { warning, abandon } = unfinished(group);
  return (
    <ConfirmDialog
      question={texts.endQuestion}
      warning={warning}
      action={texts.endEvening}
      confirm={() =>
        group.change("groups/{id}/evenings/{number}/end", { number: evening.number, abandon })
      }
      close={close}
    />
  );
}
