// A hand's cards are real buttons that share one tab stop. They lie in one row up to 13 cards and in two beyond.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../messages";
import { Icon } from "../../ui/Icon";
import type { Game } from "../game";

const LONGEST_ROW = 13;

export interface HeldCard {
  id: string;
  card: string;
  name: string;
  selected?: boolean;
  dimmed?: boolean;
  /** The card is part of what the ghost would join. */
  joined?: boolean;
  /** The ghost would join something here. */
  marked?: boolean;
}

/** A ghost is a card on its way into the hand. */
export interface Ghost {
  index: number;
  moveTo(index: number): void;
  confirm(): void;
}

interface Props {
  Card: Game["Card"];
  cards: HeldCard[];
  busy: boolean;
  ghost?: Ghost;
  tap(index: number, byMouse: boolean): void;
  clear(): void;
}

/** This draws a card once, however often the hand is drawn. */
function MemoizedCard({ Card, card }: { Card: Game["Card"]; card: string }) {
  return useMemo(() => <Card card={card} />, [Card, card]);
}

export function CardRow({ Card, cards, busy, ghost, tap, clear }: Props) {
  const row = useRef<HTMLFieldSetElement>(null);
  const pointer = useRef("");
  const [wanted, setWanted] = useState(0);
  const current = ghost?.index ?? Math.min(wanted, cards.length - 1);
  const firstRow = cards.length > LONGEST_ROW ? Math.ceil(cards.length / 2) : cards.length;
  const buttons = () => [...(row.current?.querySelectorAll("button") ?? [])];

  // The focus follows the ghost, so that Enter puts it down.
  useLayoutEffect(() => {
    if (ghost && row.current?.contains(document.activeElement)) buttons()[current]?.focus();
  });

  function onKeyDown(event: KeyboardEvent) {
    const last = cards.length - 1;
    const to = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
    if (event.key === "Escape") clear();
    if (to === undefined) return;
    event.preventDefault();
    if (ghost) ghost.moveTo(to);
    else buttons()[Math.max(0, Math.min(last, to))]?.focus();
  }

  /** Move the ghost to the slot under the pointer. The cards slide, so they cannot be asked. */
  function follow(event: PointerEvent) {
    const box = row.current?.getBoundingClientRect();
    const first = buttons()[0];
    if (!ghost || !box || !first || !event.buttons) return;
    const wrapped = getComputedStyle(first).getPropertyValue("--wraps") === "1";
    const below = wrapped && event.clientY > box.top + box.height / 2;
    const [start, end] = below ? [firstRow, cards.length] : [0, wrapped ? firstRow : cards.length];
    const step = first.offsetWidth;
    const span = step * (end - start - 1) + (first.querySelector("svg")?.clientWidth ?? 0);
    const slot = Math.floor((event.clientX - box.left - (box.width - span) / 2) / step);
    ghost.moveTo(Math.max(start, Math.min(end - 1, start + slot)));
  }

  return (
    <fieldset
      ref={row}
      class={`hand${firstRow < cards.length ? " long" : ""}${ghost ? " placing" : ""}`}
      style={{ "--all": cards.length }}
      aria-label={t.table.hand}
      aria-busy={busy}
      onKeyDown={onKeyDown}
      onPointerMove={follow}
      onPointerDown={(event) => {
        pointer.current = event.pointerType;
        follow(event);
      }}
    >
      {cards.map((held, index) => {
        const second = index >= firstRow;
        const looks = {
          ghost: index === ghost?.index,
          dimmed: held.dimmed,
          joined: held.joined,
          marked: held.marked && index !== ghost?.index,
          "row-end": index === firstRow - 1,
          "row-start": index === firstRow,
        };
        const { card, newCard, unplayableCard } = t.table;
        const label = looks.ghost ? newCard : held.dimmed ? unplayableCard : card;
        return (
          <button
            type="button"
            key={held.id}
            class={Object.keys(looks)
              .filter((look) => looks[look as keyof typeof looks])
              .join(" ")}
            style={{
              "--index": index,
              "--row": Number(second),
              "--index-in-row": second ? index - firstRow : index,
              "--in-row": second ? cards.length - firstRow : firstRow,
            }}
            tabIndex={index === current ? 0 : -1}
            aria-label={label(held.name, index + 1, cards.length)}
            aria-pressed={ghost ? undefined : Boolean(held.selected)}
            onFocus={() => setWanted(index)}
            onClick={(event) => {
              const byKey = event.detail === 0;
              if (!ghost) tap(index, !byKey && pointer.current === "mouse");
              else if (byKey && looks.ghost) ghost.confirm();
              else if (byKey) ghost.moveTo(index);
            }}
          >
            <MemoizedCard Card={Card} card={held.card} />
            {held.selected && !held.dimmed && <Icon name="tick" />}
          </button>
        );
      })}
    </fieldset>
  );
}
