import { grammar, type Subject } from "../catalogue";

export const { plural, list, capital } = grammar("de");

/** Name the players at the start of a sentence. */
export function named({ you, others }: Subject): string {
  return list(you ? ["Du", ...others] : others);
}

/**
 * Name the players, and add the verb in its form for "du", for one other, or for several others.
 * The reader and others are "ihr", which for a regular verb takes the form for one other.
 */
export function conjugated(who: Subject, du: string, one: string, several = one): string {
  if (who.you && who.others.length) return `${named(who)}, ihr ${one}`;
  if (who.others.length > 1) return `${named(who)} ${several}`;
  return `${named(who)} ${who.you ? du : one}`;
}

/** Say who has lost a match or a deal. */
export function lost(who: Subject, what: string): string {
  if (who.you && who.others.length) return `Ihr habt verloren: ${list(["du", ...who.others])}`;
  return `${conjugated(who, "hast", "hat", "haben")} ${what} verloren`;
}

export const cards = (count: number) => plural(count, { one: "# Karte", other: "# Karten" });
export const deals = (count: number) => plural(count, { one: "# Runde", other: "# Runden" });

export const SUITS: Record<string, string> = {
  C: "Kreuz",
  S: "Pik",
  H: "Herz",
  D: "Karo",
  J: "Trumpf",
  // These are the suits of the German deck.
  gC: "Eichel",
  gS: "Grün",
  gH: "Rot",
  gD: "Schellen",
  gJ: "Trumpf",
};

const SEATS: Record<string, string> = {
  left: "Dein linker Nachbar",
  right: "Dein rechter Nachbar",
  opposite: "Dein Gegenüber",
  "second-left": "Der Zweite links von dir",
  "second-right": "Der Zweite rechts von dir",
};

/** Name another player by where they sit, at the start of a sentence. */
export const seated = (place: unknown) => SEATS[String(place)];
