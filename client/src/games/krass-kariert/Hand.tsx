import { useMemo, useRef, useState } from "preact/hooks";
import { capital, t } from "../../state/language";
import { preference } from "../../state/preferences";
import { ActionBar, MainButton } from "../../table/ActionBar";
import { CardRow, type HeldCard } from "../../table/CardRow";
import { IconButton } from "../../ui/Icon";
import type { KariertGap, KariertGuide, KariertRun, KariertView } from "../../wire";
import type { HandProps } from "../game";
import { Card, cardName, combinationName, kindName, Tile } from "./Card";

const LONGEST = 3;
const TIMES_ADVISED = 3;
const timesPlaced = preference("times-placed", 0);

/** Indexes into the hand, both included. */
type Selection = [first: number, last: number];

/** A neighbour extends the selection, one of its ends shrinks it, and any other card starts anew. */
function tapped(selection: Selection | null, index: number): Selection | null {
  if (!selection) return [index, index];
  const [first, last] = selection;
  if (index === first) return first === last ? null : [first + 1, last];
  if (index === last) return [first, last - 1];
  const room = last - first + 1 < LONGEST;
  if (room && index === first - 1) return [index, last];
  return room && index === last + 1 ? [first, index] : [index, index];
}

function whyNot(run: KariertRun, view: KariertView): string {
  const [own, best] = [run.combination, view.best?.combination];
  if (run.refusal === "must-be-alone") {
    return t("Stop and Draw are played alone", "Stopp und Ziehkarte spielt man einzeln");
  }
  if (!own || !best)
    return t("Not a pair, triple or straight", "Kein Paar, kein Drilling, keine Straße");
  if (own.strength === best.strength) return t("Equal does not beat", "Gleich hoch reicht nicht");
  const [mine, theirs] =
    own.kind === best.kind
      ? [combinationName(own), combinationName(best)]
      : [kindName(own.kind), kindName(best.kind)];
  return t(`A ${mine} does not beat a ${theirs}`, `${capital(mine)} schlägt ${theirs} nicht`);
}

function effectOf(gap: KariertGap): string {
  if (gap.joins) return `${t("makes", "ergibt")} ${combinationName(gap.joins.combination)}`;
  if (gap.splits) return `${t("splits", "trennt")} ${combinationName(gap.splits)}`;
  return t("joins nothing", "passt zu nichts");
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

/** State that is forgotten when `key` changes. */
function useUntil<T>(key: string): [T | null, (value: T | null) => void] {
  const [kept, keep] = useState<{ key: string; value: T | null }>({ key, value: null });
  return [kept.key === key ? kept.value : null, (value) => keep({ key, value })];
}

export function Hand({ view, guide, busy, move, idle }: HandProps<KariertView, KariertGuide>) {
  const ids = useIds(view.hand);
  const moment = ids.join();
  const [selection, select] = useUntil<Selection>(moment);
  const [strength, setStrength] = useUntil<number>(`${moment} ${selection}`);
  const [reserve, takeReserve] = useUntil<string>(moment);
  const [chosenGap, setGap] = useUntil<number>(`${moment} ${reserve}`);
  const pickUp = guide?.pick_ups.find((each) => each.card === (view.drawn ?? reserve));
  const gapIndex = chosenGap ?? view.hand.length;
  const gap = pickUp?.gaps[gapIndex];
  const [first, last] = (!gap && selection) || [-1, -1];

  const cards: HeldCard[] = view.hand.map((card, index) => ({
    id: ids[index] as string,
    card,
    name: cardName(card),
    selected: first <= index && index <= last,
    dimmed: Boolean(guide) && !gap && !guide?.runs.some((run) => plays(run, index)),
  }));
  if (pickUp && gap) {
    cards.splice(gapIndex, 0, { id: "ghost", card: pickUp.card, name: cardName(pickUp.card) });
    cards.forEach((card, index) => {
      const from = (gap.joins?.position ?? 0) - 1;
      card.joined = from <= index && index < from + (gap.joins?.length ?? 0);
      card.marked = Boolean(pickUp.gaps[index]?.joins);
    });
  }
  const moveGhost = (index: number) => setGap(Math.max(0, Math.min(view.hand.length, index)));
  const run = guide?.runs.find((r) => r.position === first + 1 && r.length === last - first + 1);
  const choices = run?.choices ?? [];
  const choice = choices.find((each) => each.combination.strength === strength) ?? choices[0];

  const stuck = !guide?.runs.some((each) => each.choices.length);

  function make() {
    if (gap && chosenGap !== null) timesPlaced.value++;
    move((gap ?? choice)?.move as string);
  }

  function label(): string {
    if (choice) {
      const name = combinationName(choice.combination);
      return t(`Play ${name}`, `${capital(name)} spielen`);
    }
    if (run) return whyNot(run, view);
    return !stuck
      ? t("Choose cards", "Wähle Karten")
      : t("Nothing beats it: take a reserve", "Nichts reicht: nimm eine Reserve");
  }

  const placing = pickUp && gap && (
    <>
      {!view.drawn && (
        <IconButton
          icon="close"
          label={t("Cancel", "Abbrechen")}
          onClick={() => takeReserve(null)}
        />
      )}
      <IconButton
        icon="left"
        label={t("Further left", "Weiter links")}
        onClick={() => moveGhost(gapIndex - 1)}
      />
      <IconButton
        icon="right"
        label={t("Further right", "Weiter rechts")}
        onClick={() => moveGhost(gapIndex + 1)}
      />
    </>
  );
  const reserves = guide?.pick_ups.map(({ card }) => (
    <button
      type="button"
      key={card}
      class={stuck ? "reserve needed" : "reserve"}
      aria-label={t(`Take reserve ${cardName(card)}`, `Nimm Reserve ${cardName(card)}`)}
      onClick={() => takeReserve(card)}
    >
      <small>{t("Take", "Nimm")}</small>
      <Tile card={card} />
    </button>
  ));

  return (
    <>
      <CardRow
        Card={Card}
        cards={cards}
        busy={busy}
        ghost={gap && { index: gapIndex, moveTo: moveGhost, confirm: make }}
        tap={(index) => select(tapped(selection, index))}
        clear={() => (gap ? takeReserve(null) : select(null))}
      />
      {gap && chosenGap === null && timesPlaced.value < TIMES_ADVISED && (
        <p class="numbers advice">
          {t(
            "Tap or drag to where it should go. At ▲ it fits.",
            "Tippe oder zieh sie an ihren Platz. Bei ▲ passt sie.",
          )}
        </p>
      )}
      {choices.length > 1 && (
        <fieldset class="numbers">
          <legend>X =</legend>
          {choices.map((each) => (
            <button
              type="button"
              key={each.move}
              aria-pressed={each === choice}
              onClick={() => setStrength(each.combination.strength)}
            >
              {each.cards.flatMap((card) => card.match(/^X(\d+)/)?.[1] ?? []).join("·")}
            </button>
          ))}
        </fieldset>
      )}
      <ActionBar idle={!guide && idle}>
        {placing || reserves}
        <MainButton
          ready={Boolean(gap ?? choice) && !busy}
          refusing={Boolean(!gap && run?.refusal)}
          onClick={make}
        >
          {gap ? t("Put it here", "Hier einstecken") : label()}
          {gap && <small>{effectOf(gap)}</small>}
        </MainButton>
      </ActionBar>
    </>
  );
}

function plays(run: KariertRun, index: number): boolean {
  return (
    run.choices.length > 0 && run.position <= index + 1 && index + 1 < run.position + run.length
  );
}
