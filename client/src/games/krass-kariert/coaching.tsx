// Krass Kariert's words and pictures for hints, reviews and the score pad.
import { t } from "../../state/language";
import type { KariertView } from "../../wire";
import type { Coaching } from "../game";
import { cardName, Tile } from "./Card";
import { PadEntry } from "./PadEntry";

const FACES = "1 2 3 4 5 6 7 8 9 10 11 12 X S D".split(" ");

function Memory({ view }: { view: KariertView }) {
  const gone = view.history.flatMap((event) => (event.type === "cards-played" ? event.cards : []));
  const faces = gone.map((card) => card.replace(/^X.*/, "X"));
  return (
    <>
      <p>
        {t(
          "Played so far. There are four of each number, and two of each special card.",
          "Bisher gespielt. Jede Zahl gibt es viermal, jede Sonderkarte zweimal.",
        )}
      </p>
      <ul class="tally">
        {FACES.map((face) => (
          <li key={face}>
            <span role="img" aria-label={cardName(face)}>
              <Tile card={face} />
            </span>
            × {faces.filter((each) => each === face).length}
          </li>
        ))}
      </ul>
    </>
  );
}

const percent = (share: number) => Math.round(100 * Math.min(1, share));

export const coaching: Coaching<KariertView> = {
  Memory,
  PadEntry,
  moveParts(move) {
    const [, how = "", cards = "", position] = move.match(/^([R+]?)(.*)@(\d+)$/) ?? [];
    const place = t(`place ${position}`, `Platz ${position}`);
    const remarks = {
      R: `${t("reserve to", "Reserve an")} ${place}`,
      "+": `${t("to", "an")} ${place}`,
    };
    return {
      cards: cards.split("-"),
      remark: remarks[how as "R"] ?? `${t("from", "von")} ${place}`,
    };
  },
  worth: ({ penalty }) =>
    t(`${percent(penalty)}% to lose the deal`, `Runde zu ${percent(penalty)} % verloren`),
  prospectsLabel: () => t("Chance not to lose, in %", "Chance, nicht zu verlieren, in %"),
  prospect: ({ penalty }) => 100 - percent(penalty),
  regret: (cost) =>
    t(`cost about ${percent(cost)}% of a deal.`, `kostete etwa ${percent(cost)} % einer Runde.`),
  outcome: (lost) => (lost ? t("lost", "verloren") : t("safe", "nicht verloren")),
  nextDeal: (leader, names) => t(`${names.of(leader)} leads`, `${names.of(leader)} beginnt`),
};
