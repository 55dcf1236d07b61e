// These are Krass Kariert's words and pictures for hints, reviews and the score pad.
import { t } from "../../messages";
import type { KariertView } from "../../wire";
import { percent } from "../coach/reasons";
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

const named = (cards: string[]) => cards.map(cardName).join("-");
const isPlay = (move: string) => !/^[R+]/.test(move);
const indexOf = (move: string) => Number(move.split("@")[1]) - 1;

/** Name a gap by its neighbours, and by its number too if another gap has the same. */
function gapAt(hand: string[], index: number): string {
  const gap = (at: number) => between(hand[at - 1], hand[at]);
  const alike = hand.filter((_, at) => gap(at) === gap(index));
  return alike.length > 1 ? texts().nthPlace(gap(index), index + 1) : gap(index);
}

function playInWords(move: string, hand: string[]): string {
  const { cards, remark } = coaching.moveParts(move, hand);
  const announced = cards.filter((card) => card !== faceOf(card)).map(cardName);
  const words = [named(cards.map(faceOf)), announced.length && `(${announced.join(", ")})`, remark];
  return words.filter(Boolean).join(" ");
}

export const coaching: Coaching<KariertView> = {
  MemoryAid,
  pad,
  moveParts(move, hand) {
    const [, how = "", text = "", position] = move.match(/^([R+]?)(.*)@(\d+)$/) ?? [];
    const [cards, index] = [text.split("-"), Number(position) - 1];
    if (!how) return { cards, remark: whichOfSeveral(hand, index, cards.length) };
    const beside = [hand[index - 1], hand[index]];
    const gap = gapAt(hand, index);
    return { cards, beside, remark: how === "R" ? texts().reserveAt(gap) : gap };
  },
  reasonValues(values) {
    const plays = String(values.plays ?? "")
      .split(" ")
      .filter(Boolean);
    const card = values.card ? cardName(String(values.card)) : "";
    return {
      ...values,
      card,
      plays: plays.map((each) => named(each.split("-"))).join(", "),
      count: plays.length,
    };
  },
  advise(move, hand, other) {
    if (isPlay(move)) {
      const [own, instead] = [
        playInWords(move, hand),
        other && isPlay(other) ? playInWords(other, hand) : "",
      ];
      return texts().playAdvice(own, instead === own ? "" : instead);
    }
    const words = move.startsWith("R") ? texts().reserveAdvice : texts().placeAdvice;
    return words(named(coaching.moveParts(move, hand).cards), gapAt(hand, indexOf(move)));
  },
  withMove(move, hand) {
    const { cards, remark } = coaching.moveParts(move, hand);
    if (move.startsWith("+")) return remark;
    if (isPlay(move)) return texts().withCards(playInWords(move, hand));
    return `${texts().withReserve(named(cards))} ${gapAt(hand, indexOf(move))}`;
  },
  chosenCards: (move) => move.replace(/X\d+/g, "X"),
  describeChance: (chance) => texts().chanceToLose(percent(chance)),
  describeRegret: (_, risk, bestRisk) => texts().regret(percent(risk), percent(bestRisk)),
  // A chip that you lose is also one that the three others keep, and the gain counts both.
  describeWorth: (gain) => texts().worth((100 * gain * 3) / 4),
  describePenalty: (lost) => (lost ? t.krassKariert.result.lost : t.krassKariert.result.safe),
};
