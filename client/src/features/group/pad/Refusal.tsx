import type { Game } from "../../../games/game";
import { t } from "../../../messages";
import { RequestError } from "../../../net/errors";
import { explain, perform } from "../../../ui/actions";
import { playersOf, seatsFor } from "../../pad/matches";
import { lineup, type Pad } from "../../pad/score";
import { isSame, type Side, type StoredPad, storePad, syncPad } from "./storage";

/** Say why the group has not taken the phone's entries, and let the player settle it. */
export function Refusal({ game, match, stored }: { game: Game; match: Pad; stored: StoredPad }) {
  const { group, number, pad, entries, refusal = "" } = stored;
  const settle = (prefer: Side) => perform("settle", () => syncPad(group, number, prefer));
  const discard = () => storePad({ group, number, pad, base: pad.entries, entries: pad.entries });

  function describe(entry: object | undefined, deal: number): string {
    const { playing } = lineup(match, seatsFor(game, match.players.length), deal);
    return entry ? game.pad.summary(entry, playersOf(match, playing).names) : "–";
  }

  const length = Math.max(entries.length, pad.entries.length);
  const differences = Array.from({ length }, (_, deal) => deal).filter(
    (deal) => !isSame(entries.slice(deal, deal + 1), pad.entries.slice(deal, deal + 1)),
  );
  return (
    <div class="note warning pad-refusal" role="alert">
      <p>{explain(new RequestError(refusal))}</p>
      {differences.map((deal) => (
        <p key={deal} class="small">
          <b>{t.common.dealNumber(deal + 1)}.</b>{" "}
          {t.group.versions(describe(entries[deal], deal), describe(pad.entries[deal], deal))}
        </p>
      ))}
      {refusal === "pad-conflict" ? (
        <div class="buttons">
          <button type="button" onClick={() => settle("stored")}>
            {t.group.takeTheirs}
          </button>
          <button type="button" onClick={() => settle("sent")}>
            {t.group.keepMine}
          </button>
        </div>
      ) : (
        <button type="button" onClick={discard}>
          {t.group.discard}
        </button>
      )}
    </div>
  );
}
