// A principle's lesson has its sentence, a pictured example, its exception and its worth.
import { StillTable } from "../../games/board/StillTable";
import { principleTexts } from "../../games/coach/advice";
import { MovePair } from "../../games/coach/Move";
import type { Game, View } from "../../games/game";
import { OpenHands } from "../../games/parts/OpenHands";
import { levelName, t } from "../../messages";
import { Names } from "../../messages/names";
import { get } from "../../net/api";
import { useResource } from "../../net/resource";
import { Frame } from "../../ui/Frame";
import { Loaded } from "../../ui/Loaded";
import { coursePath } from "../../ui/paths";
import type { PrincipleLesson as Lesson } from "../../wire";
import { texts } from "./texts";

function Example({ game, lesson }: { game: Game; lesson: Lesson }) {
  const { events, best, other } = lesson;
  const view = lesson.view as View;
  const seat = view.seat ?? 0;
  const names = new Names(lesson.players.with(seat, t.common.you), seat);
  const moves = {
    best: { move: best, title: texts.follows },
    other: { move: other, title: texts.breaks },
  };
  return (
    <figure aria-label={texts.example}>
      <StillTable game={game} view={view} names={names} events={events} isDecision />
      <OpenHands
        {...{ game, names }}
        hands={names.all.map((_, each) => (each === seat ? view.hand : []))}
        shows={(each) => each === seat}
      />
      <MovePair game={game} hand={view.hand} moves={moves} />
      <figcaption>
        {game.describeTrick(view, names, lesson.guide)}{" "}
        <b>{game.advise(best, view.hand, other)}.</b>
      </figcaption>
    </figure>
  );
}

export function PrincipleLesson({ game, id }: { game: Game; id: string }) {
  const resource = useResource(
    () => get("practice/{game}/principles/{principle}", { game: game.name, principle: id }),
    [],
  );
  const principle = principleTexts(game, id);
  return (
    <Frame narrow>
      <section class="panel principle">
        <h1>{principle?.name}</h1>
        <p>{principle?.sentence}</p>
        <Loaded resource={resource}>{(lesson) => <Example game={game} lesson={lesson} />}</Loaded>
        <p>
          <b>{t.contrast.exception}</b> {principle?.exception}
        </p>
        {resource.value && (
          <p class="small">
            {game.texts().coach.aboutWorth}.{" "}
            {Object.entries(resource.value.worth).map(
              ([level, gain]) =>
                `${texts.against(levelName(level))}: ${game.describeWorth(gain)}. `,
            )}
          </p>
        )}
        <a class="button primary" href={`#/practice/${game.name}/${id}`}>
          {texts.toPuzzles}
        </a>
        <a class="button" href={coursePath(game.name)}>
          {texts.toCourse}
        </a>
      </section>
    </Frame>
  );
}
