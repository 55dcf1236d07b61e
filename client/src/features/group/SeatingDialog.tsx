// The organiser looks at a draw before it counts, or changes the tables that have not begun.

import { useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { ConfirmButton, Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import type { DrawnTable, Seating } from "../../wire";
import { seatsFor } from "../pad";
import { type Draft, drawFor, presentFor } from "./draft";
import { unfinished } from "./EveningDialogs";
import type { Group } from "./group";
import { MemberName } from "./Places";
import { moved, type Spot, swapped } from "./seating";
import { texts } from "./texts";

const MAX_STEPS = 100;

interface Props {
  group: Group;
  draft: Draft;
  setDraft(draft?: Draft): void;
  /** This is called once the seating counts. */
  done(): void;
  close(): void;
}

function submit(group: Group, draft: Draft, tables: DrawnTable[]): Promise<boolean> {
  const { evening: number, round, plan, present, begun } = draft;
  if (present)
    return group.change("groups/{id}/evenings/{number}", { number, ...plan, present, tables });
  if (begun) {
    const { matches } = begun;
    return group.change("groups/{id}/evenings/{number}/seating", { number, matches, tables });
  }
  const [{ real_tables }, { abandon }] = [plan, unfinished(group)];
  const next = { number, round, real_tables, abandon, tables };
  return group.change("groups/{id}/evenings/{number}/rounds", next);
}

export function SeatingDialog({ group, draft, setDraft, done, close }: Props) {
  const { steps, begun, round } = draft;
  const [chosen, choose] = useState<number>();
  const tables = steps.at(-1) ?? [];
  const terms = group.runningEvening?.terms ?? group.page.terms;
  const present = presentFor(group, draft);
  const unseated = present.filter((id) => !tables.some(({ people }) => people.includes(id)));
  const hasPhone = (id: number) => group.page.members[id]?.has_phone;
  const warning = !begun && !draft.present && unfinished(group).warning;

  function setSteps(changed: DrawnTable[][]) {
    choose(undefined);
    setDraft({ ...draft, steps: changed.slice(-MAX_STEPS) });
  }

  const change = (changed?: DrawnTable[]) => changed && setSteps([...steps, changed]);

  /** The round is a draw that only the organiser sees again. */
  async function takeBack({ matches }: Seating) {
    if (await group.change("groups/{id}/draw/withdrawal", { matches }))
      setDraft({ ...draft, begun: undefined, present: round === 1 ? present : undefined });
  }

  function tap(id: number) {
    if (chosen === undefined || chosen === id) choose(chosen === id ? undefined : id);
    else change(swapped(tables, chosen, id));
  }

  const person = (id: number, isFixed = false) => (
    <li key={id}>
      <button type="button" disabled={isFixed} aria-pressed={chosen === id} onClick={() => tap(id)}>
        <MemberName group={group} member={id} />
        {present.includes(id) ? (
          !hasPhone(id) && <small>{texts.noPhone}</small>
        ) : (
          <small class="fault">{texts.hasGone}</small>
        )}
      </button>
    </li>
  );

  const freeSeat = (to: Spot, label: string) => (
    <li>
      <button
        type="button"
        class="free"
        aria-disabled={chosen === undefined}
        onClick={() => chosen !== undefined && change(moved(tables, chosen, to))}
      >
        {label}
      </button>
    </li>
  );

  function tableAt({ people, is_real }: DrawnTable, index: number) {
    const isFixed = begun?.fixed.includes(index + 1);
    const bots = is_real ? 0 : terms.seats - people.length;
    const setReal = (on: boolean) => change(tables.with(index, { people, is_real: on }));
    const remarks = [
      isFixed && texts.hasBegun,
      !is_real && people.length === 1 && texts.alone,
      bots > 0 && people.length > 1 && texts.botsFillIn(bots),
      is_real && people.length > seatsFor(gameNamed(terms.game), people.length) && texts.sitOut,
      is_real && people.length > 0 && !people.some(hasPhone) && texts.nobodyWrites,
      !is_real && !people.every(hasPhone) && texts.needsRealCards,
    ];
    return (
      <section key={index} aria-label={texts.table(index + 1)}>
        <header>
          <h3>{texts.table(index + 1)}</h3>
          {!isFixed && people.length > 0 && (
            <Switch label={texts.kinds.pad} on={is_real} set={setReal} />
          )}
        </header>
        <ol>
          {people.map((id) => person(id, isFixed))}
          {!isFixed && (is_real || bots > 0) && freeSeat(index, texts.seatHere)}
        </ol>
        <p class="about">{remarks.filter(Boolean).join(" ")}</p>
      </section>
    );
  }

  const footer = (
    <>
      <button
        type="button"
        aria-disabled={steps.length < 2}
        onClick={() => steps.length > 1 && setSteps(steps.slice(0, -1))}
      >
        {texts.undo}
      </button>
      {!begun && (
        <button type="button" onClick={async () => change(await drawFor(group, draft))}>
          {texts.drawAgain}
        </button>
      )}
      <button
        type="button"
        class="primary"
        onClick={async () => (await submit(group, draft, tables)) && done()}
      >
        {begun ? texts.saveSeats : texts.beginRound(round)}
      </button>
    </>
  );
  return (
    <Dialog persistent title={texts.seatsOf(round)} close={close} footer={footer}>
      <p>
        {!begun && texts.notYetShown} {texts.howToSwap}
      </p>
      {warning && <p class="note warning">{warning}</p>}
      {unseated.length > 0 && <p class="note warning">{texts.haveNoSeat(unseated.length)}</p>}
      <div class="seating">
        {tables.map(tableAt)}
        {unseated.length > 1 && tableAt({ people: [], is_real: false }, tables.length)}
        <section aria-label={texts.notInRound}>
          <header>
            <h3>{texts.notInRound}</h3>
          </header>
          <ul>
            {unseated.map((id) => person(id))}
            {freeSeat(null, texts.leaveOut)}
          </ul>
        </section>
      </div>
      {begun && !begun.fixed.length && (
        <ConfirmButton
          action={texts.takeBackDraw}
          question={texts.takeBackDrawQuestion}
          warning={texts.takeBackWarning}
          confirm={() => takeBack(begun)}
        />
      )}
    </Dialog>
  );
}
