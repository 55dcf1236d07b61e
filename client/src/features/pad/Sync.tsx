// What the pad says of its way to the server: whether it is there, a refusal, or a clash.
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { RequestError } from "../../net/errors";
import { server } from "../../net/info";
import { outage } from "../../net/live";
import type { Clash, Line } from "../../net/pads/merge";
import { discardChanges, type StoredPad, settleClash, sheetOf } from "../../net/pads/store";
import { opensOffline } from "../../net/serviceWorker";
import { storageBlocked } from "../../net/storage";
import { explain } from "../../ui/actions";
import { ConfirmButton } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { indexOfLine, type Match, playersOf, seatsFor } from "./matches";
import { lineup } from "./score";

function Remark({ isGood, text }: { isGood: boolean; text: string }) {
  return (
    <p class="offline-state" role="status">
      <Icon name={isGood ? "tick" : "help"} />
      {text}
    </p>
  );
}

export function SyncState({ pad }: { pad: StoredPad }) {
  const group = pad.table ? isolated(pad.table.group_name) : undefined;
  if (pad.refusal || pad.clashes?.length || (pad.draft && storageBlocked.value)) return null;
  if (server().is_alone) return <Remark isGood text={t.pad.savedHere} />;
  if (pad.draft) return <Remark isGood={false} text={t.pad.unsent(group)} />;
  if (outage.value) return <Remark isGood={false} text={t.pad.cutOff} />;
  return <Remark isGood text={t.pad.sent(group)} />;
}

export function OfflineState() {
  const text = opensOffline.value ? t.pad.opensOffline : t.pad.keepOpen;
  return storageBlocked.value ? null : <Remark isGood={opensOffline.value} text={text} />;
}

type Props = { game: Game; match: Match };

function ClashQuestion({ game, match, clash }: Props & { clash: Clash }) {
  const { id, can_write = true } = match.pad;
  const index = indexOfLine(sheetOf(match.pad), clash.line);
  const { playing, out } = lineup(match, seatsFor(game, match.players.length), index);
  const { names } = playersOf(match, playing);
  const describe = (deal?: Line) =>
    deal
      ? [game.pad.summary(deal, names), ...game.pad.details(deal, names)].join(", ")
      : t.pad.noSuchDeal;
  const other = sheetOf(match.pad).deals[clash.line];
  const [own, theirs] = [describe(clash.own), describe(other)];
  // The same deal can be entered in two ways, and then there is nothing to ask.
  useLayoutEffect(() => void (own === theirs && settleClash(id, clash, "other")));
  const choice = (kept: keyof typeof t.pad.keep) => (
    <button type="button" onClick={() => settleClash(id, clash, kept)}>
      {t.pad.keep[kept]}
    </button>
  );
  // Where people sit out, others would be playing the added deal.
  const mayBeTwo = clash.wasEmpty && clash.own && other && !out.length;
  return (
    <div class="note warning pad-problem" role="alert" data-tap-scope={own + theirs}>
      <p>{t.pad.clash(index + 1)}</p>
      <p>{t.pad.ownVersion(own)}</p>
      <p>{t.pad.otherVersion(theirs)}</p>
      <div class="buttons">
        {can_write && choice("own")}
        {choice("other")}
        {can_write && mayBeTwo && choice("both")}
      </div>
    </div>
  );
}

export function Problems({ game, match }: Props) {
  const { id, base, refusal, clashes: [clash] = [] } = match.pad;
  // They stand at the top, and the player may be looking at the deals far below.
  useEffect(() => void ((clash || refusal) && scrollTo(0, 0)), [clash?.line, refusal?.code]);
  return (
    <>
      {clash && <ClashQuestion game={game} match={match} clash={clash} />}
      {refusal && (
        <div class="note warning pad-problem" role="alert">
          <p>
            {explain(new RequestError(refusal.code, refusal.values), t.pad.refused)}{" "}
            {t.pad.staysHere}
          </p>
          {base && (
            <ConfirmButton
              action={t.pad.discard}
              question={t.pad.discardQuestion}
              confirm={() => discardChanges(id)}
            />
          )}
        </div>
      )}
    </>
  );
}
