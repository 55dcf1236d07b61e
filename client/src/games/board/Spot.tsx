// A spot is where one seat's play lies. The style sheet moves it; this measures from where to where.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { takeLastTouched } from "../parts/CardRow";

function centre(box: DOMRect): [x: number, y: number] {
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Store the way from the spot to a box in the properties `--NAME-x` and `--NAME-y`. */
function aim(spot: HTMLElement, name: "from" | "to", box?: DOMRect) {
  if (!box) return;
  const [[x, y], [ownX, ownY]] = [centre(box), centre(spot.getBoundingClientRect())];
  spot.style.setProperty(`--${name}-x`, `${x - ownX}px`);
  spot.style.setProperty(`--${name}-y`, `${y - ownY}px`);
}

function partOfPlate(spot: HTMLElement, seat: number, parts: string[]): DOMRect | undefined {
  const plate = spot.closest(".felt")?.querySelector(`[data-seat="${seat}"]`);
  return parts
    .map((part) => plate?.querySelector(part))
    .find(Boolean)
    ?.getBoundingClientRect();
}

interface Props {
  seat: number;
  /** The cards come from the hand on the screen. */
  own: boolean;
  /** The cards are a reserve, which comes from beside the player's name. */
  aside?: boolean;
  /** This seat gathers the trick. */
  winner?: number;
  look: string;
  children: ComponentChildren;
}

export function Spot({ seat, own, aside, winner, look, children }: Props) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const spot = element.current as HTMLElement;
    const hand =
      own &&
      !aside &&
      (takeLastTouched() ?? document.querySelector(".hand")?.getBoundingClientRect());
    aim(spot, "from", hand || partOfPlate(spot, seat, aside ? [".facts"] : [".fan", ".face"]));
  }, []);
  useLayoutEffect(() => {
    const spot = element.current as HTMLElement;
    if (winner !== undefined) aim(spot, "to", partOfPlate(spot, winner, [".pile", ".face"]));
  }, [winner]);
  return (
    <span
      ref={element}
      class={`spot ${look}${own ? " own" : ""}${winner === undefined ? "" : " taken"}`}
    >
      {children}
    </span>
  );
}
