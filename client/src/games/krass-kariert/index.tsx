import { t } from "../../messages";
import type { Names } from "../../messages/names";
import type { KariertDealEnded, KariertGuide, KariertView } from "../../wire";
import type { Game, Moment } from "../game";
import { Fact } from "../parts/Fact";
import { Card, cardName, Tile } from "./Card";
import { Chips } from "./Chips";
import { coaching } from "./coaching";
import { Hand } from "./Hand";
import { Result, resultHeading, whyLost } from "./Result";
import { Rules } from "./Rules";

type Event = KariertView["history"][number];

function describeEvent(event: Event, names: Names): string {
  const texts = t.krassKariert;
  switch (event.type) {
    case "cards-played": {
      const withX = event.cards.some((card) => card.startsWith("X"));
      return texts.played(names.subject(event.seat), event.combination, withX);
    }
    case "reserve-taken":
      return texts.tookReserve(names.subject(event.seat), cardName(event.card));
    case "trick-won":
      return texts.wonTrick(names.subject(event.seat), event.to_draw);
    case "card-placed":
      return texts.drew(names.subject(event.seat), event.card && cardName(event.card));
    case "went-out":
      return texts.wentOut(names.subject(event.seat));
    case "deal-ended":
      return `${resultHeading(event, names)}. ${whyLost(event, names)}`;
    default:
      return "";
  }
}

function SeatFacts({ view, seat }: { view: KariertView; seat: number }) {
  const reserves = view.reserves[seat] ?? [];
  return (
    <Fact look="reserves" label={t.krassKariert.reserves(reserves.map(cardName))}>
      {[0, 1].map((slot) =>
        reserves[slot] ? <Tile key={slot} card={reserves[slot]} /> : <i key={slot} class="tile" />,
      )}
    </Fact>
  );
}

function momentOf(event: Event): Moment | null {
  const texts = t.krassKariert;
  if (event.type === "went-out") return { kind: "out", text: texts.out };
  if (event.type === "deal-ended") return { kind: "chip", text: "" };
  const stops = event.type === "cards-played" && event.combination.kind === "stop";
  return stops ? { kind: "stop", text: `${texts.stop}!` } : null;
}

/** A straight can lie in the hand in any order, and reads best rising. */
function byNumber(one: string, other: string): number {
  return Number(one.replace("X", "")) - Number(other.replace("X", ""));
}

export const krassKariert: Game<KariertView, Event, KariertGuide> = {
  ...coaching,
  name: "krass-kariert",
  title: "Krass Kariert",
  texts: () => t.krassKariert,
  picture: ["S", "X", "8", "7"],
  lengthRule: "chips",
  higherIsBetter: true,
  quickDeals: 3,
  Card,
  cardName,
  Rules,
  Hand,
  Standing: ({ view, seat }) => <Chips count={view.standing[seat] ?? 0} />,
  FinalStanding: Chips,
  SeatFacts,
  TableFacts: ({ view }) =>
    view.draws > 0 && (
      <span key={view.draws} class="tag hot stake">
        {t.krassKariert.draws(view.draws)}
      </span>
    ),
  Result: (props) => <Result {...props} event={props.event as KariertDealEnded} />,
  resultHeading: (event, names) => resultHeading(event as KariertDealEnded, names),
  Penalty: () => (
    <>
      −<i class="chip paid" />
    </>
  ),
  signed: (penalty) => `−${penalty}`,
  momentOf,
  playOf(event) {
    if (event.type === "cards-played")
      return { seat: event.seat, cards: event.cards.toSorted(byNumber) };
    if (event.type !== "reserve-taken") return null;
    return { seat: event.seat, cards: [event.card], note: t.krassKariert.reserve, aside: true };
  },
  stillToPlay: (view, seat) => seat === view.turn || view.waiting.includes(seat),
  describeTrick({ to_place, best }, names) {
    if (to_place) return t.krassKariert.toPlace(to_place);
    if (!best || best.combination.kind === "draw") return t.krassKariert.anythingGoes;
    return t.krassKariert.toBeat(best.combination, names.of(best.seat));
  },
  describeEvent,
};
