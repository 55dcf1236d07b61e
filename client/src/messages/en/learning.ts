import type { ReasonTexts, Subject } from "../catalogue";

export const hint = {
  title: "Hint",
  best: "The hint",
  rival: "Worse",
  options: "The best moves",
  betterInDeal: "Better in this deal alone.",
  close: "Put the hint away",
  memoryAid: "Memory aid",
  onlyOnTurn: "A hint comes on your turn.",
  forced: "You have only one move.",
  thinking: "Thinking …",
  explaining: "The move is marked. Working out why …",
  preparing: SITE
    ? "The hint is being prepared."
    : "The hint is being prepared. After a new installation that can take a minute.",
  tooClose: "Too close to tell from the top move.",
  certain: "Safe for certain",
  notCertain: "Not safe for certain.",
  equal: (ways: string[]) => `It works just the same ${ways.join(" or ")}.`,
  basis:
    "Estimates from what you can see, and from how the others have played. A cost counts against the others, so it includes a penalty that they escape. The top move is chosen for the whole match.",
};

export const contrast = {
  howOften(percent: number, tenths: number): string {
    if (tenths === 0) return percent ? "hardly ever" : "never";
    if (tenths === 10) return percent < 100 ? "almost every time" : "every time";
    return `${tenths === 1 ? "once" : `${tenths} times`} in 10`;
  },
  percent: (percent: number) => `${percent}%`,
  yes: "yes",
  no: "no",
  sentence: (label: string, best: string, other: string, withOther: string) =>
    `${label}: ${best} with this move, but ${other} ${withOther}.`,
  reasons: {
    "only-move": () => "It is your only move.",
    "all-equal": () => "All your moves come to the same thing.",
    certain: () => "It is certain: with this move you cannot get the penalty.",
    outweighs: ({ principle }) => `Here that outweighs “${principle}”.`,
    "for-the-match": () =>
      "Another move does better in this deal, but this one gives you the best chance in the match.",
    "no-single-cause": () =>
      "It comes out better on average, but no one thing makes the difference.",
  } as ReasonTexts,
  why: "Why?",
  exception: "The usual exception:",
  exampleTitle: "How it can go",
  aboutExample: "One way the unseen cards could lie, picked to show the difference. Bots play on.",
  trickTo: ({ you, others }: Subject, points?: number | null) =>
    `Trick to ${you ? "you" : others}${typeof points === "number" ? ` (${points})` : ""}`,
  stuck: "The next player is stuck",
};

export const review = {
  link: "Review",
  back: "Back to the review",
  before: (outcome: string) => `In the original deal: ${outcome}.`,
  withBestPlay: (chance: string) => `With the best play: ${chance}.`,
};
