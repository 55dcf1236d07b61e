import type { PrincipleTexts } from "../catalogue";

// The names and sentences must equal the server's, since those are checked against real play.
export const principles = {
  "dodge-draw": {
    name: "Dodge the Draw",
    sentence:
      "With four cards or fewer, do not win a trick that has a Draw in it, or you must pick up more.",
    exception: "If everybody goes out in this trick, its winner draws nothing and is safe.",
  },
  "close-gaps": {
    name: "Close the gaps",
    sentence:
      "Lead so that the rest of your hand needs the fewest plays: cards join once what lies between them is gone.",
    exception: "If somebody has no reserve left, a strong lead can end the deal at once.",
  },
  "count-plays": {
    name: "Count your plays",
    sentence: "Answer so that the rest of your hand needs the fewest plays to empty.",
    exception:
      "Early on, a reserve that fits is often better than spending three cards or your Stop.",
  },
  "keep-draw": {
    name: "Keep your Draw",
    sentence:
      "Keep your Draw while another move will do: later it gets you past a play that you cannot beat.",
    exception: "Play it rather than break up a combination or give up your last reserve.",
  },
  duel: {
    name: "Hit hard in a duel",
    sentence:
      "When only two of you are left, make the stronger play, so that you win the trick and lead.",
    exception: "With many plays still to make, keep a strong answer back.",
  },
  "keep-stop": {
    name: "Keep your Stop",
    sentence: "Keep your Stop while another move will do, since it wins any trick later.",
    exception: "Near the end, play it to get the lead for your last cards.",
  },
  "keep-combinations": {
    name: "Keep strong combinations",
    sentence:
      "Choose the move that leaves you more or stronger combinations, to answer with later.",
    exception: "When the others are nearly out, there is no later: play your strength now.",
  },
  "make-it-fit": {
    name: "Make it fit",
    sentence:
      "Put a new card where your hand, as it then lies, needs the fewest plays, and of those places where it makes the strongest combination.",
    exception:
      "With no reserve left, one very strong combination can matter more than saving a play.",
  },
  "low-singles": {
    name: "Shed low singles",
    sentence:
      "Leave yourself few single cards, and high ones, since a low single beats almost nothing.",
    exception: "If you need to win this very trick, play the high one.",
  },
} satisfies Record<string, PrincipleTexts>;
