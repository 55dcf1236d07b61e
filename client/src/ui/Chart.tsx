const [WIDTH, HEIGHT, LEFT, EDGE] = [340, 140, 36, 10];
const FACE = 17;

interface Props {
  label: string;
  /** A line with a face ends in it, so that no colour has to be looked up. */
  lines: { name: string; values: number[]; face?: string }[];
  /** The points of the first line at these indexes are marked. */
  marks?: number[];
}

/** Move heights apart until faces fit between them, and keep them within the chart. */
function spreadOut(heights: number[]): number[] {
  const order = [...heights.keys()].sort((a, b) => (heights[a] ?? 0) - (heights[b] ?? 0));
  const spread = [...heights];
  let last = -Infinity;
  order.forEach((index, rank) => {
    const lowest = HEIGHT - FACE * (order.length - rank - 0.5);
    last = spread[index] = Math.min(lowest, Math.max(heights[index] ?? 0, last + FACE));
  });
  return spread;
}

export function Chart({ label, lines, marks }: Props) {
  const all = lines.flatMap((line) => line.values);
  const low = Math.min(0, ...all);
  const high = Math.max(low + 1, ...all);
  const steps = Math.max(1, (lines[0]?.values.length ?? 0) - 1);
  const right = WIDTH - (lines[0]?.face ? FACE + 14 : EDGE);
  const x = (index: number) => LEFT + (index / steps) * (right - LEFT);
  const y = (value: number) => EDGE + ((high - value) / (high - low)) * (HEIGHT - 2 * EDGE);
  // The lines lie slightly apart, so that equal values do not hide each other.
  const heights = lines.map(({ values }, number) =>
    values.map((value) => y(value) + (number - (lines.length - 1) / 2) * 2.4),
  );
  const points = heights.map((each) =>
    each.map((height, index) => `${x(index)},${height}`).join(" "),
  );
  const ends = spreadOut(heights.map((each) => each.at(-1) ?? 0));
  return (
    <figure class="chart">
      <figcaption>{lines.length > 1 ? label : `${label}, ${lines[0]?.name}`}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={lines.length > 1 ? label : `${label}: ${all.join(", ")}`}
      >
        {[...new Set([low, 0, high])].map((value) => (
          <g key={value}>
            <path class="axis" d={`M${LEFT} ${y(value)}H${right}`} />
            <text x={LEFT - 6} y={y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        {lines.length === 1 && <polygon points={`${x(0)},${y(0)} ${points} ${right},${y(0)}`} />}
        {lines.map(({ name, face }, number) => (
          <g style={{ stroke: `var(--line-${number})` }}>
            <title>{name}</title>
            <polyline
              points={`${points[number]} ${face ? `${WIDTH - FACE},${ends[number]}` : ""}`}
            />
            {face && (
              <image
                href={face}
                x={WIDTH - FACE}
                y={(ends[number] ?? 0) - FACE / 2}
                width={FACE}
                height={FACE}
              />
            )}
          </g>
        ))}
        {marks?.map((index) => (
          <circle key={index} cx={x(index)} cy={y(lines[0]?.values[index] ?? 0)} r="5.5" />
        ))}
      </svg>
    </figure>
  );
}
