// Less cost is higher up, so that a player who gets better climbs past the bots' levels.
import type { Game } from "../../games/game";
import { language, levelName, t } from "../../messages";
import { Chart, type Line } from "../../ui/Chart";
import type { ProgressPage } from "../../wire";
import { texts } from "./texts";

function day(seconds: number): string {
  const format = { day: "numeric", month: "short" } as const;
  return new Date(seconds * 1000).toLocaleDateString(language.value, format);
}

export function CostChart({ game, page }: { game: Game; page: ProgressPage }) {
  const { periods } = page;
  const bots = Object.entries(page.levels).toSorted(([, a], [, b]) => a.cost - b.cost);
  const worst = Math.max(...periods.map(({ skill }) => skill.high ?? skill.cost));
  // The weakest level is so far off that it would squeeze the others together.
  const levels = bots
    .filter(([, { cost }], index) => index < bots.length - 1 || cost <= worst)
    .map(([level, { cost }]) => ({ name: levelName(level), value: cost }));
  const line: Line = {
    name: t.common.you,
    values: periods.map(({ skill }) => skill.cost),
    intervals: periods.map(({ skill: { low, high } }) =>
      low === null || high === null ? null : [low, high],
    ),
  };
  const spoken = periods.map(({ at, skill }) => `${day(at)}: ${game.describeSkill(skill.cost)}`);
  const about = texts.aboutChart(periods.at(-1)?.skill.deals ?? 0);
  return (
    <Chart
      inverted
      label={spoken.join("; ")}
      caption={line.intervals?.some(Boolean) ? `${about} ${texts.aboutBars}` : about}
      lines={[line]}
      steps={periods.map(({ at }) => day(at))}
      levels={[{ name: levelName("expert"), value: 0 }, ...levels]}
    />
  );
}
