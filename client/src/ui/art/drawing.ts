// Pictures are lists of shapes, painted in order. They are shown as images rather than inline,
// since a browser would restyle each of their paths whenever a card moves.

/** An area has a fill and an outline. With a width, the shape is a line of that colour instead. */
export type Shape = [colour: string, path: string, width?: number, dashes?: string];

export function circle(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

export function oval(x: number, y: number, across: number, down: number): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/** Return a row of dots along a path. */
export function beads(colour: string, path: string, size: number, apart: number): Shape {
  return [colour, path, size, `0 ${apart}`];
}

/** Return an area that has no outline, even in a drawing whose other areas do. */
export function wash(colour: string, path: string): Shape {
  return [colour, path, 0];
}

/** Return the shapes as SVG. */
export function paint(shapes: Shape[], outline = "none"): string {
  const paths = shapes.map(([colour, path, width, dashes = "none"]) =>
    width
      ? `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`
      : `<path d="${path}" fill="${colour}" stroke-width="${width ?? 0.8}"/>`,
  );
  return `<g stroke="${outline}" stroke-linecap="round" stroke-linejoin="round">${paths.join("")}</g>`;
}

export function placed(transform: string, svg: string): string {
  return `<g transform="${transform}">${svg}</g>`;
}

/** Repeat a part upside down, as on a playing card. */
export function doubleHeaded(svg: string): string {
  return svg + placed("rotate(180)", svg);
}

const urls = new Map<string, string>();

/** Return the address of an image whose origin is at its centre. Each `id` is drawn only once. */
export function imageUrl(id: string, width: number, height: number, draw: () => string): string {
  let url = urls.get(id);
  if (!url) {
    const box = `${-width / 2} ${-height / 2} ${width} ${height}`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${draw()}</svg>`;
    url = `data:image/svg+xml,${svg.replaceAll("#", "%23")}`;
    urls.set(id, url);
  }
  return url;
}
