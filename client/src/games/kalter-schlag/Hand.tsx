import { useRef, useState } from "preact/hooks";
import { t } from "../../state/language";
import { preference } from "../../state/preferences";
import { ActionBar, MainButton } from "../../table/ActionBar";
import { CardRow } from "../../table/CardRow";
import type { SchlagGuide, SchlagView } from "../../wire";
import type { HandProps } from "../game";
import { Card, cardName, suitLed } from "./Card";

export const falling = preference("falling", true);

function whyNot(card: string, view: SchlagView): string {
  const led = view.trick[0]?.card ?? "";
  const suit = suitLed(led);
  if (card.startsWith("J") && card[1] === led[1]) {
    return t(`A jack is not one of the ${suit}: follow suit`, `Ein Bube ist kein ${suit}: bediene`);
  }
  return t(`You must follow ${suit}`, `Du musst ${suit} bedienen`);
}

export function Hand({ view, guide, busy, move, idle }: HandProps<SchlagView, SchlagGuide>) {
  const [picked, setPicked] = useState<string | null>(null);
  const [doubling, setDoubling] = useState(false);
  const pickedOnTurn = useRef(false);
  const cards = falling.value ? [...view.hand].reverse() : view.hand;
  const selected = picked && cards.includes(picked) ? picked : null;
  const verdictOn = (card: string | null) => guide?.verdicts.find((each) => each.card === card);
  const verdict = verdictOn(selected);
  if (!guide) pickedOnTurn.current = false;

  function play(card: string) {
    const chosen = (doubling && verdictOn(card)?.doubling) || verdictOn(card)?.move;
    if (chosen) move(chosen);
  }

  // A finger or a key first selects, so that no stray tap plays a card.
  function tap(index: number, byMouse: boolean) {
    const card = cards[index] as string;
    const again = card === selected;
    const plays = verdictOn(card)?.move && (byMouse || (again && pickedOnTurn.current));
    pickedOnTurn.current = Boolean(guide);
    setPicked(again && !verdictOn(card)?.move ? null : card);
    if (plays) play(card);
  }

  function label(): string {
    if (!selected) return t("Choose a card", "Wähle eine Karte");
    if (!verdict?.move) return whyNot(selected, view);
    return t(`Play ${cardName(selected)}`, `${cardName(selected)} spielen`);
  }

  return (
    <>
      <CardRow
        Card={Card}
        cards={cards.map((card) => ({
          id: card,
          card,
          name: cardName(card),
          selected: card === selected,
          dimmed: Boolean(verdictOn(card)?.refusal),
        }))}
        busy={busy}
        tap={tap}
        clear={() => setPicked(null)}
      />
      <ActionBar idle={!guide && idle}>
        {guide?.call && (
          <button
            type="button"
            class="toggle"
            aria-pressed={doubling}
            onClick={() => setDoubling(!doubling)}
          >
            {guide.call} <small>×2</small>
          </button>
        )}
        <MainButton
          ready={Boolean(verdict?.move) && !busy}
          refusing={Boolean(verdict?.refusal)}
          onClick={() => selected && play(selected)}
        >
          {label()}
        </MainButton>
      </ActionBar>
    </>
  );
}
