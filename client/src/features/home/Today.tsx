import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import { t } from "../../messages";
import { get } from "../../net/api";
import { deviceKey } from "../../net/device";
import { useResource } from "../../net/resource";
import { LinkRow } from "../../ui/LinkRow";
import { LEARN_PATH } from "../../ui/paths";
import { DailyRows } from "../daily";

function DuePuzzles({ game }: { game: Game }) {
  const { value } = useResource(
    async () => (deviceKey.peek() ? get("practice/{game}/progress", { game: game.name }) : null),
    [],
    { topic: "matches" },
  );
  const due = value?.puzzles.due;
  if (!due) return null;
  return (
    <LinkRow
      icon="bulb"
      title={t.home.puzzlesDue(due)}
      about={game.title}
      to={`#/practice/${game.name}`}
    />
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
          <DuePuzzles key={game.name} game={game} />
        ))}
        <LinkRow icon="learn" title={t.home.course} about={t.home.aboutCourse} to={LEARN_PATH} />
      </ul>
    </section>
  );
}
