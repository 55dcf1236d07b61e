import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { describeEnding, notableRules } from "../../games/houseRules";
import { t } from "../../messages";
import { Names } from "../../messages/names";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
import { download } from "../../ui/download";
import { toast } from "../../ui/Toast";
import { ScoreSheet } from "../table/board/ScoreSheet";
import { csv } from "./csv";
import type { Pad, SavePad, ScoredPad } from "./pad";

interface Props extends ScoredPad {
  game: Game;
  savePad: SavePad;
}

/** Enter a new deal, or correct the one at `index`. */
function EntryDialog({ game, pad, savePad, ...props }: Props & { index?: number; close(): void }) {
  const { index, close } = props;
  // The entry was typed for the pad as it was then, whatever another tab has done since.
  const [seen, setSeen] = useState<Pad | null>(pad);
  const [deleting, setDeleting] = useState(false);
  const base = seen ?? pad;
  const place = index ?? base.deals.length;

  async function replaceWith(...entry: object[]) {
    const outcome = await savePad(
      { ...base, deals: base.deals.toSpliced(place, 1, ...entry) },
      base,
    );
    if (outcome === "saved") return close();
    if (outcome !== "conflict") return;
    if (index === undefined) return setSeen(null);
    toast(t.pad.changedElsewhere);
    close();
  }

  return (
    <Dialog persistent title={t.common.dealNumber(place + 1)} close={close}>
      {!seen && (
        <p class="note warning" role="alert">
          {t.pad.addedElsewhere(place + 1)}
        </p>
      )}
      <game.PadEntry
        key={base.players.length}
        names={new Names(base.players, null)}
        entry={base.deals[place]}
        submit={replaceWith}
      />
      {index !== undefined && (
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

export function Sheet({ newMatch, ...props }: Props & { newMatch(): void }) {
  const { game, pad, score } = props;
  const [editing, setEditing] = useState<{ index?: number } | null>(null);
  const names = new Names(pad.players, null);
  const deals = score.deals.filter((event) => event.type === "deal-ended");
  const [last, over] = [deals.at(-1), score.losers.length > 0];
  const rules = notableRules(game, pad.rules).map((rule) => rule.summary(rule.value));

  function exportSheet() {
    const head = [
      t.common.deal,
      ...pad.players.map(t.pad.penaltyColumn),
      ...pad.players.map((name) => t.pad.standingColumn(name, game.texts().standing)),
    ];
    const rows = deals.map((deal, index) => [index + 1, ...deal.penalties, ...deal.standing]);
    download(`${game.name}.csv`, "text/csv", csv([head, ...rows]));
  }

  return (
    <>
      <p class="lead">{rules.join(" · ")}</p>
      <section class="panel">
        <h2 aria-live="polite">
          {over
            ? t.results.lostMatchHeading(names.subject(score.losers))
            : game.describeNextDeal(score.leader, names)}
        </h2>
        {last && (
          <game.Result event={last} names={names} last={over} pad={{ rules: pad.rules, score }} />
        )}
        {over && <p class="arithmetic">{describeEnding(game, pad.rules, score.ended_by)}</p>}
        {pad.deals.length > deals.length && <p class="note">{t.pad.laterEntries}</p>}
        {!over && (
          <button type="button" class="primary" onClick={() => setEditing({})}>
            {t.pad.enter(deals.length + 1)}
          </button>
        )}
      </section>
      {last && (
        <section class="panel">
          <ScoreSheet
            game={game}
            names={names}
            opening={score.opening}
            deals={deals}
            edit={(index) => setEditing({ index })}
          />
          <p class="small">{t.pad.howToCorrect}</p>
        </section>
      )}
      <div class="buttons">
        <button type="button" onClick={exportSheet}>
          {t.pad.export}
        </button>
        <button type="button" onClick={newMatch}>
          {t.pad.newMatch}
        </button>
      </div>
      {editing && <EntryDialog {...props} index={editing.index} close={() => setEditing(null)} />}
    </>
  );
}
