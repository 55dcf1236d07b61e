// The cards are images, which cannot use the page's fonts. So their letters are outlines.
import { readFileSync } from "node:fs";
import opentype from "opentype.js";

const FONT = "node_modules/@fontsource/fraunces/files/fraunces-latin-700-normal.woff";
const CHARACTERS = "0123456789+ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Return each character's width and outline, at a font size of `em` units. */
export function glyphs(em) {
  const font = opentype.parse(new Uint8Array(readFileSync(FONT)).buffer);
  return Object.fromEntries(
    [...CHARACTERS].map((character) => {
      const glyph = font.charToGlyph(character);
      const width = Math.round((glyph.advanceWidth * em) / font.unitsPerEm);
      const outline = glyph.getPath(0, 0, em).commands.map(({ type, x1, y1, x, y }) => {
        const numbers = [x1, y1, x, y].filter((number) => number !== undefined);
        return type + numbers.map(Math.round).join(" ");
      });
      return [character, [width, outline.join("")]];
    }),
  );
}
