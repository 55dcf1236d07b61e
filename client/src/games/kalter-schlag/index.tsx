import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { preference } from "../../net/preferences";
import { CountUp } from "../../ui/CountUp";
import { Choice, into, Switch } from "../../ui/fields";
import type { SchlagDealEnded, SchlagGuide, SchlagView } from "../../wire";
import type { Game, Moment } from "../game";
import { coaching } from "./coaching";
import { Card, chosenPattern, fourColours } from "./deck/Card";
import { Hand, sortDescending } from "./Hand";
import { cardName, suitOf } from "./names";
import { arithmetic, Result, resultHeading } from "./Result";
import { Rules } from "./Rules";
import { SeatFacts, SeatTags, Standing } from "./Seat";

type Event = SchlagView["history"][number];

function describeEvent(event: Event, names: Names, hidePoints?: boolean): string {
  switch (event.type) {
    case "card-played":
      return t.kalterSchlag.played(names.subject(event.seat), cardName(event.card), event.call);
    case "trick-won":
      return t.kalterSchlag.tookTrick(names.subject(event.seat), hidePoints ? null : event.points);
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

/** A quarter of the published limit, in one deal, is a crushing blow. */
const CRUSHING = 500;

const autoplay = preference<"never" | "last" | "forced">("autoplay", "last");

function momentOf(event: Event): Moment | null {
  const texts = t.kalterSchlag.result;
  if (event.type === "card-played" && event.call) return { kind: "call", text: `${event.call}!` };
  if (event.type !== "deal-ended") return null;
  if (event.took_all !== null) return { kind: "triumph", text: texts.allTricks };
  const crushing = Math.max(...event.penalties) >= CRUSHING;
  return crushing ? { kind: "blow", text: texts.crushing } : { kind: "score", text: "" };
}

function Preferences() {
  const texts = t.kalterSchlag;
  return (
    <>
      <Choice
        label={texts.deck}
        value={chosenPattern.value}
        choose={into(chosenPattern)}
        options={(["french", "german"] as const).map((each) => [each, texts.decks[each]])}
      />
      {chosenPattern.value === "french" && (
        <Switch label={texts.fourColours} on={fourColours.value} set={into(fourColours)} />
      )}
      <Choice
        label={texts.sortHand}
        value={sortDescending.value}
        choose={into(sortDescending)}
        options={[
          [true, texts.highToLow],
          [false, texts.lowToHigh],
        ]}
      />
      <Choice
        label={texts.autoplay}
        value={autoplay.value}
        choose={into(autoplay)}
        options={(["never", "last", "forced"] as const).map((each) => [
          each,
          texts.autoplays[each],
        ])}
      />
    </>
  );
}

export const kalterSchlag: Game<SchlagView, Event, SchlagGuide> = {
  ...coaching,
  name: "kalter-schlag",
  title: "Kalter Schlag",
  texts: () => t.kalterSchlag,
  picture: ["AH", "QS", "JC", "KH"],
  lengthRule: "limit",
  quickDeals: 4,
  Card,
  cardName,
  Rules,
  Hand,
  Preferences,
  Standing,
  SeatFacts,
  SeatTags,
  hasCardPoints: true,
  TableFacts: ({ view }) => (
    <>
      {view.rules.deals !== 1 && <span>{t.kalterSchlag.limit(view.limit)}</span>}
      <span key={view.multiplier} class={view.multiplier > 1 ? "tag hot stake" : "tag stake"}>
        ×{view.multiplier}
      </span>
    </>
  ),
  Result: (props) => <Result {...props} event={props.event as SchlagDealEnded} />,
  resultHeading: (event, names) => resultHeading(event as SchlagDealEnded, names),
  Penalty: ({ event }) => (
    <>
      +<CountUp to={Math.max(...(event as SchlagDealEnded).penalties)} />
    </>
  ),
  signed: (penalty) => `+${penalty}`,
  momentOf,
  playsItself: ({ hand }) =>
    autoplay.value === "forced" || (autoplay.value === "last" && hand.length === 1),
  playOf: (event) =>
    event.type === "card-played"
      ? { seat: event.seat, cards: [event.card], note: event.call ?? undefined }
      : null,
  stillToPlay: (view, seat) => !view.trick.some((play) => play.seat === seat),
  describeTrick,
  describeEvent,
};
