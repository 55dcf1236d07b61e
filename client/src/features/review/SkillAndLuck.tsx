// What the decisions cost is the player's own doing. The cards and the result are mostly luck.
import type { Game } from "../../games/game";
import { levelName, t } from "../../messages";
import { get } from "../../net/api";
import { useResource } from "../../net/resource";
import { Loaded } from "../../ui/Loaded";
import type { Review, Skill } from "../../wire";
import { texts } from "./texts";

interface Props {
  game: Game;
  review: Review;
  player: string;
  penalty: number;
}

function Ladder(props: {
  game: Game;
  player: string;
  cost: number;
  levels: Record<string, Skill>;
}) {
  const { game, player, cost, levels } = props;
  const bots = Object.entries(levels).map(([level, skill]) => ({
    name: levelName(level),
    cost: skill.cost,
    own: false,
  }));
  const rows = [{ name: player, cost, own: true }, ...bots];
  const most = Math.max(...rows.map((row) => row.cost));
  return (
    <ol class="ladder">
      {rows
        .toSorted((one, other) => one.cost - other.cost)
        .map((row) => (
          <li class={row.own ? "own" : undefined}>
            <bdi class="name">{row.name}</bdi>
            <i style={{ "--cost": row.cost / most }} />
            <span>{game.describeSkill(row.cost)}</span>
          </li>
        ))}
    </ol>
  );
}

export function SkillAndLuck({ game, review, player, penalty }: Props) {
  const levels = useResource(() => get("levels/{game}", { game: game.name }), []);
  const { cost, chance } = review;
  return (
    <>
      <h2>
        {texts.skill} <small>{texts.whatDecisionsCost}</small>
      </h2>
      <Loaded resource={levels}>
        {(found) => <Ladder game={game} player={player} cost={cost ?? 0} levels={found} />}
      </Loaded>
      <p class="small">
        {game.texts().coach.skillUnit} {texts.aboutSkill}
      </p>
      <h2>{texts.luck}</h2>
      <p>
        {typeof chance === "number" && `${t.review.withBestPlay(game.describeChance(chance))} `}
        {texts.thisTime(game.describePenalty(penalty))}
      </p>
    </>
  );
}
