// The cards' letters are drawn as strokes, so that they look the same on every device, whatever its fonts.
const WIDTH = 8;
const HEIGHT = 14;
const GAP = 3.4;
const OVAL = "M4 0C1 0 0 3 0 7s1 7 4 7 4-3 4-7-1-7-4-7z";
const STROKES: Record<string, string> = {
  0: OVAL,
  1: "M0 2.8L3.6 0v14",
  2: "M.3 3C1-1 7.7-1 7.7 3.6 7.7 7 1.5 10 0 14h8",
  3: "M.4 1.8C2.5-1 7.5-.5 7.5 3.3c0 2.3-2 3.3-4.2 3.3C6 6.6 8 7.6 8 10.2 8 14.7 2 15 0 12",
  4: "M6.2 14V0L-.3 10h9",
  5: "M7.4 0H1.3L.7 6.3C4 4.3 8 5.7 8 9.6 8 14.5 2.5 15 .2 12.3",
  6: "M6.8.4C2.5-1 0 3 0 8.5 0 12 1.3 14 4 14s4-2 4-4.4C8 4.4 1.5 4 0 8.5",
  7: "M0 0h8L2.8 14",
  8: "M4 6.5c-4.7-.6-4.6-6.5 0-6.5s4.7 5.9 0 6.5c-5.4.7-5.4 7.5 0 7.5s5.4-6.8 0-7.5z",
  9: "M1.2 13.6C5.5 15 8 11 8 5.5 8 2 6.7 0 4 0S0 2 0 4.4C0 9.6 6.5 10 8 5.5",
  A: "M-1.5 14L4 0l5.5 14M.5 9.8h7",
  B: "M0 6.6h4C9.2 6.6 9 0 4 0H0v14h4.4c5.6 0 5.6-7.4-.4-7.4",
  D: "M-.5 0v14H3c8.4 0 8.4-14 0-14z",
  J: "M7 0v10c0 5-6.5 5-7 1",
  K: "M0 0v14M8.3 0L0 8.6M3 5.8L8.8 14",
  O: OVAL,
  P: "M0 14V0h4c5.4 0 5.4 8 0 8H0",
  Q: "M4 0c-7.3 0-7.3 14 0 14s7.3-14 0-14zM5 10l4.5 5",
  S: "M7.5 1.6C5-1 .3-.2 .3 3.3c0 4.5 7.7 2.6 7.7 7.2 0 4-5.5 4.5-8 1.6",
  T: "M0 0h8M4 0v14",
  "+": "M0 7h7M3.5 3.5v7",
};

interface Props {
  text: string;
  /** This is the middle of its top edge. */
  at: [number, number];
  size?: number;
  look?: string;
}

export function Lettering({ text, at: [x, y], size = 1, look = "" }: Props) {
  let width = -GAP;
  const letters = [...text].map((letter) => {
    const left = width + GAP;
    width = left + (letter === "1" ? WIDTH / 2 : WIDTH);
    const strokes = STROKES[letter];
    if (strokes) return <path d={strokes} transform={`translate(${left})`} />;
    // Another language's index letter may have no strokes here, and is set in the device's font.
    return (
      <text x={left + WIDTH / 2} y={HEIGHT}>
        {letter}
      </text>
    );
  });
  const place = `translate(${x - (width * size) / 2} ${y}) scale(${size})`;
  return (
    <g class={`lettering ${look}`} transform={place}>
      {letters}
    </g>
  );
}
