// The player says which number an X stands for. The guide lists one choice for each combination.
import { t } from "../../messages";
import type { KariertSpan } from "../../wire";

type Choice = KariertSpan["choices"][number];

interface Props {
  choices: Choice[];
  chosen: Choice;
  choose(choice: Choice): void;
}

/** Two X alone make any pair and any straight, which are too many to offer at once. */
export const needsKind = (choices: Choice[]) => choices.length > 12;

function numbersOf({ cards }: Choice): number[] {
  const numbers = cards.filter((card) => card.startsWith("X")).map((card) => Number(card.slice(1)));
  return numbers.toSorted((one, other) => one - other);
}

function byNumbers(one: Choice, other: Choice): number {
  const [[a = 0, b = 0], [c = 0, d = 0]] = [numbersOf(one), numbersOf(other)];
  return a - c || b - d;
}

export function XNumbers({ choices, chosen, choose }: Props) {
  const oneKind = needsKind(choices);
  const shown = choices.filter(
    (each) => !oneKind || each.combination.kind === chosen.combination.kind,
  );
  return (
    <fieldset class="numbers">
      <legend>X =</legend>
      {shown.toSorted(byNumbers).map((each) => (
        <button
          type="button"
          key={each.move}
          aria-pressed={each === chosen}
          onClick={() => choose(each)}
        >
          {[...new Set(numbersOf(each))].join("·")}
        </button>
      ))}
    </fieldset>
  );
}

/** Each button chooses the strongest combination of its kind. */
export function XKinds({ choices, chosen, choose }: Props) {
  const strongest = choices.filter(
    (each, index) => each.combination.kind !== choices[index - 1]?.combination.kind,
  );
  return (
    <>
      {strongest.map((each) => (
        <button
          type="button"
          class="kind"
          key={each.move}
          aria-pressed={each.combination.kind === chosen.combination.kind}
          onClick={() => choose(each)}
        >
          {each.combination.kind === "pair" ? t.krassKariert.xPair : t.krassKariert.xStraight}
        </button>
      ))}
    </>
  );
}
