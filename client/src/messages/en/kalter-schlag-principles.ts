import type { PrincipleTexts } from "../catalogue";

// The names and sentences must equal the server's, since those are checked against real play.
export const principles = {
  "double-low": {
    name: "Double on low cards",
    sentence: "Double when you hold more sevens and eights than jacks, and otherwise do not.",
    exception:
      "With as many low cards as jacks, a call can still pay against weak opponents if you stay under the first trick.",
  },
  "bare-ace": {
    name: "Throw a bare ace or ten",
    sentence:
      "When you cannot follow suit, throw an ace or a ten that has no 7 or 8 of its suit beside it.",
    exception:
      "If nobody else has that suit left, nobody can lead it to you, and the card can wait.",
  },
  "short-suit": {
    name: "Empty a short suit",
    sentence:
      "When you cannot follow suit, keep your jacks, and throw from as short a suit as you can, to get free of it.",
    exception: "A lone 7 or 8 does no harm, so a dangerous card of a longer suit can go first.",
  },
  "stay-under": {
    name: "Stay under",
    sentence: "Stay under the trick if you can, so that its points go to somebody else.",
    exception:
      "Early on, a trick with few points is worth taking if that saves your low card for later.",
  },
  "beatable-lead": {
    name: "Lead what can be beaten",
    sentence: "Lead a card that somebody can still beat in its suit, or the trick stays with you.",
    exception: "If you can take all eight tricks, lead from the top.",
  },
  "short-lead": {
    name: "Lead your short suit",
    sentence:
      "Lead from as short a suit as you can, to be free of it soon, but not from one in which you hold an ace or a ten.",
    exception:
      "With several low cards beside it, an ace or a ten is safe, and you can lead that suit.",
  },
  "no-rich-winner": {
    name: "Do not win with an ace or ten",
    sentence:
      "Lead no ace or ten, and do not go over the trick with one, since its points may stay with you.",
    exception:
      "If the ace will take a trick anyway, the first one in its suit is often the cheapest.",
  },
  "follow-high": {
    name: "High cards first",
    sentence:
      "When you play to somebody's lead, get rid of the higher card, and keep the lower one for a worse moment.",
    exception:
      "If you must go over and others still play after you, a lower card lets them take the trick.",
  },
} satisfies Record<string, PrincipleTexts>;
