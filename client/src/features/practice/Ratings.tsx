import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import { openTable } from "../../games/setup/openTable";
import { suggestedLevel, useSettings } from "../../games/setup/settings";
import { levelName } from "../../messages";
import { useProgress } from "../../net/progress";
import { Loaded } from "../../ui/Loaded";
import type { ProgressPage } from "../../wire";
import { RatingChart } from "./RatingChart";
import { texts } from "./texts";
import "./Ratings.css";

interface Props {
  game: Game;
  page: ProgressPage;
}

function NextLevel({ game, page }: Props) {
  const [settings] = useSettings([game]);
  const bots = suggestedLevel(game, page);
  if (!settings || !page.outgrown) return null;

  const play = (level: string) =>
    openTable(
      { ...settings.value, game: game.name, bots: level },
      { start: true, onCreated: () => settings.change({ bots: level }) },
    );

  return (
    <>
      <p>{texts.outgrown(levelName(page.outgrown))}</p>
      {bots && (
        <button type="button" class="primary" onClick={() => play(bots)}>
          {texts.tryLevel(levelName(bots))}
        </button>
      )}
    </>
  );
}

function Rating({ game, page }: Props) {
  if (!page.rating) return <p>{texts.nothingYet}</p>;
  const { value, low, high, deals } = page.rating;
  return (
    <>
      <p class="own-rating">
        <b>{value}</b> {texts.between(low, high, deals)}
      </p>
      <NextLevel game={game} page={page} />
      <RatingChart page={page} />
      <details>
        <summary>{texts.howMeasured}</summary>
        <p class="small">{texts.method}</p>
      </details>
    </>
  );
}

function Panel({ game }: { game: Game }) {
  const resource = useProgress(game.name);
  const page = resource.value;
  return (
    <section class="panel rating">
      <h2>{texts.rating(game.title)}</h2>
      <Loaded resource={resource}>
        {() => (page ? <Rating game={game} page={page} /> : <p>{texts.nothingYet}</p>)}
      </Loaded>
      {page && page.aided > 0 && <p class="small">{texts.aided(page.aided)}</p>}
      <p class="small" role="status">
        {page?.reviewing && texts.reviewing}
      </p>
    </section>
  );
}

/** Show how well the player plays each game. The player's own page begins with this. */
export function Ratings() {
  return (
    <>
      {GAMES.map((game) => (
        <Panel key={game.name} game={game} />
      ))}
    </>
  );
}
