import type { Game } from "../games/game";
import { yardstickOf, yardstickText } from "../learn/Findings";
import type { Told } from "../net/feed";
import { go, tablePath } from "../router";
import { t } from "../state/language";
import { keepToken, knownTable } from "../state/tables";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { matchVerdict } from "./Board";
import { ScoreSheet } from "./ScoreSheet";
import type { Sitting } from "./sitting";

interface Props {
  game: Game;
  sitting: Sitting;
  close(): void;
}

function ReviewLink({ sitting, deal }: { sitting: Sitting; deal?: number }) {
  if (!sitting.ownSeats.value.length) return null;
  return (
    <a class="button" href={`#/review/${sitting.id}/${deal ?? ""}`}>
      {t("Review", "Analyse")}
    </a>
  );
}

export function DealResult({ game, sitting, close, event }: Props & { event: Told }) {
  const names = sitting.names.value;
  const events = sitting.events.value;
  const deal = events.filter((each) => each.type === "deal-ended").indexOf(event as never) + 1;
  const yardstick = deal === 1 && yardstickOf(sitting.id);
  const last = events[events.indexOf(event) + 1]?.type === "match-ended";
  return (
    <Dialog
      stays
      title={game.verdict(event, names)}
      close={close}
      footer={
        <>
          {yardstick ? (
            <a class="button" href={yardstick.review}>
              {t("Back to the review", "Zurück zur Analyse")}
            </a>
          ) : (
            <ReviewLink sitting={sitting} deal={deal} />
          )}
          <button type="button" class="primary" data-focus onClick={close}>
            {last ? t("Final score", "Endstand") : t("Next deal", "Nächste Runde")}
          </button>
        </>
      }
    >
      <game.Result event={event} names={names} last={last} />
      {yardstick && <p class="note">{yardstickText(game, yardstick)}</p>}
    </Dialog>
  );
}

export async function rematch(sitting: Sitting) {
  const id = sitting.state.value?.rematch ?? (await sitting.wish("rematch"))?.rematch;
  if (!id) return;
  for (const token of knownTable(sitting.id).tokens) keepToken(id, token);
  go(tablePath(id));
}

export function RematchButton({ sitting }: { sitting: Sitting }) {
  const state = sitting.state.value;
  if (!state?.is_over || (state.seat === null && !state.rematch)) return null;
  return (
    <button type="button" class="primary" data-focus onClick={() => rematch(sitting)}>
      {state.rematch ? t("To the rematch", "Zur Revanche") : t("Rematch", "Revanche")}
    </button>
  );
}

/** The score sheet; at the end, with the verdict. */
export function MatchResult({ game, sitting, close }: Props) {
  const names = sitting.names.value;
  const events = sitting.events.value.slice(0, sitting.pacer.shown.value);
  const end = events.find((event) => event.type === "match-ended");
  const won = end && names.you !== null && !end.losers.includes(names.you);
  const opening = sitting.state.value?.opening ?? [];

  async function save() {
    const record = await sitting.record();
    const name = `${game.name}-${new Date().toLocaleDateString("sv")}.json`;
    if (record) download(name, "application/json", JSON.stringify(record, null, 1));
  }

  function title(): string {
    if (!end) return t("Score sheet", "Spielstand");
    return won ? t("You won!", "Gewonnen!") : matchVerdict(end.losers, names);
  }

  const deals = events.filter((event) => event.type === "deal-ended");
  const seated = sitting.ownSeats.value.length > 0;
  return (
    <Dialog
      stays={Boolean(end)}
      title={title()}
      close={close}
      footer={
        <>
          {seated && (
            <button type="button" onClick={save}>
              {t("Download", "Speichern")}
            </button>
          )}
          {deals.length > 0 && <ReviewLink sitting={sitting} />}
          {end && <RematchButton sitting={sitting} />}
        </>
      }
    >
      {won && <p>{matchVerdict(end.losers, names)}.</p>}
      <ScoreSheet game={game} names={names} opening={opening} deals={deals} />
    </Dialog>
  );
}
