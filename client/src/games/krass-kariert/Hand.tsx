import { useMemo, useRef } from "preact/hooks";
import { t } from "../../messages";
import { preference } from "../../net/preferences";
import { useArrivals, useKeyedState } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import type { KariertGap, KariertGuide, KariertSpan, KariertView } from "../../wire";
import type { HandProps } from "../game";
import { ActionBar, MainButton } from "../parts/ActionBar";
import { CardRow, type HeldCard } from "../parts/CardRow";
import { Card, cardName, Tile } from "./Card";
import { needsKind, XKinds, XNumbers } from "./XChooser";

const MAX_PLAY_LENGTH = 3;
const TIMES_ADVISED = 3;
const timesPlaced = preference("times-placed", 0);

/** A selection is a range of indexes into the hand, with both ends included. */
type Selection = [first: number, last: number];

/** A tap on a neighbour extends the selection, on an end shrinks it, and elsewhere starts anew. */
function tapped(selection: Selection | null, index: number): Selection | null {
  if (!selection) return [index, index];
  const [first, last] = selection;
  if (index === first) return first === last ? null : [first + 1, last];
  if (index === last) return [first, last - 1];
  const room = last - first + 1 < MAX_PLAY_LENGTH;
  if (room && index === first - 1) return [index, last];
  return room && index === last + 1 ? [first, index] : [index, index];
}

function whyNot(run: KariertSpan, view: KariertView): string {
  const [own, best] = [run.combination, view.best?.combination];
  const texts = t.krassKariert;
  if (run.refusal === "must-be-alone") return texts.mustBeAlone;
  if (!own || !best) return texts.noCombination;
  if (own.strength === best.strength) return texts.equal;
  return own.kind === best.kind ? texts.tooLow(own, best) : texts.weakerKind(own.kind, best.kind);
}

function effectOf(gap: KariertGap): string {
  if (gap.joins) return t.krassKariert.joins(gap.joins.combination);
  return gap.splits ? t.krassKariert.splits(gap.splits) : t.krassKariert.joinsNothing;
}

/** Cards have no ids on the wire, so give them some that last, for the sake of animation. */
function useIds(hand: string[]): string[] {
  const last = useRef({ hand: [] as string[], ids: [] as string[], made: 0 });
  return useMemo(() => {
    const { hand: old, ids } = last.current;
    const shorter = Math.min(old.length, hand.length);
    let [left, right] = [0, 0];
    while (left < shorter && old[left] === hand[left]) left++;
    while (left + right < shorter && old.at(-1 - right) === hand.at(-1 - right)) right++;
    const fresh = hand.slice(left, hand.length - right).map(() => `card-${last.current.made++}`);
    last.current.ids = [...ids.slice(0, left), ...fresh, ...ids.slice(ids.length - right)];
    last.current.hand = hand;
    return last.current.ids;
  }, [hand]);
}

export function Hand({
  view,
  guide,
  busy,
  hinted,
  move,
  idle,
}: HandProps<KariertView, KariertGuide>) {
  const ids = useIds(view.hand);
  const texts = t.krassKariert;
  const isHinted = (each: { move: string }) => each.move === hinted;
  const hintedRun = guide?.runs.find((each) => each.choices.some(isHinted));
  const hintedPickUp = guide?.pick_ups.find((each) => each.gaps.some(isHinted));
  // All of this lasts until the hand changes, so it survives the others' moves and a hint.
  const hand = `${ids} ${useArrivals(hinted)}`;
  const [selection, select] = useKeyedState<Selection | null>(
    hand,
    hintedRun ? [hintedRun.position - 1, hintedRun.position + hintedRun.length - 2] : null,
  );
  const [reserve, takeReserve] = useKeyedState<string | null>(hand, hintedPickUp?.card ?? null);
  const pickUp = guide?.pick_ups.find((each) => each.card === (view.drawn ?? reserve));
  const hintedGap = pickUp === hintedPickUp ? pickUp?.gaps.findIndex(isHinted) : undefined;
  const [chosenGap, setGap] = useKeyedState(`${hand} ${reserve}`, hintedGap ?? null);
  const gapIndex = chosenGap ?? view.hand.length;
  const gap = pickUp?.gaps[gapIndex];
  const [first, last] = (!gap && selection) || [-1, -1];

  const cards: HeldCard[] = view.hand.map((card, index) => ({
    id: ids[index] as string,
    card,
    name: cardName(card),
    selected: first <= index && index <= last,
    hinted: hintedRun && canPlayCard(hintedRun, index),
    dimmed: Boolean(guide) && !gap && !guide?.runs.some((run) => canPlayCard(run, index)),
  }));
  if (pickUp && gap) {
    cards.splice(gapIndex, 0, {
      id: "ghost",
      card: pickUp.card,
      name: cardName(pickUp.card),
      hinted: isHinted(gap),
    });
    cards.forEach((card, index) => {
      // The guide counts positions in the hand from 1.
      const from = (gap.joins?.position ?? 0) - 1;
      card.inNewCombination = from <= index && index < from + (gap.joins?.length ?? 0);
      card.isGoodSlot = Boolean(pickUp.gaps[index]?.joins);
    });
  }
  const moveGhost = (index: number) => setGap(Math.max(0, Math.min(view.hand.length, index)));
  const run = guide?.runs.find((r) => r.position === first + 1 && r.length === last - first + 1);
  const choices = run?.choices ?? [];
  const [strength, setStrength] = useKeyedState(
    `${hand} ${selection}`,
    choices.find(isHinted)?.combination.strength,
  );
  const choice = choices.find((each) => each.combination.strength === strength) ?? choices[0];
  const chooser = choice &&
    choices.length > 1 && {
      choices,
      chosen: choice,
      choose: (each: typeof choice) => setStrength(each.combination.strength),
    };

  const mustTakeReserve = !guide?.runs.some((each) => each.choices.length);

  function submit() {
    if (gap && chosenGap !== null) timesPlaced.value++;
    move((gap ?? choice)?.move as string);
  }

  function label(): string {
    if (choice) return texts.play(choice.combination);
    if (run) return whyNot(run, view);
    return mustTakeReserve ? texts.mustTakeReserve : texts.choose;
  }

  const placing = pickUp && gap && (
    <>
      {!view.drawn && (
        <IconButton icon="close" label={t.common.cancel} onClick={() => takeReserve(null)} />
      )}
      <IconButton icon="left" label={texts.furtherLeft} onClick={() => moveGhost(gapIndex - 1)} />
      <IconButton icon="right" label={texts.furtherRight} onClick={() => moveGhost(gapIndex + 1)} />
    </>
  );
  const reserves = guide?.pick_ups.map(({ card }) => (
    <button
      type="button"
      key={card}
      class={mustTakeReserve ? "reserve needed" : "reserve"}
      aria-label={texts.takeReserve(cardName(card))}
      onClick={() => takeReserve(card)}
    >
      <small>{texts.take}</small>
      <Tile card={card} />
    </button>
  ));

  return (
    <>
      <CardRow
        Card={Card}
        cards={cards}
        busy={Boolean(busy?.value)}
        ghost={gap && { index: gapIndex, moveTo: moveGhost, confirm: submit }}
        tap={(index) => select(tapped(selection, index))}
        clear={() => (gap ? takeReserve(null) : select(null))}
      />
      {/* A picture takes long to draw and load, which must not delay the tap that takes it. */}
      <div hidden>
        {view.reserves[view.seat ?? 0]?.map((card) => (
          <Card card={card} />
        ))}
      </div>
      {gap && !hinted && timesPlaced.value < TIMES_ADVISED && (
        <p class="numbers advice">{texts.howToPlace}</p>
      )}
      {chooser && <XNumbers {...chooser} />}
      <ActionBar idle={!guide && idle}>
        {placing || (chooser && needsKind(choices) ? <XKinds {...chooser} /> : reserves)}
        <MainButton
          ready={Boolean(gap ?? choice) && !busy?.value}
          refusing={Boolean(!gap && run?.refusal)}
          onClick={submit}
        >
          {gap ? texts.place : label()}
          {gap && <small>{effectOf(gap)}</small>}
        </MainButton>
      </ActionBar>
    </>
  );
}

function canPlayCard(run: KariertSpan, index: number): boolean {
  return (
    run.choices.length > 0 && run.position <= index + 1 && index + 1 < run.position + run.length
  );
}
