// These are Krass Kariert's words and pictures for hints, reviews and the score pad.
import { t } from "../../messages";
import type { KariertView } from "../../wire";
import type { Coaching } from "../game";
import { cardName, Tile } from "./Card";
import { pad } from "./pad";

const FACES = "1 2 3 4 5 6 7 8 9 10 11 12 X S D".split(" ");

const texts = () => t.krassKariert.coach;
const faceOf = (card: string) => card.replace(/^X.*/, "X");

function MemoryAid({ view }: { view: KariertView }) {
  const gone = view.history.flatMap((event) => (event.type === "cards-played" ? event.cards : []));
  const faces = gone.map(faceOf);
  return (
    <>
      <p>{texts().memory}</p>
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
  if (!left) return texts().farLeft;
  if (!right) return texts().farRight;
  return texts().between(cardName(left), cardName(right));
}

/** Say where the cards lie, but only if the same ones lie elsewhere in the hand too. */
function whichOfSeveral(hand: string[], index: number, length: number): string {
  const run = (start: number) => hand.slice(start, start + length).join();
  const alike = hand.filter((_, start) => run(start) === run(index));
  return alike.length > 1 ? between(hand[index - 1], hand[index + length]) : "";
}

export const coaching: Coaching<KariertView> = {
  MemoryAid,
  pad,
  moveParts(move, hand) {
    const [, how = "", text = "", position] = move.match(/^([R+]?)(.*)@(\d+)$/) ?? [];
    const [cards, index] = [text.split("-"), Number(position) - 1];
    if (!how) return { cards, remark: whichOfSeveral(hand, index, cards.length) };
    const beside = [hand[index - 1], hand[index]];
    const gap = between(...beside);
    return { cards, beside, remark: how === "R" ? texts().reserveAt(gap) : gap };
  },
  reasonValues: (values) => ({ ...values, card: values.card ? cardName(String(values.card)) : "" }),
  advise(move, hand) {
    const { cards, remark, beside } = coaching.moveParts(move, hand);
    const names = cards.map((card) => cardName(faceOf(card))).join("-");
    const announced = cards.filter((card) => card !== faceOf(card)).map(cardName);
    const which = `${announced.length ? `(${announced.join(", ")})` : ""} ${remark}`.trim();
    if (!beside) return texts().playAdvice(names, which);
    return texts()[move.startsWith("R") ? "reserveAdvice" : "placeAdvice"](
      names,
      between(...beside),
    );
  },
  withMove(move, hand) {
    const { cards, remark } = coaching.moveParts(move, hand);
    const names = cards.map(cardName).join("-");
    if (move.startsWith("+")) return remark;
    if (!move.startsWith("R")) return `${texts().withCards(names)} ${remark}`.trim();
    const index = Number(move.split("@")[1]) - 1;
    return `${texts().withReserve(names)} ${between(hand[index - 1], hand[index])}`;
  },
  chosenCards: (move) => move.replace(/X\d+/g, "X"),
  describeChance: (chance) => texts().chanceToLose(percent(chance)),
  describeRegret: (_, risk, bestRisk) => texts().regret(percent(risk), percent(bestRisk)),
  // A chip that you lose is also one that the three others keep, and the gain counts both.
  describeWorth: (gain) => texts().worth((100 * gain * 3) / 4),
  describePenalty: (lost) => (lost ? t.krassKariert.result.lost : t.krassKariert.result.safe),
};
