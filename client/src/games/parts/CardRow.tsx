// A hand's cards are real buttons that share one tab stop.
// On a narrow screen, a long hand lies in two rows.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../messages";
import { Icon } from "../../ui/Icon";
import type { Game } from "../game";

const MAX_CARDS_IN_ROW = 13;
/** On a phone, more cards than this cover much of each other. */
const MAX_UNCROWDED = 6;

export interface HeldCard {
  id: string;
  card: string;
  name: string;
  selected?: boolean;
  dimmed?: boolean;
  hinted?: boolean;
  /** The card would form a combination with the one that is being inserted. */
  inNewCombination?: boolean;
  /** The card that is being inserted would form a combination in this slot. */
  isGoodSlot?: boolean;
}

/** The ghost is the card that is being inserted into the hand, shown in its present slot. */
interface Ghost {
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

function classes(looks: Record<string, unknown>): string {
  return Object.keys(looks)
    .filter((look) => looks[look])
    .join(" ");
}

let lastTouched: DOMRect | undefined;

/** Return where the card that was last tapped lay, once, so that it can fly from there. */
export function takeLastTouched(): DOMRect | undefined {
  const box = lastTouched;
  lastTouched = undefined;
  return box;
}

export function CardRow({ Card, cards, busy, ghost, tap, clear }: Props) {
  const row = useRef<HTMLFieldSetElement>(null);
  const pointer = useRef("");
  const dealt = useMemo(() => new Set(cards.map((held) => held.id)), []);
  const [focusedIndex, setFocusedIndex] = useState(0);
  const current = ghost?.index ?? Math.min(focusedIndex, cards.length - 1);
  const firstRow = cards.length > MAX_CARDS_IN_ROW ? Math.ceil(cards.length / 2) : cards.length;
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

  /** Move the ghost to the slot under the pointer. The cards slide, so they are not hit-tested. */
  function follow(event: PointerEvent) {
    const box = row.current?.getBoundingClientRect();
    const first = buttons()[0];
    if (!ghost || !box || !first || !event.buttons) return;
    const wrapped = getComputedStyle(first).getPropertyValue("--wraps") === "1";
    const below = wrapped && event.clientY > box.top + box.height / 2;
    const [start, end] = below ? [firstRow, cards.length] : [0, wrapped ? firstRow : cards.length];
    const step = first.offsetWidth;
    const span = step * (end - start - 1) + (first.querySelector(".card")?.clientWidth ?? 0);
    const slot = Math.floor((event.clientX - box.left - (box.width - span) / 2) / step);
    ghost.moveTo(Math.max(start, Math.min(end - 1, start + slot)));
  }

  return (
    <fieldset
      ref={row}
      class={classes({
        hand: true,
        crowded: cards.length > MAX_UNCROWDED,
        long: firstRow < cards.length,
        placing: ghost,
      })}
      style={{ "--all": cards.length, "--first-row": firstRow }}
      aria-label={t.table.hand}
      aria-busy={busy}
      onKeyDown={onKeyDown}
      onPointerMove={follow}
      onPointerDown={(event) => {
        pointer.current = event.pointerType;
        follow(event);
      }}
    >
      <div>
        {cards.map((held, index) => {
          const second = index >= firstRow;
          const looks = {
            ghost: index === ghost?.index,
            dealt: dealt.has(held.id),
            dimmed: held.dimmed,
            hinted: held.hinted,
            joined: held.inNewCombination,
            marked: held.isGoodSlot && index !== ghost?.index,
            "row-end": index === firstRow - 1,
            "row-start": index === firstRow,
          };
          const { card, newCard, unplayableCard } = t.table;
          const label = looks.ghost ? newCard : held.dimmed ? unplayableCard : card;
          return (
            <button
              type="button"
              key={held.id}
              class={classes(looks)}
              style={{
                "--index": index,
                "--row": Number(second),
                "--off-centre": index - (cards.length - 1) / 2,
                "--off-centre-in-row": index - (firstRow - 1 + (second ? cards.length : 0)) / 2,
              }}
              tabIndex={index === current ? 0 : -1}
              aria-label={label(held.name, index + 1, cards.length)}
              aria-pressed={ghost ? undefined : Boolean(held.selected)}
              // A tap sets it with its click, which saves a rendering.
              onFocus={(event) =>
                event.currentTarget.matches(":focus-visible") && setFocusedIndex(index)
              }
              onClick={(event) => {
                const byKey = event.detail === 0;
                setFocusedIndex(index);
                lastTouched = event.currentTarget.querySelector(".card")?.getBoundingClientRect();
                if (!ghost) tap(index, !byKey && pointer.current === "mouse");
                else if (byKey && looks.ghost) ghost.confirm();
                else if (byKey) ghost.moveTo(index);
              }}
            >
              <span class="held">
                <Card card={held.card} />
                {held.hinted ? (
                  <Icon name="bulb" />
                ) : (
                  held.selected && !held.dimmed && <Icon name="tick" />
                )}
              </span>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
