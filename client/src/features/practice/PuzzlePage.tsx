// A puzzle is played on the real board. Only the server knows its answer.
import { useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../games/board/Board";
import { principleTexts } from "../../games/coach/advice";
import { Advice, Why } from "../../games/coach/Explanation";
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
import { coursePath } from "../../ui/paths";
import { playSound } from "../../ui/sounds";
import type { PuzzlePosition, PuzzleResult } from "../../wire";
import { texts } from "./texts";
import "./style.css";

/** A try may have to wait for the compiler, or behind other players' hints. */
const TIMEOUT = 90_000;

interface Props {
  game: Game;
  puzzle: PuzzlePosition;
  /** The player has asked for the puzzles of this principle. */
  principle?: string;
  next(): void;
}

type Answered = PuzzleResult & { move: string };

function whenAgain(seconds: number | null): string {
  if (seconds === null) return texts.solved;
  const days = Math.ceil(seconds / 86_400);
  return seconds < 3600 ? texts.backSoon : texts.backIn(days);
}

const explained = ({ solution, move }: Answered) => ({ ...solution, other: move });

function PuzzleBoard(props: Props) {
  const { game, puzzle, principle, next } = props;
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
          <b>{right ? texts.right : texts.wrong}</b>{" "}
          {right ? (
            principleTexts(game, answered.theme)?.sentence
          ) : (
            <Advice game={game} hand={view.hand} explained={explained(answered)} />
          )}{" "}
          {whenAgain(answered.seconds)}
        </>
      ) : (
        <>
          <b>{principleTexts(game, principle)?.name ?? texts.puzzle}.</b>{" "}
          {puzzle.own ? texts.ownTask : texts.task} {game.describeTrick(view, names, puzzle.guide)}
        </>
      )}
    </div>
  );
  const afterwards = answered && (
    <>
      {!right && (
        <button type="button" onClick={() => setDialog("why")}>
          {t.contrast.why}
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
          <a class="round" href={coursePath(game.name)} aria-label={texts.toCourse}>
            <Icon name="learn" />
          </a>
        }
      />
      {dialog === "why" && answered && (
        <Why
          {...{ game, names, close }}
          hand={view.hand}
          explained={explained(answered)}
          titles={{ best: texts.better, other: texts.yourMove }}
          example={answered.solution.example}
          seat={view.seat ?? 0}
        />
      )}
      {dialog === "memory" && (
        <Dialog title={t.hint.memoryAid} close={close}>
          <game.MemoryAid view={view} names={names} />
        </Dialog>
      )}
    </>
  );
}

export function PuzzlePage({ game, principle }: { game: Game; principle?: string }) {
  const [round, setRound] = useState(0);
  const resource = useResource(
    () =>
      ensurePlayer().then(() =>
        get("practice/{game}/puzzle", { game: game.name, theme: principle }),
      ),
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
            principle={principle}
            next={() => setRound(round + 1)}
          />
        ) : (
          <Notice text={texts.noneLeft}>
            {counts.resting > 0 && <p>{texts.resting(counts.resting)}</p>}
            <a class="button primary" href={coursePath(game.name)}>
              {texts.toCourse}
            </a>
          </Notice>
        )
      }
    </Loaded>
  );
}
