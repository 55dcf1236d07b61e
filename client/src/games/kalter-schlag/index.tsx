import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { Choice, into, Switch } from "../../ui/fields";
import type { SchlagDealEnded, SchlagGuide, SchlagView } from "../../wire";
import type { Game } from "../game";
import { Fact } from "../shared/Fact";
import { Card, cardName, fourColours, suitOf } from "./Card";
import { coaching } from "./coaching";
import { Hand, sortDescending } from "./Hand";
import { CALLS } from "./PadEntry";
import { arithmetic, Result, resultHeading } from "./Result";
import { Rules } from "./Rules";

type Event = SchlagView["history"][number];

function describeEvent(event: Event, names: Names): string {
  switch (event.type) {
    case "card-played":
      return t.kalterSchlag.played(names.subject(event.seat), cardName(event.card), event.call);
    case "trick-won":
      return t.kalterSchlag.tookTrick(names.subject(event.seat), event.points);
    case "deal-ended":
      return `${resultHeading(event, names)}: ${arithmetic(event, names).join(" ")}.`;
    default:
      return "";
  }
}

function describeTrick(view: SchlagView, names: Names, guide: SchlagGuide | null): string {
  const texts = t.kalterSchlag;
  const [lead] = view.trick;
  if (!lead || !view.best) return texts.anyCard;
  const mustFollow = guide?.verdicts.some((each) => each.refusal);
  const suit = (mustFollow ? texts.follow : texts.led)(suitOf(lead.card));
  return `${suit} ${texts.highest(cardName(view.best.card), names.of(view.best.seat))}`;
}

function SeatFacts({ view, seat }: { view: SchlagView; seat: number }) {
  const texts = t.kalterSchlag;
  const tricks = view.tricks_taken[seat] ?? 0;
  const points = view.points[seat] ?? 0;
  const [scored = 0, needed = 0] = [view.deals_scored[seat], view.rules.scores_to_win];
  return (
    <>
      <Fact icon="tricks" label={texts.taken(tricks, points)}>
        {tricks}
        {tricks > 0 && <small>· {texts.pointsInShort(points)}</small>}
      </Fact>
      {needed > 0 && (
        <Fact icon="pencil" label={texts.dealsScored(scored, needed)}>
          {scored}/{needed}
        </Fact>
      )}
      {(view.dealer === seat || view.calls.includes(seat)) && (
        <span class="tags">
          {view.dealer === seat && <span class="tag">{texts.dealer}</span>}
          {view.calls.includes(seat) && (
            <span class="tag hot">{CALLS[view.calls.indexOf(seat)]}</span>
          )}
        </span>
      )}
    </>
  );
}

function Preferences() {
  const texts = t.kalterSchlag;
  return (
    <>
      <Choice
        label={texts.sortHand}
        value={sortDescending.value}
        choose={into(sortDescending)}
        options={[
          [true, texts.highToLow],
          [false, texts.lowToHigh],
        ]}
      />
      <Switch label={texts.fourColours} on={fourColours.value} set={into(fourColours)} />
    </>
  );
}

export const kalterSchlag: Game<SchlagView, Event, SchlagGuide> = {
  ...coaching,
  name: "kalter-schlag",
  title: "Kalter Schlag",
  texts: () => t.kalterSchlag,
  picture: ["7D", "QS", "TH", "AH", "JC"],
  lengthRule: "limit",
  presets: [
    { value: 500, minutes: 15 },
    { value: 1000, minutes: 35 },
    { value: 2000, minutes: 75 },
  ],
  Card,
  cardName,
  Rules,
  Hand,
  Preferences,
  Standing: ({ view, seat }) => (
    <Fact icon="sum" label={t.kalterSchlag.total(view.standing[seat] ?? 0)}>
      {view.standing[seat]}
    </Fact>
  ),
  SeatFacts,
  TableFacts: ({ view }) => (
    <>
      <span>{t.kalterSchlag.limit(view.limit)}</span>
      <span class={view.multiplier > 1 ? "tag hot" : "tag"}>×{view.multiplier}</span>
    </>
  ),
  Result: (props) => <Result {...props} event={props.event as SchlagDealEnded} />,
  resultHeading: (event, names) => resultHeading(event as SchlagDealEnded, names),
  playOf: (event) =>
    event.type === "card-played"
      ? { seat: event.seat, cards: [event.card], note: event.call ?? undefined }
      : null,
  stillToPlay: (view, seat) => !view.trick.some((play) => play.seat === seat),
  describeTrick,
  describeEvent,
};
