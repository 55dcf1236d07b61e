// Each text stands where it is used, in both languages, so that neither can be missing.
import { effect } from "@preact/signals";
import { preference } from "./preferences";

const preferred = navigator.languages.find((tag) => /^(en|de)\b/i.test(tag)) ?? "en";
export const language = preference<"en" | "de">("language", /^de/i.test(preferred) ? "de" : "en");

effect(() => {
  document.documentElement.lang = language.value;
});

export function t<T>(english: T, german: T): T {
  return language.value === "de" ? german : english;
}

export function listed(items: string[]): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${t("and", "und")} ${items.at(-1)}`;
}

/** `counted(2, ["card", "cards"], ["Karte", "Karten"])` */
export function counted(count: number, english: [string, string], german: [string, string]) {
  return `${count} ${t(english, german)[count === 1 ? 0 : 1]}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name within a sentence: right-to-left letters must not turn the words around it. */
export function isolated(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** The players at a table, for sentences. `you` is addressed directly. */
export class Names {
  constructor(
    readonly all: string[],
    readonly you: number | null,
  ) {}

  of(seat: number): string {
    return seat === this.you ? t("You", "Du") : isolated(this.all[seat] ?? "");
  }

  list(seats: number[]): string {
    const others = seats.filter((seat) => seat !== this.you).map((seat) => this.of(seat));
    return listed(others.length < seats.length ? [t("You", "Du"), ...others] : others);
  }

  /** English is in the past tense. German needs the forms for "du", for one and for several. */
  did(who: number | number[], english: string, german: [string, string, string?]): string {
    const seats = [who].flat();
    const form = seats.length > 1 ? german[2] : german[seats[0] === this.you ? 0 : 1];
    return `${this.list(seats)} ${t(english, form)}`;
  }
}
