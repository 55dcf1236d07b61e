import { useState } from "preact/hooks";
import { GAMES, gameNamed } from "../../games";
import { t } from "../../messages";
import { outage } from "../../net/live";
import { isUnsent, type StoredPad, sheetOf, shownPads } from "../../net/pads/store";
import { useHasPassed } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { padPath } from "../../ui/paths";

/** A server that answers within this many milliseconds is not worth a remark. */
const USUAL_WAIT = 1000;

function PadLink({ pad }: { pad: StoredPad }) {
  const [{ id, table, clashes }, { game }] = [pad, sheetOf(pad)];
  const title = table
    ? t.group.padTitle(table.table, table.round)
    : t.pad.title(gameNamed(game).title);
  const remark = clashes?.length ? t.pad.hasClash : isUnsent(pad) && t.pad.hasUnsent;
  return (
    <a class={remark ? "note warning" : "note"} href={padPath(game, id)}>
      {remark ? `${title}: ${remark}` : title}
    </a>
  );
}

/** Lead to the pads that need a look, and without a connection to those of a group's tables. */
export function WaitingPads() {
  const pads = shownPads().filter(
    (pad) => pad.clashes?.length || (pad.table && (isUnsent(pad) || outage.value)),
  );
  return (
    <>
      {pads.map((pad) => (
        <PadLink key={pad.id} pad={pad} />
      ))}
    </>
  );
}

/** Lead to the score pads while the server does not answer. */
export function PadLinks() {
  const [since] = useState(Date.now);
  if (!useHasPassed(since + USUAL_WAIT) && navigator.onLine) return null;
  return (
    <section class="pad-links">
      <p>{t.pad.needsNoServer}</p>
      <WaitingPads />
      {GAMES.map((game) => (
        <a class={`cloth ${game.name}`} href={padPath(game.name)}>
          <Icon name="pencil" />
          {t.pad.title(game.title)}
        </a>
      ))}
    </section>
  );
}
