// This is the one line chart, for a match's standing, a season's scores and a player's progress.
import type { ComponentChildren } from "preact";
import { locale } from "../messages";

const [WIDTH, HEIGHT, TOP, BOTTOM, EDGE] = [340, 176, 12, 146, 10];
const [FACE, LABEL_HEIGHT, LETTER_WIDTH, LINE_GAP] = [17, 13, 6.4, 5];
const MOST_STEPS_UP = 5;

export interface Line {
  name: string;
  values: number[];
  /** A line with a face ends in it, so that no colour has to be looked up. */
  face?: string;
  /** A value with an interval is an estimate, and is drawn as a dot on a bar. */
  intervals?: ([low: number, high: number] | null)[];
}

interface Props {
  /** Screen readers say this in place of the picture. */
  label: string;
  caption?: ComponentChildren;
  lines: Line[];
  /** These name the values' places along the horizontal axis. */
  steps: string[];
  /** The vertical axis includes this value. */
  base?: number;
  /** Levels to compare with are drawn across the chart, with their names. */
  levels?: { name: string; value: number }[];
}

/** Return round values that span the range. Whole numbers get no fractions between them. */
function ticksFor(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const least = Math.max((high - low || 1) / MOST_STEPS_UP, Number(values.every(Number.isInteger)));
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** Move heights apart until they differ by `gap`. Each crowd stays centred where it was. */
function spreadOut(heights: number[], gap: number): number[] {
  const order = [...heights.keys()].sort((a, b) => (heights[a] ?? 0) - (heights[b] ?? 0));
  const crowds: number[][] = [];
  const top = (crowd: number[]) =>
    crowd.reduce((sum, index) => sum + (heights[index] ?? 0), 0) / crowd.length -
    (gap * (crowd.length - 1)) / 2;
  for (const index of order) {
    let crowd = [index];
    for (let above = crowds.at(-1); above && top(above) + gap * above.length > top(crowd); ) {
      crowd = [...above, ...crowd];
      crowds.pop();
      above = crowds.at(-1);
    }
    crowds.push(crowd);
  }
  const spread = [...heights];
  for (const crowd of crowds) {
    for (const [place, index] of crowd.entries()) spread[index] = top(crowd) + gap * place;
  }
  return spread;
}

/** Give each face the first column in which it covers no other. */
function columnsFor(heights: number[]): number[] {
  const columns: number[] = [];
  for (const height of heights) {
    const taken = columns.filter((_, other) => Math.abs((heights[other] ?? 0) - height) < FACE);
    let column = 0;
    while (taken.includes(column)) column++;
    columns.push(column);
  }
  return columns;
}

const widthOf = (texts: string[]) => LETTER_WIDTH * Math.max(0, ...texts.map((t) => t.length));

export function Chart({ label, caption, lines, steps, base = 0, levels = [] }: Props) {
  const ticks = ticksFor([
    base,
    ...lines.flatMap(({ values, intervals = [] }) => [
      ...values,
      ...intervals.flatMap((i) => i ?? []),
    ]),
    ...levels.map(({ value }) => value),
  ]);
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];
  const y = (value: number) => TOP + ((top - value) / (top - bottom)) * (BOTTOM - TOP);
  const figures = ticks.map((tick) => tick.toLocaleString(locale.value, { useGrouping: false }));
  const ends = lines.map(({ values }) => y(values.at(-1) ?? 0));
  const columns = columnsFor(ends);
  const faces = lines[0]?.face ? FACE * (Math.max(...columns) + 1) : 0;
  const left = widthOf(figures) + EDGE;
  const right = WIDTH - Math.max(faces, widthOf(levels.map(({ name }) => name)) + EDGE);
  const stride = (right - left - EDGE) / Math.max(1, steps.length - 1);
  const x = (step: number) => left + EDGE / 2 + stride * (steps.length > 1 ? step : 0.5);

  // Lines with equal values run side by side.
  const gap = Math.min(LINE_GAP, (2 * TOP) / lines.length);
  const heights = steps.map((_, step) =>
    spreadOut(
      lines.map(({ values }) => y(values[step] ?? 0)),
      gap,
    ),
  );
  const levelHeights = spreadOut(
    levels.map(({ value }) => y(value)),
    LABEL_HEIGHT,
  );
  const every = Math.ceil((widthOf(steps) + EDGE) / stride);
  const half = widthOf(steps) / 2;

  return (
    <figure class="chart">
      <figcaption>{caption ?? label}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {ticks.map((tick, index) => (
          <g key={tick}>
            <path class="axis" d={`M${left} ${y(tick)}H${right}`} />
            <text x={left - 6} y={y(tick) + 4} text-anchor="end">
              {figures[index]}
            </text>
          </g>
        ))}
        {steps.map(
          (name, step) =>
            (steps.length - 1 - step) % every === 0 && (
              <text
                class="step"
                x={Math.max(half, Math.min(x(step), WIDTH - half))}
                y={HEIGHT - 6}
                text-anchor="middle"
              >
                {name}
              </text>
            ),
        )}
        {levels.map(({ name, value }, index) => (
          <g key={name}>
            <path class="level" d={`M${left} ${y(value)}H${right}`} />
            <text x={right + 5} y={Math.max(TOP / 2, levelHeights[index] ?? 0) + 4}>
              {name}
            </text>
          </g>
        ))}
        {lines.map(({ name, face, values, intervals }, line) => (
          <g style={{ color: `var(--line-${line})` }}>
            <title>{name}</title>
            <polyline points={heights.map((all, step) => [x(step), all[line]]).join(" ")} />
            {intervals?.map((interval, step) => (
              <>
                {interval && (
                  <path class="interval" d={`M${x(step)} ${interval.map(y).join("V")}`} />
                )}
                <circle cx={x(step)} cy={y(values[step] ?? 0)} r="5" />
              </>
            ))}
            {face && (
              <image
                href={face}
                x={right + FACE * (columns[line] ?? 0)}
                y={(ends[line] ?? 0) - FACE / 2}
                width={FACE}
                height={FACE}
              />
            )}
          </g>
        ))}
      </svg>
    </figure>
  );
}
