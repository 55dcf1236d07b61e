import { counted, listed, type Names, t } from "../../state/language";
import { BySeat } from "../../table/BySeat";
import { Fact } from "../../table/Fact";
import type { KariertDealEnded, KariertGuide, KariertView } from "../../wire";
import type { Game, ResultProps } from "../game";
import { Card, cardName, combinationName, Tile } from "./Card";
import { coaching } from "./coaching";
import { Hand } from "./Hand";
import { Rules } from "./Rules";

type Event = KariertView["history"][number];

const chips = (count: number) => counted(count, ["chip", "chips"], ["Chip", "Chips"]);
const cards = (count: number) => counted(count, ["card", "cards"], ["Karte", "Karten"]);

function losers(event: KariertDealEnded): number[] {
  return event.penalties.flatMap((lost, seat) => (lost ? [seat] : []));
}

function verdict(event: KariertDealEnded, names: Names): string {
  const lost = names.did(losers(event), "lost", ["verlierst", "verliert", "verlieren"]);
  return `${lost} ${t("the deal", "die Runde")}`;
}

function why(event: KariertDealEnded, names: Names): string {
  if (event.ending === "stuck") {
    const could = names.did(losers(event), "could", ["konntest", "konnte"]);
    return `${could} ${t("neither play nor take a reserve", "weder spielen noch eine Reserve nehmen")}.`;
  }
  return event.ending === "last-holder"
    ? t("Nobody else had cards left.", "Sonst hatte niemand mehr Karten.")
    : t(
        "All hands were empty after the same trick, and only its winner is safe.",
        "Alle wurden im selben Stich fertig, und nur sein Gewinner ist sicher.",
      );
}

function tell(event: Event, names: Names): string {
  switch (event.type) {
    case "cards-played": {
      const played = names.did(event.seat, "played", ["spielst", "spielt"]);
      const withX = event.cards.some((card) => card.startsWith("X")) ? t(" with X", " mit X") : "";
      return `${played} ${combinationName(event.combination)}${withX}.`;
    }
    case "reserve-taken": {
      const took = names.did(event.seat, "took", ["nimmst", "nimmt"]);
      return `${took} ${t("the reserve", "die Reserve")} ${cardName(event.card)}.`;
    }
    case "trick-won": {
      const won = names.did(event.seat, "won", ["gewinnst", "gewinnt"]);
      const draws = t(` and must draw ${event.to_draw}`, `: ${cards(event.to_draw)} ziehen`);
      return `${won} ${t("the trick", "den Stich")}${event.to_draw ? draws : ""}.`;
    }
    case "card-placed": {
      const drew = names.did(event.seat, "drew", ["ziehst", "zieht"]);
      return `${drew} ${event.card ? cardName(event.card) : t("a card", "eine Karte")}.`;
    }
    case "went-out":
      return `${names.did(event.seat, "went out", ["bist fertig", "ist fertig"])}.`;
    case "deal-ended":
      return `${verdict(event, names)}. ${why(event, names)}`;
    default:
      return "";
  }
}

function SeatFacts({ view, seat }: { view: KariertView; seat: number }) {
  const reserves = view.reserves[seat] ?? [];
  const label = reserves.length
    ? `${t("Reserves", "Reserven")}: ${listed(reserves.map(cardName))}`
    : t("No reserve", "Keine Reserve");
  return (
    <Fact label={label}>
      {[0, 1].map((slot) =>
        reserves[slot] ? <Tile key={slot} card={reserves[slot]} /> : <i key={slot} class="tile" />,
      )}
    </Fact>
  );
}

function Result({ event, names, last, told }: ResultProps<KariertDealEnded>) {
  const broke = losers(event).filter((seat) => event.standing[seat] === 0);
  return (
    <>
      {!told && <p>{why(event, names)}</p>}
      {last ? (
        <p class="arithmetic">
          {t(
            "No chip was left to pay with: the match is over.",
            "Kein Chip mehr zum Zahlen: Die Partie ist vorbei.",
          )}
        </p>
      ) : (
        broke.length > 0 && (
          <p class="arithmetic">
            {names.did(broke, "paid", ["zahlst", "zahlt", "zahlen"])}{" "}
            {t(
              "the last chip. One more lost deal loses the match.",
              "den letzten Chip. Die nächste verlorene Runde kostet die Partie.",
            )}
          </p>
        )
      )}
      <BySeat
        names={names}
        marked={losers(event)}
        columns={{
          [t("This deal", "Diese Runde")]: event.penalties.map((lost) =>
            lost ? t("lost", "verloren") : "–",
          ),
          [t("Chips left", "Chips übrig")]: event.standing,
        }}
      />
    </>
  );
}

export const krassKariert: Game<KariertView, Event, KariertGuide> = {
  ...coaching,
  name: "krass-kariert",
  title: "Krass Kariert",
  pitch: () =>
    t(
      "For three to five. Get rid of your cards, but never re-sort your hand.",
      "Für drei bis fünf. Werde deine Karten los, aber sortiere sie nie um.",
    ),
  picture: ["9", "3", "9", "X", "S"],
  rule: "chips",
  ruleLabel: () => t("Chips each", "Chips für jeden"),
  ruleValue: chips,
  lengths: [
    { value: 1, minutes: 8 },
    { value: 2, minutes: 15 },
    { value: 3, minutes: 20 },
  ],
  standingLabel: () => t("Chips left", "Chips übrig"),
  Card,
  cardName,
  Rules,
  Hand,
  Standing: ({ view, seat }) => (
    <Fact icon="chip" label={chips(view.standing[seat] ?? 0)}>
      {view.standing[seat]}
    </Fact>
  ),
  SeatFacts,
  TableFacts: ({ view }) =>
    view.draws > 0 && (
      <span class="tag hot">
        {counted(view.draws, ["Draw", "Draws"], ["Ziehkarte", "Ziehkarten"])}
      </span>
    ),
  Result: (props) => <Result {...props} event={props.event as KariertDealEnded} />,
  verdict: (event, names) => verdict(event as KariertDealEnded, names),
  laid(event) {
    if (event.type === "cards-played") return { seat: event.seat, cards: event.cards };
    if (event.type !== "reserve-taken") return null;
    return { seat: event.seat, cards: [event.card], note: t("Reserve", "Reserve"), aside: true };
  },
  stillToPlay: (view, seat) => seat === view.turn || view.waiting.includes(seat),
  demand(view, names) {
    if (view.to_place) {
      return t(`${cards(view.to_place)} to place.`, `Noch ${cards(view.to_place)} einstecken.`);
    }
    if (!view.best || view.best.combination.kind === "draw") {
      return t("Anything may be played.", "Alles darf gespielt werden.");
    }
    const best = `${combinationName(view.best.combination)} (${names.of(view.best.seat)})`;
    return t(`To beat: ${best}.`, `Zu überbieten: ${best}.`);
  },
  tell,
};
