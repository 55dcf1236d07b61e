import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import { suggestedLevel } from "../../games/setup/settings";
import { levelName, t } from "../../messages";
import { useProgress } from "../../net/progress";
import { LinkRow } from "../../ui/LinkRow";
import { LEARN_PATH } from "../../ui/paths";
import { DailyRows } from "../daily";

/** List the puzzles that are due, and the next level if the player has outgrown theirs. */
function Practice({ game }: { game: Game }) {
  const { value } = useProgress(game.name);
  if (!value) return null;
  const [due, level] = [value.puzzles.due, suggestedLevel(game, value)];
  return (
    <>
      {due > 0 && (
        <LinkRow
          icon="bulb"
          title={t.home.puzzlesDue(due)}
          about={game.title}
          to={`#/practice/${game.name}`}
        />
      )}
      {level && (
        <LinkRow
          icon="chart"
          title={t.home.readyFor(levelName(level))}
          about={game.title}
          to="#/player"
        />
      )}
    </>
  );
}

/** List what there is to do apart from a match. */
export function Today() {
  return (
    <section class="matches" aria-label={t.home.today}>
      <h2>{t.home.today}</h2>
      <ul>
        <DailyRows />
        {GAMES.map((game) => (
          <Practice key={game.name} game={game} />
        ))}
        <LinkRow icon="learn" title={t.home.course} about={t.home.aboutCourse} to={LEARN_PATH} />
      </ul>
    </section>
  );
}
