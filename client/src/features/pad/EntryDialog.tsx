import { useId, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../messages";
import { useDelayedUpgrade } from "../../net/info";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
import { toast } from "../../ui/Toast";
import { MAX_DEALS, type Match, type Matches, playersOf, seatsFor } from "./matches";
import { lineup } from "./score";

interface Props {
  game: Game;
  match: Match;
  update: Matches["update"];
  /** This deal is to be corrected. Without one, a deal is added. */
  index?: number;
  close(): void;
}

export function EntryDialog({ game, match, update, index, close }: Props) {
  const form = useId();
  useDelayedUpgrade(true);
  // The entry was typed for the match as it was then, whatever another tab has done since.
  const [seen, setSeen] = useState<Match | null>(match);
  const [deleting, setDeleting] = useState(false);
  const base = seen ?? match;
  const place = index ?? base.deals.length;
  const { playing, out } = lineup(base, seatsFor(game, base.players.length), place);
  const players = playersOf(base, playing);
  const { fields, draft } = game.pad.useForm(players, base.deals[place]);
  // Deleting an earlier deal would change who sat out the later ones.
  const deletable = index !== undefined && (!out.length || index === base.deals.length - 1);

  function replaceWith(...entry: object[]) {
    if (place >= MAX_DEALS) return toast(t.pad.tooManyDeals(MAX_DEALS));
    if (update(base, { deals: base.deals.toSpliced(place, 1, ...entry) })) return close();
    // An entry can become the next deal only if the same people play that.
    const samePlayers = !out.length && String(base.players) === String(match.players);
    if (index === undefined && samePlayers) return setSeen(null);
    toast(t.pad.changedElsewhere);
    close();
  }

  function send(event: Event) {
    event.preventDefault();
    if ("entry" in draft) replaceWith(draft.entry);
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
      {!seen && (
        <p class="note warning" role="alert">
          {t.pad.addedElsewhere(place + 1)}
        </p>
      )}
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
          confirm={() => replaceWith()}
          close={() => setDeleting(false)}
        />
      )}
    </Dialog>
  );
}
