const [WIDTH, HEIGHT, LEFT, EDGE] = [340, 140, 36, 10];
const [FACE, LABEL_HEIGHT] = [17, 12];

interface Props {
  label: string;
  /** The axis lies at this value. */
  base?: number;
  /** A line with a face ends in it, so that no colour has to be looked up. */
  lines: { name: string; values: number[]; face?: string }[];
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

export function Chart({ label, base = 0, lines }: Props) {
  const all = lines.flatMap((line) => line.values);
  const low = Math.floor(Math.min(base, ...all));
  const high = Math.ceil(Math.max(low + 1, ...all));
  const steps = Math.max(1, (lines[0]?.values.length ?? 0) - 1);
  const y = (value: number) => EDGE + ((high - value) / (high - low)) * (HEIGHT - 2 * EDGE);
  const ends = lines.map(({ values }) => y(values.at(-1) ?? 0));
  const columns = columnsFor(ends);
  const right = WIDTH - (lines[0]?.face ? FACE * (Math.max(...columns) + 1) : EDGE);
  const x = (index: number) => LEFT + (index / steps) * (right - LEFT);
  const gridLines = [low, high].filter((value) => Math.abs(y(value) - y(base)) > LABEL_HEIGHT);
  // The lines lie slightly apart, so that equal values do not hide each other.
  const heights = lines.map(({ values }, number) =>
    values.map((value) => y(value) + (number - (lines.length - 1) / 2) * 2.4),
  );
  const points = heights.map((each) =>
    each.map((height, index) => `${x(index)},${height}`).join(" "),
  );
  return (
    <figure class="chart">
      <figcaption>{lines.length > 1 ? label : `${label}, ${lines[0]?.name}`}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={lines.length > 1 ? label : `${label}: ${all.join(", ")}`}
      >
        {[base, ...gridLines].map((value) => (
          <g key={value}>
            <path class="axis" d={`M${LEFT} ${y(value)}H${right}`} />
            <text x={LEFT - 6} y={y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        {lines.length === 1 && (
          <polygon points={`${x(0)},${y(base)} ${points} ${right},${y(base)}`} />
        )}
        {lines.map(({ name, face }, number) => (
          <g style={{ stroke: `var(--line-${number})` }}>
            <title>{name}</title>
            <polyline points={points[number]} />
            {face && (
              <image
                href={face}
                x={right + FACE * (columns[number] ?? 0)}
                y={(ends[number] ?? 0) - FACE / 2}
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
