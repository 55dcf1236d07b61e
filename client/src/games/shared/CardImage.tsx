import { imageUrl } from "../../ui/art/drawing";

/** Show a card that is 120 by 172 units, with the origin at its centre. `id` names the drawing. */
export function CardImage({ id, look, draw }: { id: string; look: string; draw(): string }) {
  return <img class={`card ${look}`} src={imageUrl(id, 120, 172, draw)} alt="" />;
}
