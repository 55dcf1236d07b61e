export const lessons = {
  "follow-suit": {
    title: "Follow suit",
    task: "Everyone plays one card, and the highest takes the trick. Tricks hold points, and points are bad. Hearts were led, so you must play a heart: stay under the king.",
    praise: "Fink's king takes the trick, and Fink leads the next.",
    corrections: {
      "*": "The ace is the highest heart: it would take the trick. Try again.",
    },
  },
  "the-10-is-high": {
    title: "The 10 is high",
    task: "From the top: ace, 10, king, queen, 9, 8, 7. The first four are worth 11, 10, 4 and 3 points, and a jack 2. Stay under the king.",
    praise:
      "The queen is lower than the king, and her 3 points go to Meise. By each name are the score of the match, and the tricks taken with their points.",
    corrections: {
      "*": "The 10 ranks above the king here. Try again.",
    },
  },
  "shed-points": {
    title: "Shed points",
    task: "Diamonds were led, and you have none. So you may play any card, and another suit never takes the trick. Give away as many points as you can.",
    praise: "Eleven points fewer to worry about.",
    corrections: {
      "*": "That is safe, but one of your cards is worth 11 points.",
    },
  },
  "jacks-are-trumps": {
    title: "Jacks are trumps",
    task: "The four jacks beat every other card, and form their own trump suit. So your jack of hearts is not a heart: you may play anything. Do not take this trick.",
    praise: "Fink gets the ace, the 10 and whatever you added.",
    corrections: {
      "J*": "A jack is a trump: you would take more than 20 points. Try again.",
    },
  },
  "a-jack-calls-for-a-jack": {
    title: "A jack calls for a jack",
    task: "A jack was led, so you must play one. Clubs is the highest jack, then spades, hearts and diamonds. Stay under it.",
    praise: "The jack of diamonds is the lowest, so the trick is not yours.",
    corrections: {
      "*": "That card would take the trick, and its points. Try again.",
    },
  },
  "duck-high": {
    title: "Duck high",
    task: "Any of your clubs loses to the ace. Low cards will save you later, so get rid of the most dangerous one now.",
    praise: "The 10 is gone, and the 7 is still there for the next club.",
    corrections: {
      "*": "Then you keep the 10, which would take a later trick. Try again.",
    },
  },
  "lead-low": {
    title: "Lead low",
    task: "The dealer's left neighbour leads first, and after that whoever took the trick. Now that is you. Lead a card that cannot win.",
    praise: "Every other spade is higher, so somebody else has to take it.",
    corrections: {
      "*": "The others could stay under that. Which card has nothing below it?",
    },
  },
  kontra: {
    title: "Kontra",
    task: "With your first card you may double the deal's penalty, whoever gets it. With cards this low it will hardly be you: switch Kontra on, then play.",
    praise: "Doubled. Each of the others may double once too: Re, Bock, Hirsch.",
    corrections: {
      "*": "Press Kontra first, and then play the card.",
    },
  },
  "the-score": {
    title: "The score",
    task: "Only the player with the most points gets them as a penalty; in a tie, each does. Two tricks are left, and your high card will take one. Take the cheap one.",
    praise:
      "Somebody else has the most. Each call doubles that, and so does each player without a trick. Whoever reaches 2000 loses the match.",
    corrections: {
      "*": "Then your high card takes the last trick, with all that the others have left. Try again.",
    },
  },
  "all-eight-tricks": {
    title: "All eight tricks",
    task: "Whoever takes all eight tricks gets no penalty, and everyone else gets 120. Amsel has all six so far. Stop that.",
    praise: "One trick is enough. Now Amsel gets all those points as a penalty.",
    corrections: {
      "*": "Then Amsel takes this trick and the last, and you get 120 penalty points. Try again.",
    },
  },
};
