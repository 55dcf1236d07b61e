// Lessons are played on the real board. The server has worked out what follows from each move.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../games/board/Board";
import { Pacer } from "../../games/board/pacer";
import type { Game, View } from "../../games/game";
import { GamePicture } from "../../games/parts/GamePicture";
import { DEFAULT_SEATS } from "../../games/setup/Options";
import { openTable } from "../../games/setup/openTable";
import { levelName, lookUp, screenTexts, t } from "../../messages";
import type { LessonTexts } from "../../messages/catalogue";
import type english from "../../messages/en/tutorial";
import { Names } from "../../messages/names";
import { get } from "../../net/api";
import { useResource } from "../../net/resource";
import { load, save } from "../../net/storage";
import { Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { IconButton, ToolButton } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { coursePath } from "../../ui/paths";
import { go, replacePath } from "../../ui/router";
import type { Answer, Lesson } from "../../wire";
import { DealOutcome } from "../table";
import { useWaitingTable, type WaitingTable } from "./waitingTable";
import "./Tutorial.css";

const LEARNER = 0;
const FIRST_OPPONENTS = "casual";
const tutorial = screenTexts<typeof english>((tag) => require(`../../messages/${tag}/tutorial.ts`));

interface Props {
  game: Game;
  lessons: Lesson[];
  /** This counts the lessons from 1. */
  number: number;
  waitingTable?: WaitingTable;
}

const progressKey = (game: Game) => `lesson/${game.name}`;

const textsOf = (game: Game, lesson: Lesson) =>
  lookUp<Record<string, LessonTexts>>(tutorial.byGame, game.name)?.[lesson.id] as LessonTexts;

function BackToTable({ waitingTable }: Pick<Props, "waitingTable">) {
  if (!waitingTable) return null;
  return (
    <a class={waitingTable.started ? "button primary" : "button"} href={waitingTable.path}>
      {waitingTable.started ? tutorial.matchBegun : tutorial.backToTable}
    </a>
  );
}

function LessonLinks(
  props: Pick<Props, "game" | "lessons"> & { number?: number; onClick?(): void },
) {
  const { game, lessons, number, onClick } = props;
  return (
    <>
      {lessons.map((lesson, index) => (
        <a
          class="button"
          href={`#/learn/${game.name}/${index + 1}`}
          aria-current={index + 1 === number}
          onClick={onClick}
        >
          {index + 1}. {textsOf(game, lesson).title}
        </a>
      ))}
    </>
  );
}

function Contents({ game, lessons, number, waitingTable }: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon="menu" label={tutorial.lessons} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={tutorial.lessons} close={close}>
          <div class="menu">
            <BackToTable waitingTable={waitingTable} />
            <LessonLinks game={game} lessons={lessons} number={number} onClick={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function LessonBoard({ lesson, ...props }: Props & { lesson: Lesson }) {
  const { game, lessons, number, waitingTable } = props;
  const pacer = useMemo(() => new Pacer((seat) => seat === LEARNER), []);
  const [answer, setAnswer] = useState<Answer>();
  const [attempt, setAttempt] = useState(0);
  const [solutionShown, setSolutionShown] = useState(false);
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => () => pacer.close(), [pacer]);
  const shown = answer?.events.slice(0, pacer.shown.value) ?? [];
  const done = answer?.good && shown.length === answer.events.length;
  const wrong = answer && !answer.good;
  const result = pacer.result.value?.event;
  const names = new Names(lesson.players.with(LEARNER, t.common.you), LEARNER);
  useEffect(() => void (done && !result && next.current?.focus()), [done, result]);
  // Looking at an earlier lesson again does not undo the later ones.
  useEffect(() => {
    const reached = number + Number(Boolean(answer?.good));
    save(progressKey(game), Math.max(reached, load<number>(progressKey(game)) ?? 1));
  }, [answer]);
  // The task comes back as soon as the learner tries again.
  useEffect(() => {
    if (!wrong) return;
    const forget = () => setAnswer(undefined);
    addEventListener("click", forget, true);
    return () => removeEventListener("click", forget, true);
  }, [wrong]);

  function move(text: string) {
    const found = lesson.answers.find((each) => each.move === text);
    setAnswer(found);
    if (found?.good) pacer.setEvents(found.events, "append");
    else setAttempt(attempt + 1);
  }

  function goOn() {
    // An address without a number means the saved lesson, so Back would not lead to this one.
    replacePath(`#/learn/${game.name}/${number}`);
    go(`#/learn/${game.name}/${number + 1}`);
  }

  const texts = textsOf(game, lesson);
  const correction = wrong && lookUp(texts.corrections, answer.correction ?? "");
  const banners = (
    <>
      <div class="called" role="alert">
        {waitingTable?.started && <BackToTable waitingTable={waitingTable} />}
      </div>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: This lets the keyboard scroll it.
        tabIndex={0}
        class={`banner lesson${wrong ? " wrong" : ""}${done ? " right" : ""}`}
        role="status"
      >
        <span class="lesson-progress">
          {lessons.map((_, index) => (
            <i class={index < number ? "reached" : undefined} />
          ))}
        </span>
        <b>
          {number}/{lessons.length} {texts.title}.
        </b>{" "}
        {done ? texts.praise : correction || texts.task}
      </div>
    </>
  );
  const solution = lesson.answers.find((each) => each.good)?.move;
  const dismiss = () => pacer.dismiss();
  return (
    <>
      <Board
        game={game}
        view={(shown.at(-1)?.after ?? lesson.view) as View}
        names={names}
        events={[...lesson.events, ...shown]}
        guide={answer?.good ? null : lesson.guide}
        attempt={attempt}
        move={move}
        menu={<Contents {...props} />}
        banners={banners}
        teaching
        hint={solutionShown && !answer?.good ? { move: solution, words: null } : undefined}
        tools={
          !answer?.good && (
            <ToolButton icon="bulb" label={t.hint.title} onClick={() => setSolutionShown(true)} />
          )
        }
        idle={
          done && (
            <button ref={next} type="button" class="primary" onClick={goOn}>
              {tutorial.next}
            </button>
          )
        }
      />
      {result && (
        <Dialog
          persistent
          title={game.resultHeading(result, names)}
          picture={{
            game: game.name,
            content: <DealOutcome game={game} event={result} names={names} />,
          }}
          close={dismiss}
          footer={
            <button type="button" class="primary" data-focus onClick={dismiss}>
              {t.common.ok}
            </button>
          }
        >
          <game.Result event={result} names={names} last={false} />
        </Dialog>
      )}
    </>
  );
}

/** A newcomer's first match is a quick one against easy bots, whatever else has been set up. */
function Finished({ game, lessons, waitingTable }: Omit<Props, "number">) {
  const rules = { deals: game.quickDeals };
  const table = { game: game.name, seats: DEFAULT_SEATS, rules, bots: FIRST_OPPONENTS };
  return (
    <Frame narrow>
      <section class="panel lessons-done">
        <GamePicture game={game} about={tutorial.aboutHints}>
          <h1>{tutorial.finished(game.title)}</h1>
        </GamePicture>
        <BackToTable waitingTable={waitingTable} />
        <button
          type="button"
          class={waitingTable ? undefined : "primary"}
          onClick={() => openTable(table, { start: true })}
        >
          {tutorial.firstMatch}
          <small>{tutorial.aboutFirstMatch(rules.deals, levelName(FIRST_OPPONENTS))}</small>
        </button>
        <a class="button" href={coursePath(game.name)}>
          {tutorial.toCourse}
        </a>
        <h2>{tutorial.lookAgain}</h2>
        <LessonLinks game={game} lessons={lessons} />
      </section>
    </Frame>
  );
}

export function Tutorial({ game, wanted }: { game: Game; wanted?: string }) {
  const resource = useResource(() => get("lessons/{game}", { game: game.name }), [game]);
  const waitingTable = useWaitingTable();
  const number = useMemo(
    () => Math.max(1, Number(wanted) || (load<number>(progressKey(game)) ?? 1)),
    [wanted],
  );
  return (
    <Loaded page resource={resource} loading={tutorial.dealing}>
      {(lessons) => {
        const lesson = lessons[number - 1];
        if (!lesson) return <Finished {...{ game, lessons, waitingTable }} />;
        const props = { game, lessons, number, waitingTable };
        return <LessonBoard key={number} {...props} lesson={lesson} />;
      }}
    </Loaded>
  );
}
