// A finding is what the review says of the decision at which the replay stands.

import { useState } from "preact/hooks";
import { Advice, Why } from "../../games/coach/Explanation";
import { MovePair } from "../../games/coach/Move";
import type { Game, View } from "../../games/game";
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { IconButton } from "../../ui/Icon";
import type { Verdict } from "../../wire";
import { gradeOf } from "./Decisions";
import { texts } from "./texts";

interface Props {
  game: Game;
  names: Names;
  view: View;
  verdict: Verdict;
  mistakes: Verdict[];
  show(mistake: Verdict): void;
  /** This is missing while others can still play these cards. */
  tryAgain?(): void;
}

export function Finding({ game, names, view, verdict, mistakes, show, tryAgain }: Props) {
  const { move, best, example } = verdict;
  const [asksWhy, setAsksWhy] = useState(false);
  const grade = gradeOf(verdict);
  const moves = {
    other: { move, title: texts.played },
    best: { move: best, title: verdict.mistake ? texts.better : texts.hinted },
  };
  const pair = { game, hand: view.hand, moves };
  if (grade !== "mistake") {
    return (
      <>
        <h2>{texts.grades[grade]}</h2>
        <p>{texts.aboutGrades[grade]}</p>
        {grade === "fine" && <MovePair {...pair} />}
      </>
    );
  }
  const index = mistakes.indexOf(verdict);
  const turnTo = (step: number) => show(mistakes.at((index + step) % mistakes.length) ?? verdict);
  const advice = { game, hand: view.hand, explained: { ...verdict, other: move } };
  const several = mistakes.length > 1;
  return (
    <>
      <header>
        {several && (
          <IconButton icon="left" label={texts.previousMistake} onClick={() => turnTo(-1)} />
        )}
        <hgroup aria-live="polite">
          <h2>
            {texts.grades.mistake}{" "}
            {several && <small>{texts.mistakeOf(index + 1, mistakes.length)}</small>}
          </h2>
          <p>{game.describeRegret(verdict.regret, verdict.penalty, verdict.best_penalty)}</p>
        </hgroup>
        {several && <IconButton icon="right" label={texts.nextMistake} onClick={() => turnTo(1)} />}
      </header>
      <p>
        <Advice {...advice} />
      </p>
      <MovePair {...pair} />
      <div class="buttons">
        <button type="button" onClick={() => setAsksWhy(true)}>
          {t.contrast.why}
        </button>
        {tryAgain && (
          <button type="button" class="primary" onClick={tryAgain}>
            {texts.tryAgain}
          </button>
        )}
      </div>
      {asksWhy && (
        <Why
          {...{ ...advice, example, names }}
          titles={{ best: texts.better, other: texts.played }}
          seat={view.seat ?? 0}
          close={() => setAsksWhy(false)}
        />
      )}
    </>
  );
}
