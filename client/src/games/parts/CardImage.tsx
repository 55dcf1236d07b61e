import { imageUrl } from "../../ui/art/drawing";

export const CARD_WIDTH = 120;
const CARD_HEIGHT = 172;

interface Props {
  /** This names the drawing. */
  id: string;
  look: string;
  /** A drawing can hold several versions side by side, of which the style sheet shows one. */
  versions?: number;
  draw(): string;
}

/** Show a card, whose drawing has its origin at the centre. */
export function CardImage({ id, look, versions = 1, draw }: Props) {
  const source = imageUrl(id, versions * CARD_WIDTH, CARD_HEIGHT, draw);
  return <img class={`card ${look}`} src={source} alt="" />;
}
