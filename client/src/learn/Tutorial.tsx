// Lessons on the real board. The server has checked each move, and says what follows from it.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game, View } from "../games/game";
import { get } from "../net/api";
import type { Told } from "../net/feed";
import { openTable } from "../net/opening";
import { attempt } from "../net/problems";
import { Notice } from "../pages/Notice";
import { go } from "../router";
import { Names, t } from "../state/language";
import { load, save } from "../state/storage";
import { Board } from "../table/Board";
import { Pacer } from "../table/pacer";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import type { Answer, Lesson } from "../wire";
import { type Invitation, useInvitation } from "./invitation";
import { said } from "./Moves";

const LEARNER = 0;

interface Props {
  game: Game;
  lessons: Lesson[];
  number: number;
  invitation?: Invitation;
}

function WayBack({ invitation }: Pick<Props, "invitation">) {
  if (!invitation) return null;
  return (
    <a class={invitation.started ? "button primary" : "button"} href={invitation.path}>
      {invitation.started
        ? t("The match has begun: to your table", "Die Partie läuft: zu deinem Tisch")
        : t("Back to your table", "Zurück zu deinem Tisch")}
    </a>
  );
}

function Contents({ game, lessons, number, invitation, close }: Props & { close(): void }) {
  return (
    <Dialog title={t("Lessons", "Lektionen")} close={close}>
      <div class="menu">
        <WayBack invitation={invitation} />
        {lessons.map((lesson, index) => (
          <a
            class="button"
            href={`#/learn/${game.name}/${index + 1}`}
            aria-current={index + 1 === number}
          >
            {index + 1}. {said(lesson.title)}
          </a>
        ))}
      </div>
    </Dialog>
  );
}

function OneLesson({ game, lessons, number, invitation, lesson }: Props & { lesson: Lesson }) {
  const pacer = useMemo(() => new Pacer((seat) => seat === LEARNER), []);
  const [answer, setAnswer] = useState<Answer>();
  const [tries, setTries] = useState(0);
  const [contents, showContents] = useState(false);
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => () => pacer.close(), [pacer]);
  const shown: Told[] = answer?.events.slice(0, pacer.shown.value) ?? [];
  const done = answer?.good && shown.length === answer.events.length;
  const result = pacer.result.value;
  const names = new Names(lesson.players.with(LEARNER, t("You", "Du")), LEARNER);
  useEffect(() => void (done && !result && next.current?.focus()), [done, result]);

  function move(text: string) {
    const found = lesson.answers.find((each) => each.move === text);
    setAnswer(found);
    if (found?.good) pacer.follow(found.events, "more");
    else setTries(tries + 1);
  }

  function goOn() {
    save(`lesson/${game.name}`, number + 1);
    go(`#/learn/${game.name}/${number + 1}`);
  }

  const wrong = answer && !answer.good;
  // The task comes back as soon as the learner tries again.
  useEffect(() => {
    if (!wrong) return;
    const forget = () => setAnswer(undefined);
    addEventListener("click", forget, true);
    return () => removeEventListener("click", forget, true);
  }, [wrong]);
  return (
    <>
      <Board
        game={game}
        view={(shown.at(-1)?.after ?? lesson.view) as View}
        names={names}
        events={[...lesson.events, ...shown]}
        guide={answer?.good ? null : lesson.guide}
        attempt={tries}
        move={move}
        menu={
          <IconButton
            icon="menu"
            label={t("Lessons", "Lektionen")}
            onClick={() => showContents(true)}
          />
        }
        banners={
          <>
            <div class="called" role="alert">
              {invitation?.started && <WayBack invitation={invitation} />}
            </div>
            <div
              class={`banner lesson${wrong ? " wrong" : ""}${done ? " right" : ""}`}
              role="status"
            >
              <b>
                {number}/{lessons.length} {said(lesson.title)}.
              </b>{" "}
              {said(answer && (wrong || done) ? answer.say : lesson.ask)}
            </div>
          </>
        }
        idle={
          done && (
            <button ref={next} type="button" class="primary" onClick={goOn}>
              {t("Next", "Weiter")}
            </button>
          )
        }
      />
      {contents && (
        <Contents
          game={game}
          lessons={lessons}
          number={number}
          invitation={invitation}
          close={() => showContents(false)}
        />
      )}
      {result && (
        <Dialog
          stays
          title={game.verdict(result, names)}
          close={() => pacer.dismiss()}
          footer={
            <button type="button" class="primary" data-focus onClick={() => pacer.dismiss()}>
              OK
            </button>
          }
        >
          <game.Result event={result} names={names} last={false} />
        </Dialog>
      )}
    </>
  );
}

function Finished({ game, invitation }: Pick<Props, "game" | "invitation">) {
  useEffect(() => save(`lesson/${game.name}`, undefined), [game]);
  const rules = { [game.rule]: game.lengths[0].value };
  return (
    <Notice text={t(`Now you know ${game.title}.`, `Jetzt kannst du ${game.title}.`)}>
      <p>
        {t(
          "In a match against bots, the light bulb gives you a hint whenever you like.",
          "In einer Partie gegen Bots gibt dir die Glühbirne jederzeit einen Tipp.",
        )}
      </p>
      <button
        type="button"
        class="primary"
        onClick={() => openTable({ game: game.name, seats: 4, rules }, "start")}
      >
        {t("Play against bots", "Gegen Bots spielen")}
      </button>
      <WayBack invitation={invitation} />
    </Notice>
  );
}

export function Tutorial({ game, wanted }: { game: Game; wanted?: string }) {
  const [lessons, setLessons] = useState<Lesson[]>();
  const invitation = useInvitation();
  useEffect(() => {
    void attempt(() => get<Lesson[]>(`lessons/${game.name}`)).then(setLessons);
  }, [game]);
  if (!lessons) return <Notice text={t("Dealing …", "Es wird gegeben …")} />;
  const number = Math.max(1, Number(wanted) || (load<number>(`lesson/${game.name}`) ?? 1));
  const lesson = lessons[number - 1];
  if (!lesson) return <Finished game={game} invitation={invitation} />;
  return (
    <OneLesson
      key={number}
      game={game}
      lessons={lessons}
      number={number}
      invitation={invitation}
      lesson={lesson}
    />
  );
}
