import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import { get } from "../../net/api";
import { device } from "../../net/device";
import { useResource } from "../../net/resource";
import { texts } from "./texts";

function Rating({ game }: { game: Game }) {
  const { value } = useResource(
    async () => device.peek() && get("practice/{game}/progress", { game: game.name }),
    [],
    { topic: "matches" },
  );
  if (!value?.recent) return null;
  return (
    <section class="panel">
      <h2>{game.title}</h2>
      <p>
        <b>{game.describeSkill(value.recent.cost)}</b> {texts.perDeal(value.recent.deals)}
      </p>
    </section>
  );
}

/** Show how well the player plays each game. The player's own page begins with this. */
export function Ratings() {
  return (
    <>
      {GAMES.map((game) => (
        <Rating key={game.name} game={game} />
      ))}
    </>
  );
}
