import type { Catalogue } from "../catalogue";

export const problems: Catalogue["problems"] = {
  other: "Das hat nicht geklappt.",
  tooMuch: "Das war zu viel auf einmal. Bitte warte kurz.",
  badName: (longest) => `Ein Name braucht 1 bis ${longest} sichtbare Zeichen.`,
  withValues: {
    "seats-taken": ({ people }) => `Es sitzen schon ${people} Leute am Tisch.`,
    "too-many-latecomers": ({ limit }) => `Es warten schon ${limit} Leute auf einen Platz.`,
  },
  byCode: {
    offline: "Der Server ist nicht erreichbar.",
    unavailable: "Der Server kann gerade nicht speichern. Bitte versuch es noch einmal.",
    stale: "Am Tisch hat sich inzwischen etwas geändert. Bitte schau noch einmal.",
    "no-such-table": "Diesen Tisch gibt es nicht.",
    "damaged-table":
      "Die Daten dieses Tisches sind beschädigt. Bitte sag dem Betreiber des Servers Bescheid.",
    "damaged-link": "Dieser Link ist unvollständig. Lass ihn dir noch einmal schicken.",
    "analysis-failed": "Die Analyse ist fehlgeschlagen.",
    "not-your-turn": "Du bist nicht dran.",
    "table-full": "Es ist kein Platz mehr frei.",
    "wrong-token": "Dieser Browser hat keinen Platz an diesem Tisch.",
    "not-the-host": "Das kann nur der Gastgeber.",
    "too-early": "Warte noch einen Moment.",
    "seat-taken": "Dieser Platz ist besetzt.",
    "record-disagrees": "Bei vorgegebenen Karten stehen Plätze und Hausregeln fest.",
    "already-started": "Die Partie läuft schon.",
    "already-over": "Die Partie ist vorbei.",
    "not-started": "Die Partie hat noch nicht begonnen.",
    "not-waiting": "Auf diesen Spieler wartet der Tisch nicht mehr.",
    "no-such-person": "Diese Person ist nicht mehr da.",
    "nothing-to-undo": "Es gibt keinen Zug, den du zurücknehmen kannst.",
    withheld: "Diese Karten bleiben geheim, solange andere sie noch spielen können.",
    "duplicate-table": "Das geht nicht, wenn andere dieselben Karten spielen.",
    "already-played": "Die Runden von heute hast du schon gespielt.",
    "no-hints": "Der Gastgeber erlaubt keine Tipps.",
  },
};
