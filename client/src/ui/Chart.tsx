const [WIDTH, HEIGHT, LEFT, EDGE] = [340, 130, 36, 9];

interface Props {
  label: string;
  lines: { name: string; values: number[] }[];
  /** The points of the first line at these indexes are marked. */
  marks?: number[];
}

/** Lines differ by dash as well as colour. */
export function Chart({ label, lines, marks }: Props) {
  const all = lines.flatMap((line) => line.values);
  const low = Math.min(0, ...all);
  const high = Math.max(low + 1, ...all);
  const steps = Math.max(1, (lines[0]?.values.length ?? 0) - 1);
  const x = (index: number) => LEFT + (index / steps) * (WIDTH - LEFT - EDGE);
  const y = (value: number) => EDGE + ((high - value) / (high - low)) * (HEIGHT - 2 * EDGE);
  const points = (values: number[]) =>
    values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  return (
    <figure class="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={lines.length > 1 ? label : `${label}: ${all.join(", ")}`}
      >
        {[...new Set([low, 0, high])].map((value) => (
          <g key={value}>
            <path class="axis" d={`M${LEFT} ${y(value)}H${WIDTH - EDGE}`} />
            <text x={LEFT - 6} y={y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        {lines.length === 1 && (
          <polygon points={`${x(0)},${y(0)} ${points(all)} ${x(all.length - 1)},${y(0)}`} />
        )}
        {lines.map((line, number) => (
          <polyline
            class={`line-${number}`}
            // The lines lie slightly apart, so that equal values do not hide each other.
            transform={`translate(0 ${(number - (lines.length - 1) / 2) * 3})`}
            points={points(line.values)}
          />
        ))}
        {marks?.map((index) => (
          <circle key={index} cx={x(index)} cy={y(lines[0]?.values[index] ?? 0)} r="5.5" />
        ))}
      </svg>
      <figcaption>
        <b>{label}</b>
        {lines.map((line, number) => (
          <span>
            <svg viewBox="0 0 22 6" aria-hidden="true">
              <polyline class={`line-${number}`} points="0,3 22,3" />
            </svg>
            <bdi>{line.name}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
