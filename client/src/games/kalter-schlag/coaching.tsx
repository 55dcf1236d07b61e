// These are Kalter Schlag's words and pictures for hints, reviews and the score pad.
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import type { SchlagView } from "../../wire";
import { percent } from "../coach/reasons";
import type { Coaching } from "../game";
import { Card } from "./deck/Card";
import { cardName, spoken } from "./names";
import { pad } from "./pad";

const SUITS = {
  J: "JC JS JH JD".split(" "),
  ...Object.fromEntries(
    [..."CSHD"].map((suit) => [suit, [..."ATKQ987"].map((rank) => rank + suit)]),
  ),
};

const texts = () => t.kalterSchlag.coach;
const cardOf = (move: string) => move.slice(0, 2);
const doubles = (move: string) => move.endsWith("!");

function MemoryAid({ view, names }: { view: SchlagView; names: Names }) {
  return (
    <>
      <p>{texts().memory}</p>
      {Object.entries(SUITS).map(([suit, cards]) => {
        const unseen = cards.filter((card) => view.unseen.includes(card));
        const without = view.voids.flatMap((suits, seat) => (suits.includes(suit) ? [seat] : []));
        return (
          <figure key={suit} class="example memory">
            <div role="img" aria-label={texts().unseen(spoken(suit), unseen.map(cardName))}>
              {cards.map((card) => (
                <span key={card} class={unseen.includes(card) ? undefined : "gone"}>
                  <Card card={card} />
                </span>
              ))}
            </div>
            {without.length > 0 && (
              <figcaption>{texts().cannotFollow(names.subject(without))}</figcaption>
            )}
          </figure>
        );
      })}
    </>
  );
}

export const coaching: Coaching<SchlagView> = {
  MemoryAid,
  pad,
  moveParts: (move) => ({
    cards: [cardOf(move)],
    remark: doubles(move) ? texts().withCall : "",
  }),
  reasonValues: (values) => ({
    ...values,
    suit: spoken(String(values.suit)),
    card: values.card ? cardName(String(values.card)) : "",
  }),
  advise(move, _, other) {
    const [card, otherCard] = [cardOf(move), cardOf(other ?? move)];
    const call = doubles(move) || (other && doubles(other) ? false : undefined);
    // Where the calls differ, the other move's card would distract from that.
    const namesOther = card !== otherCard && doubles(move) === doubles(other ?? move);
    return texts().advice(cardName(card), namesOther ? cardName(otherCard) : "", call);
  },
  aboutPrinciple: (principle, move) =>
    principle === "short-lead" && move.startsWith("J") ? texts().jacksAreASuit : "",
  withMove: (move, _, best) =>
    best === `${move}!`
      ? texts().withoutCall
      : texts().withMove(cardName(cardOf(move)), doubles(move)),
  describeChance: (chance) => texts().chance(percent(chance)),
  describeWorth: (gain) => texts().worth(Math.round(gain)),
  describeRegret: (points) => texts().regret(Math.round(points)),
  describePenalty: (penalty) => texts().outcome(penalty),
};
