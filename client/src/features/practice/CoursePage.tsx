// The course lists a game's principles. The player's own mistakes say which one comes next.
import { useMemo } from "preact/hooks";
import { GAMES } from "../../games";
import { principleTexts } from "../../games/coach/advice";
import type { Game } from "../../games/game";
import { GamePicture } from "../../games/parts/GamePicture";
import { t } from "../../messages";
import { get } from "../../net/api";
import { ensurePlayer } from "../../net/player";
import { useResource } from "../../net/resource";
import { load } from "../../net/storage";
import { Frame } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { coursePath } from "../../ui/paths";
import type { CourseStep, ProgressPage } from "../../wire";
import { PrincipleLesson } from "./PrincipleLesson";
import { texts } from "./texts";
import "./style.css";

function Step({ game, step }: { game: Game; step: CourseStep }) {
  const { solved, due, resting, new: unseen } = step.puzzles;
  const total = solved + due + resting + unseen;
  return (
    <li>
      <a href={coursePath(game.name, step.principle)}>
        <b>{principleTexts(game, step.principle)?.name}</b>
        <small>
          {step.mistakes > 0 && `${texts.mistakes(step.mistakes)} · `}
          {texts.solvedOf(solved, total)}
        </small>
        <i style={{ "--share": solved / total }} />
        <Icon name="right" />
      </a>
    </li>
  );
}

function Steps({ game, page: { course, puzzles } }: { game: Game; page: ProgressPage }) {
  const next = course.steps.find((each) => each.principle === course.next);
  return (
    <>
      {next && (
        <a class="button primary" href={coursePath(game.name, next.principle)}>
          {texts.nextUp(principleTexts(game, next.principle)?.name ?? "")}
          {next.mistakes > 0 && <small>{texts.costliest}</small>}
        </a>
      )}
      <a class="button" href={`#/practice/${game.name}`}>
        {puzzles.due ? texts.practiseDue(puzzles.due) : texts.practise}
      </a>
      <ul class="principles">
        {course.steps.map((step) => (
          <Step key={step.principle} game={game} step={step} />
        ))}
      </ul>
    </>
  );
}

function lastPlayedGame(): Game {
  return GAMES.find((each) => each.name === load("last-game")) ?? (GAMES[0] as Game);
}

function Course({ game }: { game: Game }) {
  const resource = useResource(
    () => ensurePlayer().then(() => get("practice/{game}/progress", { game: game.name })),
    [],
    { topic: "matches" },
  );
  return (
    <Frame narrow>
      <nav class="game-tabs" aria-label={texts.games}>
        {GAMES.map((each) => (
          <a class="button" href={coursePath(each.name)} aria-current={each === game && "page"}>
            {each.title}
          </a>
        ))}
      </nav>
      <section class="panel course">
        <GamePicture game={game} about={texts.aboutCourse}>
          <h1>{t.home.course}</h1>
        </GamePicture>
        <Loaded resource={resource}>{(page) => <Steps game={game} page={page} />}</Loaded>
        <a class="button" href={`#/learn/${game.name}`}>
          {texts.tutorial}
        </a>
      </section>
    </Frame>
  );
}

export function CoursePage({ wanted, principle }: { wanted?: Game; principle?: string }) {
  const game = useMemo(() => wanted ?? lastPlayedGame(), []);
  if (!principle || !principleTexts(game, principle)) return <Course game={game} />;
  return <PrincipleLesson key={principle} game={game} id={principle} />;
}
