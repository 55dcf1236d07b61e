// A player who gets better climbs past the bots' levels.
import { levelName, locale, t } from "../../messages";
import { Chart, type Line } from "../../ui/Chart";
import type { ProgressPage } from "../../wire";
import { texts } from "./texts";

function day(seconds: number): string {
  const format = { day: "numeric", month: "short" } as const;
  return new Date(seconds * 1000).toLocaleDateString(locale.value, format);
}

export function RatingChart({ page: { periods, levels } }: { page: ProgressPage }) {
  const line: Line = {
    name: t.common.you,
    values: periods.map(({ rating }) => rating.value),
    intervals: periods.map(({ rating }) => [rating.low, rating.high]),
  };
  return (
    <Chart
      label={periods.map(({ at, rating }) => `${day(at)}: ${rating.value}`).join("; ")}
      caption={texts.aboutChart(periods.at(-1)?.rating.deals ?? 0)}
      lines={[line]}
      steps={periods.map(({ at }) => day(at))}
      levels={Object.entries(levels).map(([level, value]) => ({ name: levelName(level), value }))}
    />
  );
}
