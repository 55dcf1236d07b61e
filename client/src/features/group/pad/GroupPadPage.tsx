// This page is part of the first load, so that it opens without a network.
import { useState } from "preact/hooks";
import { player } from "../../../app/storage/player";
import { gameNamed } from "../../../games";
import { t } from "../../../messages";
import { isolated } from "../../../messages/names";
import { post } from "../../../net/api";
import { isTemporary } from "../../../net/errors";
import { type LiveResource, useLiveResource } from "../../../net/polling";
import { perform } from "../../../ui/actions";
import { Dialog } from "../../../ui/Dialog";
import { Frame } from "../../../ui/Frame";
import { NumberField } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { Loaded } from "../../../ui/Loaded";
import { type Match, scoreOf } from "../../pad/matches";
import { Sheet } from "../../pad/Sheet";
import type { Pad } from "../../pad/score";
import { groupPath } from "../link";
import { Refusal } from "./Refusal";
import {
  isSame,
  isUnsent,
  type StoredPad,
  storedPad,
  storedPads,
  storePad,
  syncPad,
} from "./storage";

export const MAX_DEALS_IN_ROUND = 48;

type Props = { stored: StoredPad; live: LiveResource<unknown> };

function LengthDialog({ stored, live, close }: Props & { close(): void }) {
  const { group, number, pad } = stored;
  const setLength = (deals: number) =>
    perform(`pad length ${deals}`, async () => {
      await post(`groups/${group}/matches/${number}/pad/length`, { deals }, player.value?.key);
      await live.refresh();
    });
  return (
    <Dialog
      title={t.group.stopEarly}
      close={close}
      footer={
        <button type="button" class="primary" onClick={close}>
          {t.common.ok}
        </button>
      }
    >
      <NumberField
        label={t.group.deals}
        about={t.group.aboutStopEarly}
        value={pad.rules.deals ?? 1}
        min={1}
        max={MAX_DEALS_IN_ROUND}
        set={setLength}
      />
    </Dialog>
  );
}

function TablePad({ stored, live }: Props) {
  const { group, number, pad, entries, refusal } = stored;
  const [isChanging, setChanging] = useState(false);
  const game = gameNamed(pad.game);
  const match = { number, players: pad.players, first_dealer: 0, rules: pad.rules, deals: entries };
  const score = scoreOf(game, match);

  function update(seen: Match, { deals = seen.deals }: Partial<Pad>): boolean {
    const own = storedPad(group, number);
    if (!own || !isSame(own.entries, seen.deals)) return false;
    storePad({ ...own, entries: deals, refusal: undefined });
    void live.refresh();
    return true;
  }

  const toGroup = (look: string) => (
    <a class={look} href={groupPath(group)}>
      {t.group.back}
    </a>
  );
  if (!score) return <p class="note warning">{t.pad.damaged}</p>;
  const isCutOff = live.isOutdated || Boolean(live.error);
  const state = isUnsent(stored) ? "unsent" : isCutOff ? "outdated" : "sent";
  return (
    <Sheet
      {...{ game, match, score }}
      title={t.group.padTitle(pad.table, pad.round)}
      update={pad.can_write ? update : undefined}
      onward={toGroup("button primary")}
      notice={
        refusal ? (
          <Refusal game={game} match={match} stored={stored} />
        ) : (
          <p class="offline-state" role="status">
            <Icon name={state === "sent" ? "tick" : "help"} />
            {t.group.padStates[state](isolated(pad.group_name))}
          </p>
        )
      }
      settings={
        pad.can_write && (
          <button type="button" onClick={() => setChanging(true)}>
            {t.group.stopEarly}
          </button>
        )
      }
      more={pad.can_write && !score.ending && toGroup("button")}
    >
      {isChanging && <LengthDialog stored={stored} live={live} close={() => setChanging(false)} />}
    </Sheet>
  );
}

export function GroupPadPage({ group, number }: { group: string; number: number }) {
  const live = useLiveResource(() => syncPad(group, number).then(() => true));
  const stored = storedPad(group, number);
  const isShutOut = live.error && !isTemporary(live.error);
  if (stored && (isUnsent(stored) || !isShutOut)) {
    return (
      <Frame>
        <TablePad stored={stored} live={live} />
      </Frame>
    );
  }
  return (
    <Loaded page resource={{ ...live, value: undefined }}>
      {() => null}
    </Loaded>
  );
}

/** Lead to the pads that this phone has, or only to those whose entries the group lacks. */
export function GroupPadLinks({ onlyUnsent }: { onlyUnsent?: boolean }) {
  const pads = storedPads().filter((each) => !onlyUnsent || isUnsent(each));
  return (
    <>
      {pads.map(({ group, number, pad }) => (
        <a
          class={onlyUnsent ? "note warning" : `cloth ${pad.game}`}
          href={groupPath(group, "pad", number)}
        >
          {!onlyUnsent && <Icon name="people" />}
          {t.group.padTitle(pad.table, pad.round)}
          {onlyUnsent && `: ${t.group.unsent}`}
        </a>
      ))}
    </>
  );
}
