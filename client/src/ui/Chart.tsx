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
        {lines.map((line, number) => (
          <polyline
            class={`line-${number}`}
            // The lines lie slightly apart, so that equal values do not hide each other.
            transform={`translate(0 ${(number - (lines.length - 1) / 2) * 3})`}
            points={line.values.map((value, index) => `${x(index)},${y(value)}`).join(" ")}
          />
        ))}
        {marks?.map((index) => (
          <circle key={index} cx={x(index)} cy={y(lines[0]?.values[index] ?? 0)} r="4.5" />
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
