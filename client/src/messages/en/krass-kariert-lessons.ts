export const lessons = {
  "side-by-side": {
    title: "Side by side",
    task: "Get rid of your cards, but never sort them. You lead, and may play one to three that lie side by side. Tap both 7s, and play them as a pair.",
    praise: "Two cards gone. Each of the others has one turn to beat that.",
    corrections: {
      "*": "That is allowed, but try the pair: tap one 7, then the other.",
    },
  },
  "beat-it": {
    title: "Beat it",
    task: "Fink has played an 8. Beat it with a higher card; an equal one is not enough.",
    praise: "The best play wins the trick, and leads the next.",
    corrections: {
      "R*": "You could, but you have only two reserves a deal. Keep them for when you cannot play.",
    },
  },
  "a-small-straight": {
    title: "A small straight",
    task: "No single card beats a 12. But two numbers in a row do, however low. Find two that lie side by side.",
    praise: "From weak to strong: single, straight of two, pair, straight of three, triple.",
    corrections: {
      "R*": "You could, but you have only two reserves a deal. Keep them for when you cannot play.",
    },
  },
  "three-in-a-row": {
    title: "Three in a row",
    task: "A pair of 11s lies there. A straight of three beats any pair, and its cards may lie in any order.",
    praise: "Only a higher straight of three, or a triple, would beat that.",
    corrections: {
      "R*": "You could, but you have only two reserves a deal. Keep them for when you cannot play.",
    },
  },
  "close-the-gap": {
    title: "Close the gap",
    task: "When you play a card, its neighbours move together. That is how you build strong plays. Play the one card that keeps three equal ones apart.",
    praise: "Now your 9s are a triple, the strongest kind there is.",
    corrections: {
      "9*": "Keep the 9s. What lies between them?",
      "*": "That joins no triple. Look at the 9s.",
    },
  },
  "take-a-reserve": {
    title: "Take a reserve",
    task: "You cannot beat that triple. Then you must take one of your two reserves, and may put it anywhere. Take the 6, and put it with your 6s.",
    praise: "One card more, but a triple. Without a reserve you would have lost the deal here.",
    corrections: {
      "R6*": "Not there. Take it again, and move it next to the other 6s before you confirm.",
      "*": "That one makes a pair at best. The 6 makes a triple.",
    },
  },
  "the-x": {
    title: "The X",
    task: "An X is any number you like, alone or with its neighbours. Beat the straight of three.",
    praise: "The X was a third 5.",
    corrections: {
      "R*": "You could, but you have only two reserves a deal. Keep them for when you cannot play.",
    },
  },
  stop: {
    title: "Stop",
    task: "Nothing beats three 12s, except a Stop. It is played alone, and wins the trick at once.",
    praise: "Amsel did not even get a turn, and you lead.",
    corrections: {
      "R*": "You could, but you have only two reserves a deal. Keep them for when you cannot play.",
    },
  },
  draw: {
    title: "Draw",
    task: "A Draw need not beat anything, so it saves you a reserve. And whoever wins the trick must take three cards for it.",
    praise: "Fink wins the trick, and three cards with it.",
    corrections: {
      "R*": "You could, but you have only two reserves a deal. Keep them for when you cannot play.",
    },
  },
  "place-a-drawn-card": {
    title: "Place a drawn card",
    task: "This time you have won a trick with a Draw in it. You draw one card at a time. Put this 8 where it makes a straight of three.",
    praise: "Drawing is not all bad: cards that you place yourself make strong plays.",
    corrections: {
      "*": "Not there. Which two neighbours does an 8 lie between?",
    },
  },
  "keep-your-answers": {
    title: "Keep your answers",
    task: "Strong plays are what saves you later. Win this trick, and keep your pair and your Stop.",
    praise: "The loose 9 was enough.",
    corrections: {
      "R*": "You could, but you have only two reserves a deal. Keep them for when you cannot play.",
      "10@*": "That breaks up your pair. Another card is high enough.",
      "*": "That is more than you need. One loose card will do.",
    },
  },
  "go-out": {
    title: "Go out",
    task: "Whoever has no cards at the end of a trick is out, and safe. The last one left with cards loses the deal. Go out now.",
    praise: "You are out. Since you cannot lead, whoever made the second best play does.",
    corrections: {
      "*": "That leaves you with cards. Play both together.",
    },
  },
  "make-them-stuck": {
    title: "Make them stuck",
    task: "Amsel has no reserve left. Whoever can neither play nor take one loses the deal at once. Lead your strongest play.",
    praise:
      "The loser pays a chip, and leads the next deal. Whoever must pay and has no chip left loses the match.",
    corrections: {
      "*": "Amsel might beat that. You hold something stronger.",
    },
  },
};
