import { t } from "../../messages";
import { Lettering } from "../shared/Lettering";

// Neighbouring numbers get neighbouring hues, so that a straight can be seen at a glance.
function hue(number: number): number {
  return (215 + (number - 1) * 27) % 360;
}

const CHECKS = Array.from({ length: 15 }, (_, index) => index)
  .filter((index) => index % 2 === 0)
  .map((index) => `M${5 + (index % 5) * 10} ${51 + Math.floor(index / 5) * 10}h10v10h-10z`)
  .join("");
const OCTAGON = "M-4.1-10h8.2L10-4.1v8.2L4.1 10h-8.2L-10 4.1v-8.2z";
const STAR = "M0-4l7-6 3 3-6 7 6 7-3 3-7-6-7 6-3-3 6-7-6-7 3-3z";

function Face({ card }: { card: string }) {
  if (card === "S") {
    return (
      <>
        <path d={OCTAGON} transform="translate(15 17) scale(1.1)" />
        <rect class="cut" x="8.5" y="14.8" width="13" height="4.4" rx="1" />
        <path d={OCTAGON} transform="translate(30 57) scale(2.4)" />
        <Lettering text="STOP" at={[30, 51]} size={0.85} look="word" />
      </>
    );
  }
  if (card === "D") {
    return (
      <>
        <Lettering text="+3" at={[15.5, 8]} size={1.05} />
        {[-18, 0, 18].map((angle) => (
          <rect
            key={angle}
            class="leaf"
            x="20"
            y="41"
            width="20"
            height="29"
            rx="3"
            transform={`rotate(${angle} 30 88)`}
          />
        ))}
      </>
    );
  }
  return (
    <>
      {card === "X" ? (
        <path d={STAR} transform="translate(15 17)" />
      ) : (
        <Lettering text={card.replace("X", "")} at={[15, 8]} size={1.25} />
      )}
      {card.startsWith("X") ? (
        <path d={STAR} transform="translate(30 57) scale(2.1)" />
      ) : (
        <path class="checks" d={CHECKS} />
      )}
    </>
  );
}

export function Card({ card }: { card: string }) {
  const special = card.match(/^[XSD]/)?.[0];
  return (
    <svg
      class={`card kariert kariert-${special ?? "number"}`}
      style={special ? undefined : { "--hue": hue(Number(card)) }}
      viewBox="0 0 60 86"
      aria-hidden="true"
    >
      <rect class="paper" width="60" height="86" rx="6" />
      <Face card={card} />
    </svg>
  );
}

/** A tile is a card small enough for a name plate. */
export function Tile({ card }: { card: string }) {
  const special = card.match(/^[XSD]/)?.[0];
  return (
    <span
      class={`tile kariert-${special ?? "number"}`}
      style={special ? undefined : { "--hue": hue(Number(card)) }}
      data-sign={{ S: "–", D: "+3" }[card] ?? card}
    />
  );
}

export function cardName(card: string): string {
  const announced = card.match(/^X(\d+)/)?.[1];
  if (announced) return t.krassKariert.xAs(announced);
  return { S: t.krassKariert.stop, D: t.krassKariert.draw }[card] ?? card;
}
