// build.js supplies the width and outline of each capital and digit, at a font size of EM.
declare const GLYPHS: Record<string, [width: number, outline: string]>;
const EM = 200;

interface Placement {
  /** The middle of the text's baseline is at `x` and `y`. */
  x: number;
  y: number;
  size: number;
  /** A wider text is squeezed to this width. */
  width?: number;
}

export function lettering(text: string, ink: string, placement: Placement): string {
  const { x, y, size, width = Infinity } = placement;
  let end = 0;
  const letters = [...text].map((letter) => {
    const [start, [advance, outline]] = [end, GLYPHS[letter] ?? [EM * 0.7, ""]];
    end += advance;
    if (outline) return `<path d="${outline}" transform="translate(${start})"/>`;
    // Another script's index letter has no outline here, and is set in the device's font.
    return `<text x="${start}" font-size="${EM}" font-weight="700">&#${letter.codePointAt(0)};</text>`;
  });
  const across = Math.min(size / EM, width / end);
  const transform = `translate(${x - (end * across) / 2} ${y}) scale(${across} ${size / EM})`;
  return `<g fill="${ink}" transform="${transform}">${letters.join("")}</g>`;
}
