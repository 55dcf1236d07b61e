import { useMemo } from "preact/hooks";
import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import { GamePicture } from "../../games/parts/GamePicture";
import { levelName } from "../../messages";
import { get } from "../../net/api";
import { ensurePlayer } from "../../net/player";
import { useResource } from "../../net/resource";
import { load } from "../../net/storage";
import { Frame } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import type { ProgressPage as Page, PuzzleCounts, Skill } from "../../wire";
import { CostChart } from "./CostChart";
import { texts, themeName } from "./texts";
import "./style.css";

interface Props {
  game: Game;
  page: Page;
}

function total({ solved, due, resting, new: unseen }: PuzzleCounts): number {
  return solved + due + resting + unseen;
}

/** Name only a level from which the player clearly differs. The levels come the weakest first. */
function standing({ ahead_of, behind }: Page): string {
  const [beaten, next] = [ahead_of.at(-1), behind[0]];
  return [beaten && texts.aheadOf(levelName(beaten)), next && texts.behind(levelName(next))]
    .filter(Boolean)
    .join(" ");
}

function Decisions({ game, page, recent }: Props & { recent: Skill }) {
  const { cost, low, high, deals } = recent;
  return (
    <>
      <p class="own-cost">
        <b>{game.describeSkill(cost)}</b> {texts.perDeal(deals)}
      </p>
      <p>
        {low === null || high === null
          ? texts.tooFew
          : `${texts.between(game.describeSkill(low), game.describeSkill(high))} ${standing(page)}`}
      </p>
      <CostChart game={game} page={page} />
    </>
  );
}

function Themes({ game, page }: Props) {
  const costliest = page.themes[0];
  const order = [...page.themes.map((each) => each.theme), ...Object.keys(page.puzzles_by_theme)];
  const { due, solved } = page.puzzles;
  return (
    <section class="panel">
      <h2>{texts.practice}</h2>
      <p>
        {costliest
          ? texts.costliest(themeName(game, costliest.theme), costliest.share)
          : texts.aboutPuzzles}
      </p>
      <a class="button primary" href={`#/practice/${game.name}`}>
        {due ? texts.practiseDue(due) : texts.practise}
      </a>
      <ul class="themes">
        {[...new Set(order)].map((theme) => {
          const cost = page.themes.find((each) => each.theme === theme);
          const counts = page.puzzles_by_theme[theme];
          return (
            counts &&
            total(counts) > 0 && (
              <li key={theme}>
                <a href={`#/practice/${game.name}/${theme}`}>
                  <b>{themeName(game, theme)}</b>
                  <small>
                    {cost && `${texts.mistakes(cost.mistakes, cost.share)} · `}
                    {texts.solvedOf(counts.solved, total(counts))}
                  </small>
                  {cost && <i style={{ "--share": cost.share }} />}
                  <Icon name="right" />
                </a>
              </li>
            )
          );
        })}
      </ul>
      <p class="small">{texts.solvedInAll(solved)}</p>
    </section>
  );
}

function lastPlayedGame(): Game {
  return GAMES.find((each) => each.name === load("last-game")) ?? (GAMES[0] as Game);
}

export function ProgressPage({ wanted }: { wanted?: Game }) {
  const game = useMemo(() => wanted ?? lastPlayedGame(), []);
  const resource = useResource(
    () => ensurePlayer().then(() => get("practice/{game}/progress", { game: game.name })),
    [],
    { topic: "matches" },
  );
  return (
    <Frame>
      <nav class="game-tabs" aria-label={texts.games}>
        {GAMES.map((each) => (
          <a class="button" href={`#/progress/${each.name}`} aria-current={each === game && "page"}>
            {each.title}
          </a>
        ))}
      </nav>
      <div class="progress-panels">
        <section class="panel">
          <GamePicture game={game} about={game.title}>
            <h1>{texts.progress}</h1>
          </GamePicture>
          <Loaded resource={resource}>
            {(page) => (
              <>
                {page.recent ? (
                  <Decisions game={game} page={page} recent={page.recent} />
                ) : (
                  <p>{texts.nothingYet}</p>
                )}
                {page.aided > 0 && <p class="small">{texts.aided(page.aided)}</p>}
                <p class="small" role="status">
                  {page.reviewing && texts.reviewing}
                </p>
                <details>
                  <summary>{texts.howMeasured}</summary>
                  <p class="small">
                    {texts.method} {game.texts().coach.skillUnit}
                  </p>
                </details>
              </>
            )}
          </Loaded>
        </section>
        {resource.value && <Themes game={game} page={resource.value} />}
      </div>
    </Frame>
  );
}
