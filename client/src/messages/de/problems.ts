import type { Catalogue } from "../catalogue";

export const problems: Catalogue["problems"] = {
  other: "Das hat nicht geklappt.",
  tooMuch: "Das war zu viel auf einmal. Bitte warte kurz.",
  badName: (longest) => `Ein Name braucht 1 bis ${longest} sichtbare Zeichen.`,
  withValues: {
    "too-many-imported": ({ limit }) =>
      `Mehr als ${limit} Einträge einer Art lassen sich nicht importieren.`,
    "seats-taken": ({ people }) => `Es sitzen schon ${people} Leute am Tisch.`,
    "too-many-latecomers": ({ limit }) => `Es warten schon ${limit} Leute auf einen Platz.`,
    "bad-attendance": ({ least, most }) =>
      `Für einen Durchgang braucht es ${least} bis ${most} Leute.`,
    "too-few-for-real-cards": ({ least }) =>
      `Mit echten Karten braucht es ${least} Leute. Am Handy kann ein Bot einspringen.`,
    "real-table-size": ({ table, least, most }) =>
      `Mit echten Karten müssen an Tisch ${table} zwischen ${least} und ${most} Leute sitzen.`,
    "online-table-size": ({ table, least, most }) =>
      `Online müssen an Tisch ${table} zwischen ${least} und ${most} Leute sitzen.`,
    "needs-real-cards": ({ table }) =>
      `An Tisch ${table} hat jemand kein Handy. Das geht nur mit echten Karten.`,
    "table-begun": ({ table }) => `Tisch ${table} spielt schon, dort bleiben alle sitzen.`,
    "too-many-members": ({ limit }) =>
      `Mehr als ${limit} Mitglieder kann ein Stammtisch nicht haben.`,
    "too-many-pads": ({ limit }) =>
      `Du kannst höchstens ${limit} Blöcke aufheben. Bitte lösch einen.`,
    "too-many-groups": ({ limit }) => `Mehr als ${limit} Stammtische gehen nicht.`,
  },
  byCode: {
    offline: "Der Server ist nicht erreichbar.",
    unavailable: SITE
      ? "Das ließ sich nicht speichern. Bitte versuch es noch einmal."
      : "Der Server kann gerade nicht speichern. Bitte versuch es noch einmal.",
    stale: "Inzwischen hat sich etwas geändert. Bitte schau noch einmal.",
    "signed-out": "Dieses Gerät wurde abgemeldet.",
    "dead-link": "Dieser Link wurde schon benutzt oder ist zu alt.",
    "no-such-player": "Diesen Spieler gibt es nicht mehr.",
    "both-playing": "Beide spielen gerade am selben Tisch. Versuch es nach der Partie noch einmal.",
    "no-such-table": "Diesen Tisch gibt es nicht.",
    "damaged-table": SITE
      ? "Die Daten dieses Tisches sind beschädigt."
      : "Die Daten dieses Tisches sind beschädigt. Bitte sag dem Betreiber des Servers Bescheid.",
    "damaged-link": "Dieser Link ist unvollständig. Lass ihn dir noch einmal schicken.",
    "analysis-failed": "Die Analyse ist fehlgeschlagen.",
    "not-your-turn": "Du bist nicht dran.",
    "table-full": "Es ist kein Platz mehr frei.",
    "wrong-token": "Dieser Browser hat keinen Platz an diesem Tisch.",
    "not-the-host": "Das kann nur der Gastgeber.",
    "too-early": "Warte noch einen Moment.",
    "seat-taken": "Dieser Platz ist besetzt.",
    "record-disagrees": "Bei vorgegebenen Karten stehen Plätze und Länge der Partie fest.",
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
    "no-such-group": "Du gehörst nicht zu diesem Stammtisch.",
    "not-an-organiser": "Das kann nur die Spielleitung.",
    "last-organiser": "Nimm erst jemand anderen in die Spielleitung auf.",
    "no-such-member": "Diese Person ist nicht mehr Mitglied.",
    removed:
      "Du wurdest aus diesem Stammtisch entfernt. Die Spielleitung kann dich wieder aufnehmen.",
    "evening-running": "Beende bitte erst den Spielabend.",
    "evening-begun":
      "Jemand anderes hat gerade einen Spielabend begonnen. Deiner wurde darum nicht gestartet.",
    "round-begun": "Jemand anderes hat diesen Durchgang gerade mit anderen Plätzen gestartet.",
    "seats-changed":
      "Jemand anderes hat gerade die Plätze geändert. Schließ das hier und sieh nach.",
    "evening-past": "Inzwischen hat ein neuer Spielabend oder eine neue Saison begonnen.",
    "totals-changed":
      "Jemand hat gerade einen anderen Endstand eingetragen. Schließ das hier und sieh nach.",
    "bad-totals": "Hake an, wer die Partie verloren hat.",
    "no-such-pad": "Diesen Block gibt es nicht. Vielleicht wurden die Plätze geändert.",
    "no-evening": "Der Spielabend ist vorbei.",
    "round-running": "An einigen Tischen wird noch gespielt.",
    "season-full": "Diese Saison ist voll. Bitte beginne eine neue.",
    "group-table": "Das geht an den Tischen eines Stammtischs nicht.",
    "seat-gone": "Diesen Platz hast du aufgegeben.",
    "not-your-pad": "Diesen Block kann nur noch die Spielleitung ändern.",
  },
};
