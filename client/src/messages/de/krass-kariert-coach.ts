import type { Catalogue, Consequences, ReasonTexts } from "../catalogue";
import { plural, seated } from "./grammar";

const plays = (count: number) => plural(count, { one: "einen Zug", other: "# Züge" });

export const reasons: ReasonTexts<keyof Catalogue["krassKariert"]["reasons"]> = {
  "wins-trick": () => "Du gewinnst diesen Stich",
  draws: () => "Du gewinnst diesen Stich und musst ziehen",
  "out-now": () => "Du bist nach diesem Stich raus",
  "other-stuck": ({ player }) => `${seated(player)} kann in diesem Stich nicht mehr und verliert`,
  "anybody-stuck": () => "Ein anderer kann in diesem Stich nicht mehr und verliert",
  "other-reserve": ({ player }) => `${seated(player)} nimmt in diesem Stich eine Reserve`,
  "other-wins": ({ player }) => `${seated(player)} gewinnt diesen Stich`,
  "reserves-left": () => "Reserven, die dir bleiben",
  "plays-needed": () => "Züge, die du noch brauchst",
  strongest: () => "Deine beste Kombination danach",
  keeps: ({ card }) => `${card} bleibt auf deiner Hand`,
  "reserve-next": () => "Du nimmst im nächsten Stich eine Reserve",
  "wins-next": () => "Du gewinnst den nächsten Stich",
  "stuck-soon": () => "Du kannst in einem der nächsten zwei Stiche nicht mehr",
  "no-reserves": () => "Dir gehen die Reserven aus",
  "goes-out": () => "Du wirst alle Karten los",
  "last-holder": () => "Du bleibst als Letzter auf Karten sitzen",
  penalty: () => "Du verlierst die Runde",
};

export const consequences: Consequences = {
  certain: () => "Mit diesem Zug kannst du die Runde nicht mehr verlieren.",
  close: ({ values: { chance, next }, withOther }) =>
    `Kein klarer Unterschied: Dein Verlustrisiko liegt bei ${chance} %, ${withOther} bei ${next} %.`,
  "way-out": ({ values: { plays: way, count, longer }, withOther }) =>
    count
      ? `Du brauchst dann noch ${plays(Number(count))} (${way}), ${withOther} wären es ${longer}.`
      : "Damit ist deine Hand leer.",
  "combinations-left": ({ values }) => `Zum Überbieten hast du dann ${values.plays}.`,
  "singles-left": ({ values }) =>
    values.count
      ? `Einzeln bleiben dir dann: ${values.plays}.`
      : "Dann bleibt dir keine Einzelkarte.",
  fits: ({ values }) =>
    values.count
      ? `Dort ergibt sie ${values.plays}.`
      : "Die andere Stelle würde eine Kombination zerreißen.",
  penalty: ({ values: { best, other }, withOther }) =>
    `Dein Verlustrisiko liegt dann bei ${best} %, ${withOther} bei ${other} %.`,
  keeps: ({ values }) => `So hebst du dir „${values.card}“ für später auf.`,
  "plays-needed": ({ values: { best, other }, withOther }) =>
    best
      ? `Du brauchst dann noch ${plays(Number(best))}, ${withOther} wären es ${other}.`
      : "Damit ist deine Hand leer.",
  "reserves-left": () => "So bleibt dir eine Reserve für später.",
  strongest: ({ best }) => `So hast du später noch ${best} zum Überbieten.`,
};
