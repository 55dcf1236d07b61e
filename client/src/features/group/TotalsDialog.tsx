// A table that has kept score on paper types in only how its match has ended.

import { useId, useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { where } from "../../games/pad";
import { t } from "../../messages";
import { ConfirmButton, Dialog } from "../../ui/Dialog";
import type { GroupTable, TypedTotals } from "../../wire";
import type { Group } from "./group";
import { MemberName } from "./Places";
import { texts } from "./texts";

const MAX_TOTAL = 999_999;

type Props = { group: Group; table: GroupTable };

function worst(penalties: number[]): number[] {
  return where(penalties, (penalty) => penalty === Math.max(...penalties));
}

function TotalsDialog({ group, table, close }: Props & { close(): void }) {
  const form = useId();
  const game = gameNamed(table.terms.game);
  const opening = game.pad.opening(table.terms.rules);
  const [seen] = useState(table.totals);
  const [typed, setTyped] = useState(
    table.members.map((_, seat) =>
      seen ? String(game.pad.pay(opening, seen.penalties[seat] ?? 0)) : "",
    ),
  );
  // The worst total loses, unless somebody says otherwise, as when two have no chip left.
  const [ticked, setTicked] = useState(
    seen && `${seen.losers}` !== `${worst(seen.penalties)}` ? seen.losers : undefined,
  );
  const penalties = typed.map((total) => Math.abs(Number(total) - opening));
  const losers = ticked ?? (typed.every(Boolean) ? worst(penalties) : []);
  const save = async (totals: TypedTotals | null) =>
    (await group.change("groups/{id}/matches/{number}/totals", {
      number: table.number,
      totals,
      seen,
    })) && close();

  function send(event: Event) {
    event.preventDefault();
    void save({ penalties, losers });
  }

  const toggle = (seat: number) =>
    setTicked(where(typed, (_, each) => losers.includes(each) !== (each === seat)));
  const footer = (
    <button type="submit" form={form} class="primary">
      {t.common.save}
    </button>
  );
  return (
    <Dialog
      persistent
      title={t.group.padTitle(table.table, table.round)}
      close={close}
      footer={footer}
    >
      <p>{table.played ? texts.totalsReplaceDeals : texts.aboutTotals}</p>
      <form id={form} class="totals" onSubmit={send}>
        <b aria-hidden="true">{game.texts().standing}</b>
        <b aria-hidden="true">{texts.lost}</b>
        {table.members.map((member, seat) => (
          <>
            <MemberName group={group} member={member} />
            <input
              data-focus={seat === 0 || undefined}
              type="number"
              inputMode="numeric"
              required
              min={0}
              max={game.higherIsBetter ? opening : MAX_TOTAL}
              aria-label={t.pad.standingColumn(group.nameOf(member), game.texts().standing)}
              value={typed[seat]}
              onInput={(event) => setTyped(typed.with(seat, event.currentTarget.value))}
            />
            <input
              type="checkbox"
              aria-label={t.pad.standingColumn(group.nameOf(member), texts.lost)}
              checked={losers.includes(seat)}
              onChange={() => toggle(seat)}
            />
          </>
        ))}
      </form>
      <p class="about">{texts.aboutLosers}</p>
      {seen && (
        <ConfirmButton
          action={texts.removeTotals}
          question={texts.removeTotalsQuestion}
          warning={texts.removeTotalsWarning}
          confirm={() => save(null)}
        />
      )}
    </Dialog>
  );
}

export function TotalsButton({ group, table }: Props) {
  const [isOpen, setOpen] = useState(false);
  const isRecent = table.evening === group.page.evening?.number || table.state === "running";
  const mayWrite = group.you.is_organiser || (group.sitsAt(table) && isRecent);
  // A pad that has ended its match is corrected deal by deal.
  const isOffered = mayWrite && (table.totals || table.state === "running");
  return (
    <>
      {isOffered && (
        <button type="button" onClick={() => setOpen(true)}>
          {table.totals ? texts.correctTotals : texts.enterTotals}
        </button>
      )}
      {isOpen && <TotalsDialog group={group} table={table} close={() => setOpen(false)} />}
    </>
  );
}
