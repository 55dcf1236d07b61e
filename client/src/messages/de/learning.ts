import type { Catalogue } from "../catalogue";

export const hint: Catalogue["hint"] = {
  title: "Tipp",
  best: "Der Tipp",
  rival: "Schlechter",
  options: "Die besten Züge",
  betterInDeal: "Nur für diese Runde besser.",
  close: "Tipp ausblenden",
  memoryAid: "Merkhilfe",
  onlyOnTurn: "Einen Tipp gibt es, wenn du dran bist.",
  forced: "Du hast nur einen Zug.",
  thinking: "Ich überlege …",
  explaining: "Der Zug ist markiert. Die Begründung kommt gleich …",
  preparing: SITE
    ? "Der Tipp wird vorbereitet."
    : "Der Tipp wird vorbereitet. Nach einer Neuinstallation kann das eine Minute dauern.",
  tooClose: "Kein klarer Unterschied zum obersten Zug.",
  certain: "Du bist sicher",
  notCertain: "Nicht ganz sicher.",
  equal: (ways) => `Genauso gut geht es ${ways.join(" oder ")}.`,
  basis:
    "Die Schätzung nutzt nur, was du siehst und wie die anderen bisher gespielt haben. Kosten zählen im Vergleich zu den anderen: Auch Strafpunkte, denen sie entgehen, kosten dich. Oben steht der beste Zug mit Blick auf die ganze Partie.",
};

export const contrast: Catalogue["contrast"] = {
  howOften(percent, tenths) {
    if (tenths === 0) return percent ? "fast nie" : "nie";
    if (tenths === 10) return percent < 100 ? "fast immer" : "jedes Mal";
    return `in ${tenths} von 10 Fällen`;
  },
  percent: (percent) => `zu ${percent} %`,
  yes: "ja",
  no: "nein",
  sentence: (label, best, other, withOther) => `${label}: ${best}, ${withOther} dagegen ${other}.`,
  reasons: {
    "only-move": () => "Etwas anderes geht nicht.",
    "all-equal": () => "Egal, was du nimmst: Es läuft aufs Gleiche hinaus.",
    certain: () => "Mit diesem Zug kann es dich nicht mehr treffen, egal was die anderen tun.",
    outweighs: ({ principle }) => `Das ist hier wichtiger als „${principle}“.`,
    "for-the-match": () =>
      "Ein anderer Zug bringt in dieser Runde mehr, aber für die ganze Partie ist dieser der beste.",
    "no-single-cause": () =>
      "Im Schnitt geht das besser aus, ohne dass es an einer einzelnen Sache liegt.",
  },
  why: "Warum?",
  exception: "Die übliche Ausnahme:",
  exampleTitle: "So kann es laufen",
  aboutExample:
    "So könnten die verdeckten Karten liegen. Das Beispiel soll den Unterschied zeigen; Bots spielen weiter.",
  trickTo: ({ you, others }, points) =>
    `Stich an ${you ? "dich" : others}${typeof points === "number" ? ` (${points})` : ""}`,
  stuck: "Der Nächste kann nicht mehr",
};

export const review: Catalogue["review"] = {
  link: "Analyse",
  back: "Zurück zur Analyse",
  before: (outcome) => `Beim ersten Mal: ${outcome}.`,
  withBestPlay: (chance) => `Bei bestem Spiel: ${chance}.`,
};
