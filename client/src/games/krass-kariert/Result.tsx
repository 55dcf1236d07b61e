import { t } from "../../messages";
import type { Names } from "../../messages/names";
import type { KariertDealEnded } from "../../wire";
import type { ResultProps } from "../game";
import { BySeat, penalised } from "../parts/BySeat";
import { Chips } from "./Chips";

export function resultHeading(event: KariertDealEnded, names: Names): string {
  return t.krassKariert.result.lostDeal(names.subject(penalised(event)));
}

export function whyLost(event: KariertDealEnded, names: Names): string {
  const texts = t.krassKariert.result;
  if (event.ending === "stuck") return texts.stuck(names.subject(penalised(event)));
  return event.ending === "last-holder" ? texts.lastHolder : texts.allEmpty;
}

export function Result({ event, names, last }: ResultProps<KariertDealEnded>) {
  const texts = t.krassKariert.result;
  const withoutChips = penalised(event).filter((seat) => event.standing[seat] === 0);
  return (
    <>
      <p>{whyLost(event, names)}</p>
      {!last && withoutChips.length > 0 && (
        <p class="arithmetic">{texts.paidLastChip(names.subject(withoutChips))}</p>
      )}
      <BySeat
        names={names}
        marked={penalised(event)}
        columns={{
          [texts.thisDeal]: event.penalties.map((lost) => (lost ? texts.lost : "–")),
          [t.krassKariert.standing]: event.standing.map((count) => <Chips count={count} />),
        }}
      />
    </>
  );
}
