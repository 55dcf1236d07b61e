// Less cost is higher up, so that a player who gets better climbs past the bots' levels.
import type { Game } from "../../games/game";
import { language, levelName } from "../../messages";
import type { ProgressPage } from "../../wire";
import { texts } from "./texts";

const [WIDTH, HEIGHT, RIGHT, TOP, BOTTOM] = [340, 190, 268, 10, 170];
const LABEL_HEIGHT = 13;
const MARGIN = 1.1;

function day(seconds: number): string {
  const format = { day: "numeric", month: "short" } as const;
  return new Date(seconds * 1000).toLocaleDateString(language.value, format);
}

/** Push rising heights apart, so that the labels at them do not touch. */
function spreadOut(heights: number[]): number[] {
  let last = -Infinity;
  return heights.map((height) => {
    last = Math.max(height, last + LABEL_HEIGHT);
    return last;
  });
}

export function CostChart({ game, page }: { game: Game; page: ProgressPage }) {
  const { periods } = page;
  const levels = Object.entries(page.levels).toSorted(([, a], [, b]) => a.cost - b.cost);
  // The weakest level is so far off that it would squeeze the others together.
  const shown = [...periods.map(({ skill }) => skill.high ?? skill.cost), levels.at(-2)?.[1].cost];
  const most = MARGIN * Math.max(...shown.map(Number));
  const y = (cost: number) => TOP + (cost / most) * (BOTTOM - TOP);
  const x = (index: number) => ((index + 0.5) / periods.length) * RIGHT;
  const lines = [
    { name: levelName("expert"), cost: 0 },
    ...levels.map(([level, { cost }]) => ({ name: levelName(level), cost })),
  ].filter(({ cost }) => cost <= most);
  const labels = spreadOut(lines.map(({ cost }) => y(cost)));
  const spoken = periods.map(({ at, skill }) => `${day(at)}: ${game.describeSkill(skill.cost)}`);
  const dated = [...new Set([0, periods.length - 1])];
  return (
    <figure class="chart cost-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={spoken.join("; ")}>
        {lines.map(({ name, cost }, index) => (
          <g key={name}>
            <path class="axis" d={`M0 ${y(cost)}H${RIGHT}`} />
            <text x={RIGHT + 5} y={(labels[index] ?? 0) + 4}>
              {name}
            </text>
          </g>
        ))}
        {periods.map(
          ({ skill: { low, high } }, index) =>
            low !== null &&
            high !== null && <path class="interval" d={`M${x(index)} ${y(low)}V${y(high)}`} />,
        )}
        <polyline points={periods.map(({ skill }, index) => [x(index), y(skill.cost)]).join(" ")} />
        {periods.map(({ skill }, index) => (
          <circle cx={x(index)} cy={y(skill.cost)} r="5">
            <title>{spoken[index]}</title>
          </circle>
        ))}
        {dated.map((index) => (
          <text x={Math.max(20, x(index))} y={HEIGHT - 4} text-anchor="middle">
            {day(periods[index]?.at ?? 0)}
          </text>
        ))}
      </svg>
      <figcaption>
        {texts.aboutChart(periods.at(-1)?.skill.deals ?? 0)}{" "}
        {periods.some(({ skill }) => skill.low !== null) && texts.aboutBars}
      </figcaption>
    </figure>
  );
}
