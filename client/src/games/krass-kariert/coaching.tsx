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

function between(left?: string, right?: string): string {
  if (!left) return t("far left", "ganz links");
  if (!right) return t("far right", "ganz rechts");
  const [one, other] = [cardName(left), cardName(right)];
  return t(`between ${one} and ${other}`, `zwischen ${one} und ${other}`);
}

/** Nothing, unless the same cards lie elsewhere in the hand too. */
function whichOfSeveral(hand: string[], index: number, length: number): string {
  const run = (start: number) => hand.slice(start, start + length).join();
  const alike = hand.filter((_, start) => run(start) === run(index));
  return alike.length > 1 ? between(hand[index - 1], hand[index + length]) : "";
}

export const coaching: Coaching<KariertView> = {
  Memory,
  PadEntry,
  moveParts(move, hand) {
    const [, how = "", text = "", position] = move.match(/^([R+]?)(.*)@(\d+)$/) ?? [];
    const [cards, index] = [text.split("-"), Number(position) - 1];
    if (!how) return { cards, remark: whichOfSeveral(hand, index, cards.length) };
    const gap = between(hand[index - 1], hand[index]);
    return { cards, remark: how === "R" ? `Reserve: ${gap}` : gap };
  },
  doIt: (move) => (move.startsWith("R") ? t("Take it", "So nehmen") : t("Play it", "So spielen")),
  worth: ({ penalty }) =>
    t(`${percent(penalty)}% to lose the deal`, `Runde zu ${percent(penalty)} % verloren`),
  prospectsLabel: () => t("Chance not to lose, in %", "Chance, nicht zu verlieren, in %"),
  prospect: ({ penalty }) => 100 - percent(penalty),
  regret: (cost) =>
    t(`cost about ${percent(cost)}% of a deal.`, `kostete etwa ${percent(cost)} % einer Runde.`),
  outcome: (lost) => (lost ? t("lost", "verloren") : t("safe", "nicht verloren")),
  nextDeal: (leader, names) => t(`${names.of(leader)} leads`, `${names.of(leader)} beginnt`),
};
