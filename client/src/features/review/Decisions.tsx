// Each decision has a marker, whose bar shows what it cost. A tap takes the replay there.
import type { Game } from "../../games/game";
import { Icon } from "../../ui/Icon";
import type { Verdict } from "../../wire";
import { texts } from "./texts";

export function gradeOf({ mistake, move, best }: Verdict) {
  return mistake ? "mistake" : move === best ? "best" : "fine";
}

interface Props {
  game: Game;
  decisions: Verdict[];
  shown?: Verdict;
  show(decision: Verdict): void;
}

export function Decisions({ game, decisions, shown, show }: Props) {
  const mistakes = decisions.filter((each) => each.mistake);
  // Without a mistake there is nothing to scale by, and noise would look like one.
  const worst = Math.max(0, ...mistakes.map((each) => each.regret)) || Infinity;
  return (
    <>
      <h2 aria-live="polite">
        {texts.mistakes(mistakes.length)} <small>{texts.decisions(decisions.length)}</small>
      </h2>
      <ol class="markers">
        {decisions.map((each, index) => {
          const grade = gradeOf(each);
          const { cards } = game.moveParts(each.move, []);
          return (
            <li key={each.number}>
              <button
                type="button"
                class={`grade-${grade}`}
                aria-label={`${index + 1}. ${cards.map(game.cardName).join("-")}: ${texts.grades[grade]}`}
                aria-current={each === shown}
                onClick={() => show(each)}
              >
                <i style={{ "--cost": Math.min(1, each.regret / worst) }} />
                <b>{grade === "best" ? <Icon name="tick" /> : grade === "fine" ? "≈" : "!"}</b>
                <span class="play">
                  {cards.map((card) => (
                    <game.Card card={card} />
                  ))}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
