// Kalter Schlag's words and pictures for hints, reviews and the score pad.
import { capital, counted, listed, type Names, t } from "../../state/language";
import type { SchlagView } from "../../wire";
import type { Coaching } from "../game";
import { Card, cardName, suitName } from "./Card";
import { PadEntry } from "./PadEntry";

const SUITS = {
  J: "JC JS JH JD".split(" "),
  ...Object.fromEntries(
    [..."CSHD"].map((suit) => [suit, [..."ATKQ987"].map((rank) => rank + suit)]),
  ),
};

function Memory({ view, names }: { view: SchlagView; names: Names }) {
  return (
    <>
      <p>
        {t(
          "The other players hold these cards, apart from the faded ones.",
          "Diese Karten haben die anderen, bis auf die blassen.",
        )}
      </p>
      {Object.entries(SUITS).map(([suit, cards]) => {
        const out = cards.filter((card) => view.unseen.includes(card));
        const without = view.voids.flatMap((suits, seat) => (suits.includes(suit) ? [seat] : []));
        return (
          <figure key={suit} class="example memory">
            <div
              role="img"
              aria-label={`${capital(suitName(suit))}: ${listed(out.map(cardName)) || "–"}`}
            >
              {cards.map((card) => (
                <span key={card} class={out.includes(card) ? undefined : "gone"}>
                  <Card card={card} />
                </span>
              ))}
            </div>
            {without.length > 0 && (
              <figcaption>
                {t("Cannot follow", "Kann nicht bedienen")}: {names.list(without)}
              </figcaption>
            )}
          </figure>
        );
      })}
    </>
  );
}

export const coaching: Coaching<SchlagView> = {
  Memory,
  PadEntry,
  moveParts: (move) => ({
    cards: [move.slice(0, 2)],
    remark: move.endsWith("!") ? t("and double", "mit Ansage") : "",
  }),
  doIt: (move) =>
    move.endsWith("!")
      ? t("Play it, and double", "So spielen und verdoppeln")
      : t("Play it", "So spielen"),
  worth({ cost }) {
    if (!Math.round(cost)) return t("Level with the other players", "Gleichauf mit den Gegnern");
    const points = counted(Math.abs(Math.round(cost)), ["point", "points"], ["Punkt", "Punkte"]);
    return cost > 0
      ? t(`${points} behind the other players`, `${points} Rückstand auf die Gegner`)
      : t(`${points} ahead of the other players`, `${points} Vorsprung auf die Gegner`);
  },
  prospectsLabel: () => t("Expected points ahead of the others", "Erwarteter Vorsprung in Punkten"),
  prospect: ({ cost }) => Math.round(-cost),
  regret: (points) =>
    t(`cost about ${Math.round(points)} points.`, `kostete etwa ${Math.round(points)} Punkte.`),
  outcome: (penalty) => t(`${penalty} points`, `${penalty} Punkte`),
  nextDeal(leader, names) {
    const [dealer, first] = [
      names.of((leader + names.all.length - 1) % names.all.length),
      names.of(leader),
    ];
    return t(`${dealer} deals, ${first} leads`, `${dealer} gibt, ${first} spielt aus`);
  },
};
