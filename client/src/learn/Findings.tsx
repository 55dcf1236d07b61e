// What the review says of one seat's deal.
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../games/game";
import { pause, post } from "../net/api";
import { openTable } from "../net/opening";
import { attempt } from "../net/problems";
import { counted, type Names, t } from "../state/language";
import { load, save } from "../state/storage";
import { Chart } from "../ui/Chart";
import type { Replay, ReviewProgress, Verdict } from "../wire";
import { Instead, said } from "./Moves";

const MOST_MISTAKES = 3;

/** For a table that plays a deal again: what it is measured against. */
export interface Yardstick {
  before: number;
  expert: number;
  /** The way back. */
  review?: string;
}

interface Props {
  game: Game;
  replay: Replay;
  seat: number;
  penalty: number;
  names: Names;
  show(mistake: Verdict): void;
}

function useReview(record: object, seat: number): ReviewProgress | undefined {
  const [state, setState] = useState<ReviewProgress | undefined>({ progress: 0, review: null });
  useEffect(() => {
    let wanted = true;
    void (async () => {
      for (;;) {
        const news = await attempt(() =>
          post<ReviewProgress>("reviews", { record, deal: 1, seat }),
        );
        if (wanted) setState(news);
        if (!news || news.review) return;
        await pause(500);
        if (!wanted) return;
      }
    })();
    return () => {
      wanted = false;
    };
  }, [record, seat]);
  return state;
}

export function Findings({ game, replay, seat, penalty, names, show }: Props) {
  const state = useReview(replay.record, seat);
  if (!state) return <p>{t("There is no review just now.", "Gerade gibt es keine Analyse.")}</p>;
  const { review } = state;
  if (!review) {
    return (
      <label class="working">
        {t("The expert is going through this deal …", "Der Meister geht diese Runde durch …")}
        <progress value={state.progress} />
      </label>
    );
  }
  const mistakes = review.decisions.filter((each) => each.mistake);
  const worst = mistakes
    .toSorted((one, other) => other.regret - one.regret)
    .slice(0, MOST_MISTAKES);
  const count = counted(mistakes.length, ["mistake", "mistakes"], ["Fehler", "Fehler"]);

  const viewAt = (decision: Verdict) => replay.frames[decision.number - 1]?.view;

  function situation(decision: Verdict): string {
    const view = viewAt(decision);
    if (!view) return "";
    const before = replay.frames.slice(0, decision.number).flatMap((frame) => frame.events);
    const trick = before.filter((event) => event.type === "trick-won").length + 1;
    return `${t("Trick", "Stich")} ${trick}. ${game.demand(view, names, null)}`;
  }

  async function playFrom(step: number) {
    const yardstick = { before: penalty, expert: review?.experts_penalty, review: location.hash };
    const [deal] = replay.record.deals as object[];
    const record = { ...replay.record, deals: [{ ...deal, moves: replay.moves.slice(0, step) }] };
    const seats = replay.frames[0]?.hands.length ?? 0;
    const id = await openTable({ game: game.name, seats, seat, record, bots: "strong" }, "start");
    if (id) save(`yardstick/${id}`, yardstick);
  }

  return (
    <>
      <h2 aria-live="polite">
        {mistakes.length ? count : t("No clear mistake", "Kein klarer Fehler")}{" "}
        <small>
          {t("in", "in")}{" "}
          {counted(
            review.decisions.length,
            ["decision", "decisions"],
            ["Entscheidung", "Entscheidungen"],
          )}
        </small>
      </h2>
      {review.decisions.length > 1 && (
        <Chart
          label={game.prospectsLabel()}
          lines={[
            {
              name: t("after each decision", "nach jeder Entscheidung"),
              values: review.decisions.map(game.prospect),
            },
          ]}
          marks={review.decisions.flatMap((each, index) => (each.mistake ? [index] : []))}
        />
      )}
      <ol class="mistakes">
        {worst.map((each) => (
          <li key={each.number}>
            <p class="small">{situation(each)}</p>
            <Instead game={game} mistake={each} hand={viewAt(each)?.hand ?? []} />
            <p>{each.reasons.map(said).join(" ")}</p>
            <div class="buttons">
              <button type="button" onClick={() => show(each)}>
                {t("Show", "Zeigen")}
              </button>
              <button type="button" class="primary" onClick={() => playFrom(each.number - 1)}>
                {t("Try again", "Neu versuchen")}
              </button>
            </div>
          </li>
        ))}
      </ol>
      <p>{yardstickText(game, { before: penalty, expert: review.experts_penalty })}</p>
      <button type="button" onClick={() => playFrom(0)}>
        {t("Play the same cards again", "Dieselben Karten noch einmal")}
      </button>
      <p class="small">
        {t(
          "Each decision is judged by what could be known then, against strong players. A difference within the noise is not a mistake.",
          "Jede Entscheidung wird nach dem beurteilt, was man da wissen konnte, gegen starke Gegner. Was im Rauschen liegt, zählt nicht als Fehler.",
        )}
      </p>
    </>
  );
}

export function yardstickText(game: Game, { before, expert }: Yardstick): string {
  return t(
    `In the real deal: ${game.outcome(before)}. The expert with these cards, among strong bots: ${game.outcome(expert)}.`,
    `In der echten Runde: ${game.outcome(before)}. Der Meister mit diesen Karten, unter starken Bots: ${game.outcome(expert)}.`,
  );
}

/** Only a table for practice has one. */
export function yardstickOf(table: string): Yardstick | undefined {
  return load<Yardstick>(`yardstick/${table}`);
}
