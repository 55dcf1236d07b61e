import { t } from "../state/language";
import { toast } from "../ui/Toast";
import { Refused } from "./api";
import { server } from "./info";

function inWords(error: unknown, advice?: string): string {
  if (!(error instanceof Refused)) throw error;
  const longest = server().longest_name;
  const texts: Record<string, string> = {
    offline: t("The server cannot be reached.", "Der Server ist nicht erreichbar."),
    unavailable: t(
      "The server cannot save just now. Please try again.",
      "Der Server kann gerade nicht speichern. Bitte versuch es noch einmal.",
    ),
    stale: t(
      "The table has changed meanwhile. Please look again.",
      "Am Tisch hat sich inzwischen etwas geändert. Bitte schau noch einmal.",
    ),
    "not-your-turn": t("It is not your turn.", "Du bist nicht dran."),
    "table-full": t("No seat is free.", "Es ist kein Platz mehr frei."),
    "bad-name": t(
      `A name needs 1 to ${longest} characters.`,
      `Ein Name braucht 1 bis ${longest} Zeichen.`,
    ),
    "wrong-token": t("This seat is no longer yours.", "Dieser Platz gehört dir nicht mehr."),
    "not-the-host": t("Only the host can do that.", "Das kann nur der Gastgeber."),
    "too-early": t("Give them a moment longer.", "Warte noch einen Moment."),
    "seat-taken": t("That seat is taken.", "Dieser Platz ist besetzt."),
    "wrong-passphrase": t(
      "A new table needs the passphrase.",
      "Ein neuer Tisch braucht das Kennwort.",
    ),
  };
  if (error.code.startsWith("too-many-")) {
    return t(
      "That was too much at once. Please wait a little.",
      "Das war zu viel auf einmal. Bitte warte etwas.",
    );
  }
  const advised = advice && `${advice} (${error.message})`;
  return (
    texts[error.code] ??
    advised ??
    t(`Sorry: ${error.message}.`, `Das ging nicht (${error.message}).`)
  );
}

/** Every wish gets an answer: its result, or a toast and undefined. */
export async function attempt<T>(work: () => Promise<T>, advice?: string): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    toast(inWords(error, advice));
    return undefined;
  }
}
