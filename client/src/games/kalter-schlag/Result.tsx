import { listed, type Names, t } from "../../state/language";
import { BySeat } from "../../table/BySeat";
import type { SchlagDealEnded } from "../../wire";

function scorers(event: SchlagDealEnded): number[] {
  return event.penalties.flatMap((penalty, seat) => (penalty ? [seat] : []));
}

export function verdict(event: SchlagDealEnded, names: Names): string {
  if (event.took_all !== null) {
    return names.did(event.took_all, "took every trick", ["hast alle Stiche", "hat alle Stiche"]);
  }
  const points = Math.max(...event.penalties);
  const gets = names.did(scorers(event), "got", ["bekommst", "bekommt", "bekommen"]);
  return `${gets} ${points} ${t("penalty points", "Strafpunkte")}`;
}

/** "44 points × 2 for Kontra = 88, rounded to 90" */
export function arithmetic(event: SchlagDealEnded, names: Names): string[] {
  const product = event.base * event.multiplier;
  const penalty = Math.max(...event.penalties);
  const parts = [`${event.base} ${t("points", "Augen")}`];
  if (event.calls.length) {
    parts.push(`${"× 2 ".repeat(event.calls.length)}${t("for", "für")} ${listed(event.calls)}`);
  }
  for (const seat of event.trickless) {
    const name = seat === names.you ? t("you", "du") : names.of(seat);
    parts.push(t(`× 2 as ${name} took no trick`, `× 2 (${name} ohne Stich)`));
  }
  if (parts.length > 1) parts.push(`= ${product}`);
  const rounded = t(`, rounded to ${penalty}`, `, gerundet ${penalty}`);
  return [...parts.slice(0, -1), parts.at(-1) + (product === penalty ? "" : rounded)];
}

export function Result({ event, names }: { event: SchlagDealEnded; names: Names }) {
  const why =
    event.took_all === null
      ? t(
          "Only whoever took the most card points scores them.",
          "Wer die meisten Augen hat, schreibt sie an.",
        )
      : t("So all the others score.", "Darum schreiben alle anderen an.");
  return (
    <>
      <p>{why}</p>
      <p class="arithmetic">
        {arithmetic(event, names).map((part) => (
          <span key={part}>{part} </span>
        ))}
      </p>
      <BySeat
        names={names}
        marked={scorers(event)}
        columns={{
          [t("Card points", "Augen")]: event.points,
          [t("Penalty", "Strafe")]: event.penalties.map((points) => (points ? `+${points}` : "–")),
          [t("Total", "Stand")]: event.standing,
        }}
      />
    </>
  );
}
