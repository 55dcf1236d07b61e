import { useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { t } from "../../messages";
import { deviceKey } from "../../net/device";
import { hasCode } from "../../net/errors";
import { changePad, type StoredPad, sheetOf, shownPads } from "../../net/pads/store";
import { syncPad } from "../../net/pads/sync";
import { useResource } from "../../net/resource";
import { Dialog, OkButton } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { NumberField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { groupPath } from "../../ui/paths";
import { TableGone } from "../../ui/TableGone";
import type { PadTable } from "../../wire";
import { matchOf, scoreOf } from "./matches";
import { Sheet } from "./Sheet";
import { SyncState } from "./Sync";

export const MAX_DEALS_IN_ROUND = 48;

function ShortenButton({ pad }: { pad: StoredPad }) {
  const [isOpen, setOpen] = useState(false);
  const [sheet, close] = [sheetOf(pad), () => setOpen(false)];
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {t.group.stopEarly}
      </button>
      {isOpen && (
        <Dialog title={t.group.stopEarly} close={close} footer={<OkButton close={close} />}>
          <NumberField
            label={t.group.deals}
            about={t.group.aboutStopEarly}
            value={sheet.rules.deals ?? 1}
            min={1}
            max={MAX_DEALS_IN_ROUND}
            set={(deals) =>
              changePad(pad.id, sheet, { ...sheet, rules: { ...sheet.rules, deals } })
            }
          />
        </Dialog>
      )}
    </>
  );
}

function TablePad({ pad, table }: { pad: StoredPad; table: PadTable }) {
  const [game, match] = [gameNamed(sheetOf(pad).game), matchOf(pad)];
  const score = scoreOf(game, match);
  const toGroup = (look: string) => (
    <a class={look} href={groupPath(table.group)}>
      {t.group.back}
    </a>
  );
  if (!score) return <p class="note warning">{t.pad.damaged}</p>;
  return (
    <Sheet
      {...{ game, match, score }}
      title={t.group.padTitle(table.table, table.round)}
      onward={toGroup("button primary")}
      notice={
        <>
          {table.has_totals && <p class="note warning">{t.group.totalsCount}</p>}
          <SyncState pad={pad} />
        </>
      }
      settings={pad.can_write && <ShortenButton pad={pad} />}
      more={pad.can_write && !score.ending && toGroup("button")}
    />
  );
}

export function GroupPadPage({ group, number }: { group: string; number: number }) {
  const id = `${group}-${number}`;
  const synced = useResource(() => syncPad(id), [deviceKey.value], {
    topic: "group",
    subject: group,
  });
  const pad = shownPads().find((each) => each.id === id);
  if (!pad && hasCode(synced.error, "no-such-pad")) return <TableGone group={group} />;
  if (!pad?.table) {
    return (
      <Loaded page resource={synced}>
        {() => null}
      </Loaded>
    );
  }
  return (
    <Frame>
      <TablePad pad={pad} table={pad.table} />
    </Frame>
  );
}
