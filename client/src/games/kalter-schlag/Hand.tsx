import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../messages";
import { preference } from "../../net/preferences";
import { useArrivals, useKeyedState } from "../../ui/hooks";
import type { SchlagGuide, SchlagView } from "../../wire";
import type { HandProps } from "../game";
import { ActionBar, MainButton } from "../parts/ActionBar";
import { CardRow } from "../parts/CardRow";
import { Card } from "./deck/Card";
import { cardName, suitOf } from "./names";

export const sortDescending = preference("falling", true);

function whyNot(card: string, view: SchlagView): string {
  const led = view.trick[0]?.card ?? "";
  const looksLikeSuit = card.startsWith("J") && card[1] === led[1];
  return (looksLikeSuit ? t.kalterSchlag.jackIsNoSuit : t.kalterSchlag.mustFollow)(suitOf(led));
}

export function Hand({
  view,
  guide,
  busy,
  hinted,
  move,
  idle,
}: HandProps<SchlagView, SchlagGuide>) {
  const advised = guide?.verdicts.find(
    (each) => hinted && [each.move, each.doubling].includes(hinted),
  );
  // The card and the call last until the hand changes, so they survive the others' moves and a hint.
  const [selected, select] = useKeyedState<string | null>(
    `${view.hand} ${useArrivals(hinted)}`,
    advised?.card ?? null,
  );
  const [wantsCall, setWantsCall] = useKeyedState(`${view.hand}`, false);
  const [overridesHint, setOverridesHint] = useKeyedState(hinted, false);
  const hintCalls = Boolean(advised && advised.doubling === hinted);
  useLayoutEffect(() => void (hintCalls && setWantsCall(true)), [hintCalls]);
  const doubling = advised && !overridesHint ? hintCalls : wantsCall;
  // A card that was selected before the turn needs a confirming tap during it.
  const selectedOnTurn = useRef(false);
  const cards = sortDescending.value ? [...view.hand].reverse() : view.hand;
  const optionFor = (card: string | null) => guide?.verdicts.find((each) => each.card === card);
  const option = optionFor(selected);
  if (!guide) selectedOnTurn.current = false;

  function play(card: string) {
    const chosen = (doubling && optionFor(card)?.doubling) || optionFor(card)?.move;
    if (chosen) move(chosen);
  }

  function toggleCall() {
    setWantsCall(!doubling);
    setOverridesHint(true);
  }

  // A finger or a key first selects, so that no stray tap plays a card.
  function tap(index: number, byMouse: boolean) {
    const card = cards[index] as string;
    const again = card === selected;
    const plays = optionFor(card)?.move && (byMouse || (again && selectedOnTurn.current));
    selectedOnTurn.current = Boolean(guide);
    select(again && !optionFor(card)?.move ? null : card);
    if (plays) play(card);
  }

  function label(): string {
    if (!selected) return t.kalterSchlag.choose;
    if (!option?.move) return whyNot(selected, view);
    return t.kalterSchlag.play(cardName(selected), (doubling && guide?.call) || null);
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
          hinted: card === advised?.card,
          dimmed: Boolean(optionFor(card)?.refusal),
        }))}
        busy={Boolean(busy?.value)}
        tap={tap}
        clear={() => select(null)}
      />
      <ActionBar idle={!guide && idle}>
        {guide?.call && (
          <button type="button" class="toggle" aria-pressed={doubling} onClick={toggleCall}>
            {guide.call} <small>×2</small>
          </button>
        )}
        <MainButton
          ready={Boolean(option?.move) && !busy?.value}
          refusing={Boolean(option?.refusal)}
          onClick={() => selected && play(selected)}
        >
          {label()}
        </MainButton>
      </ActionBar>
    </>
  );
}
