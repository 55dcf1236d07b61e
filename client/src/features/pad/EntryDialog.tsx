import { useId, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { where } from "../../games/pad";
import { t } from "../../messages";
import { useDelayedUpgrade } from "../../net/info";
import { type Line, withLine } from "../../net/pads/merge";
import { addClash, changePad, nextLine, sheetOf } from "../../net/pads/store";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
import { indexOfLine, type Match, playersOf, seatsFor } from "./matches";
import { lineup } from "./score";

interface Props {
  game: Game;
  match: Match;
  /** This deal is to be corrected. Without one, a deal is added. */
  index?: number;
  close(): void;
}

export function EntryDialog({ game, match, index, close }: Props) {
  const form = useId();
  useDelayedUpgrade(true);
  // The entry is typed for the match as it was then, whatever others have done since.
  const [seen] = useState(match);
  const [deleting, setDeleting] = useState(false);
  const [sheet, place] = [sheetOf(seen.pad), index ?? seen.deals.length];
  const line = where(sheet.deals, Boolean)[place] ?? nextLine(seen.pad);
  const { playing, out } = lineup(seen, seatsFor(game, seen.players.length), place);
  const players = playersOf(seen, playing);
  const { fields, draft } = game.pad.useForm(players, seen.deals[place]);
  // Deleting an earlier deal would change who sat out the later ones.
  const deletable = index !== undefined && (!out.length || index === match.deals.length - 1);

  function replaceWith(own: Line) {
    const hasOtherPlayers = out.length && indexOfLine(sheetOf(match.pad), line) !== place;
    if (hasOtherPlayers) addClash(match.pad.id, { line, own, wasEmpty: false });
    else changePad(match.pad.id, sheet, withLine(sheet, line, own));
    close();
  }

  function send(event: Event) {
    event.preventDefault();
    if ("entry" in draft) replaceWith(draft.entry as Line);
  }

  const footer = (
    <>
      <p id={`${form}-state`} class="draft" role="status">
        {"entry" in draft && <b>{game.pad.summary(draft.entry, players.names)}</b>}
        {"missing" in draft && draft.missing}
        {"fault" in draft && <span class="fault">{draft.fault}</span>}
      </p>
      <button
        type="submit"
        form={form}
        class="primary"
        aria-disabled={!("entry" in draft)}
        aria-describedby={`${form}-state`}
      >
        {t.common.save}
      </button>
    </>
  );
  return (
    <Dialog persistent title={t.common.dealNumber(place + 1)} close={close} footer={footer}>
      <form id={form} class="pad-entry" noValidate onSubmit={send}>
        {fields}
      </form>
      {deletable && (
        <button type="button" class="danger" onClick={() => setDeleting(true)}>
          {t.pad.delete}
        </button>
      )}
      {deleting && (
        <ConfirmDialog
          question={t.pad.deleteQuestion(place + 1)}
          action={t.pad.delete}
          confirm={() => replaceWith(null)}
          close={() => setDeleting(false)}
        />
      )}
    </Dialog>
  );
}
