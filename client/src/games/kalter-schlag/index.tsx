import { capital, counted, type Names, t } from "../../state/language";
import { Fact } from "../../table/Fact";
import { Choice, into, Switch } from "../../ui/Choice";
import type { SchlagDealEnded, SchlagGuide, SchlagView } from "../../wire";
import type { Game } from "../game";
import { Card, cardName, fourColours, suitLed } from "./Card";
import { coaching } from "./coaching";
import { falling, Hand } from "./Hand";
import { CALLS } from "./PadEntry";
import { arithmetic, Result, verdict } from "./Result";
import { Rules } from "./Rules";

type Event = SchlagView["history"][number];

function points(count: number): string {
  return counted(count, ["point", "points"], ["Auge", "Augen"]);
}

function tell(event: Event, names: Names): string {
  switch (event.type) {
    case "card-played": {
      const played = names.did(event.seat, "played", ["spielst", "spielt"]);
      return `${played} ${cardName(event.card)}${event.call ? `: ${event.call}!` : "."}`;
    }
    case "trick-won": {
      const took = names.did(event.seat, "took", ["bekommst", "bekommt"]);
      return `${took} ${t("the trick", "den Stich")}: ${points(event.points)}.`;
    }
    case "deal-ended":
      return `${verdict(event, names)}: ${arithmetic(event, names).join(" ")}.`;
    default:
      return "";
  }
}

function SeatFacts({ view, seat }: { view: SchlagView; seat: number }) {
  const tricks = view.tricks_taken[seat] ?? 0;
  const taken = view.points[seat] ?? 0;
  const label = `${counted(tricks, ["trick", "tricks"], ["Stich", "Stiche"])}, ${points(taken)}`;
  return (
    <>
      <Fact icon="tricks" label={label}>
        {tricks}
        {tricks > 0 && (
          <small>
            · {taken}
            {t("p", "A")}
          </small>
        )}
      </Fact>
      {(view.dealer === seat || view.calls.includes(seat)) && (
        <span class="tags">
          {view.dealer === seat && <span class="tag">{t("Dealer", "Geber")}</span>}
          {view.calls.includes(seat) && (
            <span class="tag hot">{CALLS[view.calls.indexOf(seat)]}</span>
          )}
        </span>
      )}
    </>
  );
}

export const kalterSchlag: Game<SchlagView, Event, SchlagGuide> = {
  ...coaching,
  name: "kalter-schlag",
  title: "Kalter Schlag",
  pitch: () =>
    t(
      "Tricks for four, from Hamburg. Take as few points as you can, and double when you feel safe.",
      "Ein Stichspiel für vier aus Hamburg. Nimm möglichst wenig Augen, und sag Kontra, wenn du dich sicher fühlst.",
    ),
  picture: ["7D", "QS", "TH", "AH", "JC"],
  rule: "limit",
  ruleLabel: () => t("Total that loses", "Verloren bei"),
  ruleValue: (limit) => t(`To ${limit}`, `Bis ${limit}`),
  lengths: [
    { value: 500, minutes: 15 },
    { value: 1000, minutes: 35 },
    { value: 2000, minutes: 75 },
  ],
  standingLabel: () => t("Penalty points", "Strafpunkte"),
  Card,
  cardName,
  Rules,
  Hand,
  Options: () => (
    <>
      <Choice
        label={t("Sort my hand", "Meine Karten sortieren")}
        value={falling.value}
        choose={into(falling)}
        options={[
          [true, t("High to low", "Absteigend")],
          [false, t("Low to high", "Aufsteigend")],
        ]}
      />
      <Switch
        label={t("Four suit colours", "Vierfarbiges Blatt")}
        on={fourColours.value}
        set={into(fourColours)}
      />
    </>
  ),
  Standing: ({ view, seat }) => (
    <Fact icon="sum" label={`${view.standing[seat]} ${t("penalty points", "Strafpunkte")}`}>
      {view.standing[seat]}
    </Fact>
  ),
  SeatFacts,
  TableFacts: ({ view }) => (
    <>
      <span>{t(`Limit ${view.limit}`, `Grenze ${view.limit}`)}</span>
      <span class={view.multiplier > 1 ? "tag hot" : "tag"}>×{view.multiplier}</span>
    </>
  ),
  Result: ({ event, names }) => <Result event={event as SchlagDealEnded} names={names} />,
  verdict: (event, names) => verdict(event as SchlagDealEnded, names),
  laid: (event) =>
    event.type === "card-played"
      ? { seat: event.seat, cards: [event.card], note: event.call ?? undefined }
      : null,
  stillToPlay: (view, seat) => !view.trick.some((play) => play.seat === seat),
  demand(view, names, guide) {
    const [lead] = view.trick;
    if (!lead || !view.best)
      return t("Any card may be led.", "Jede Karte darf ausgespielt werden.");
    const best = `${cardName(view.best.card)} (${names.of(view.best.seat)})`;
    const suit = suitLed(lead.card);
    const duty = guide?.verdicts.some((each) => each.refusal)
      ? t(`Follow ${suit}.`, `${suit} bedienen.`)
      : t(`${capital(suit)} led.`, `${suit} ist ausgespielt.`);
    return `${duty} ${t("Highest", "Am höchsten")}: ${best}.`;
  },
  tell,
};
