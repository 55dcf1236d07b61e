// A puzzle is played on the real board. Only the server knows its answer.
import { useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../games/board/Board";
import { Contrast } from "../../games/coach/Contrast";
import { ShowMe } from "../../games/coach/ShowMe";
import type { Game, View } from "../../games/game";
import { t } from "../../messages";
import { Names } from "../../messages/names";
import { get, post } from "../../net/api";
import { ensurePlayer } from "../../net/player";
import { useResource } from "../../net/resource";
import { perform } from "../../ui/actions";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Frame";
import { Icon, ToolButton } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { playSound } from "../../ui/sounds";
import type { PuzzlePosition, PuzzleResult } from "../../wire";
import { texts, themeName } from "./texts";
import "./style.css";

/** A try may have to wait for the compiler, or behind other players' hints. */
const TIMEOUT = 90_000;

interface Props {
  game: Game;
  puzzle: PuzzlePosition;
  /** The player has asked for puzzles of this theme. */
  theme?: string;
  next(): void;
}

type Answered = PuzzleResult & { move: string };

function whenAgain(seconds: number | null): string {
  if (seconds === null) return texts.solved;
  const days = Math.ceil(seconds / 86_400);
  return seconds < 3600 ? texts.backSoon : texts.backIn(days);
}

function Explanation(props: Props & { names: Names; answered: Answered; close(): void }) {
  const { game, puzzle, names, answered, next, close } = props;
  const { best, reasons, example } = answered.solution;
  const moves = {
    other: { move: answered.move, title: texts.yourMove },
    best: { move: best, title: texts.better },
  };
  const pair = { game, hand: puzzle.view.hand, moves };
  const footer = (
    <>
      {example && <ShowMe {...pair} example={example} names={names} seat={names.you ?? 0} />}
      <button type="button" class="primary" data-focus onClick={next}>
        {texts.next}
      </button>
    </>
  );
  return (
    <Dialog title={themeName(game, answered.theme)} close={close} footer={footer}>
      <Contrast {...pair} reasons={reasons} />
      <p class="small">{whenAgain(answered.seconds)}</p>
    </Dialog>
  );
}

function PuzzleBoard(props: Props) {
  const { game, puzzle, theme, next } = props;
  const view = puzzle.view as View;
  const names = new Names(puzzle.players.with(view.seat ?? 0, t.common.you), view.seat);
  const busy = useSignal(false);
  const [answered, setAnswered] = useState<Answered>();
  const [dialog, setDialog] = useState<"why" | "memory" | null>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  const right = answered?.solution.right;
  useEffect(() => void (right && nextButton.current?.focus()), [right]);

  async function tryMove(move: string) {
    if (busy.value) return;
    busy.value = true;
    const input = { game: game.name, puzzle: puzzle.id, move };
    const result = await perform("puzzle", () =>
      post("practice/{game}/tries", input, { timeout: TIMEOUT }),
    );
    busy.value = false;
    if (!result) return;
    playSound(result.solution.right ? "out" : "score");
    setAnswered({ ...result, move });
    setDialog(result.solution.right ? null : "why");
  }

  const banner = (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: This lets the keyboard scroll it.
      tabIndex={0}
      class={`banner lesson puzzle${answered ? (right ? " right" : " wrong") : ""}`}
      role="status"
    >
      {answered ? (
        <>
          <b>{right ? texts.right : texts.wrong}</b> {whenAgain(answered.seconds)}
        </>
      ) : (
        <>
          <b>{theme ? themeName(game, theme) : texts.puzzle}.</b>{" "}
          {puzzle.own ? texts.ownTask : texts.task} {game.describeTrick(view, names, puzzle.guide)}
        </>
      )}
    </div>
  );
  const afterwards = answered && (
    <>
      {!right && (
        <button type="button" onClick={() => setDialog("why")}>
          {texts.why}
        </button>
      )}
      <button ref={nextButton} type="button" class="primary" onClick={next}>
        {texts.next}
      </button>
    </>
  );
  const close = () => setDialog(null);
  return (
    <>
      <Board
        game={game}
        view={view}
        names={names}
        events={puzzle.events}
        guide={answered ? null : puzzle.guide}
        busy={busy}
        move={tryMove}
        teaching
        banners={banner}
        idle={afterwards}
        tools={
          <ToolButton
            short={t.table.tools.memory}
            icon="eye"
            label={t.hint.memoryAid}
            onClick={() => setDialog("memory")}
          />
        }
        menu={
          <a class="round" href={`#/progress/${game.name}`} aria-label={texts.progress}>
            <Icon name="chart" />
          </a>
        }
      />
      {dialog === "why" && answered && (
        <Explanation {...props} names={names} answered={answered} close={close} />
      )}
      {dialog === "memory" && (
        <Dialog title={t.hint.memoryAid} close={close}>
          <game.MemoryAid view={view} names={names} />
        </Dialog>
      )}
    </>
  );
}

export function PuzzlePage({ game, theme }: { game: Game; theme?: string }) {
  const [round, setRound] = useState(0);
  const resource = useResource(
    () => ensurePlayer().then(() => get("practice/{game}/puzzle", { game: game.name, theme })),
    [round],
  );
  return (
    <Loaded page resource={resource}>
      {({ puzzle, counts }) =>
        puzzle ? (
          <PuzzleBoard
            key={round}
            game={game}
            puzzle={puzzle}
            theme={theme}
            next={() => setRound(round + 1)}
          />
        ) : (
          <Notice text={texts.noneLeft}>
            {counts.resting > 0 && <p>{texts.resting(counts.resting)}</p>}
            <a class="button primary" href={`#/progress/${game.name}`}>
              {texts.progress}
            </a>
          </Notice>
        )
      }
    </Loaded>
  );
}
