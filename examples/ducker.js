// A bot for Kalter Schlag that plays its cheapest card, and sheds its dearest when it cannot follow.
// Try it: kartentisch arena kalter-schlag "exec=node examples/ducker.js" random

const rank = (card) => "789QKTAJ".indexOf(card[0]);
const suit = (card) => (card[0] === "J" ? "J" : card[1]);

function choose(view) {
  const cards = view.legal_moves.filter((move) => !move.endsWith("!"));
  cards.sort((a, b) => rank(a) - rank(b));
  const plain = cards.filter((card) => suit(card) !== "J");
  const sheds = view.trick.length && suit(cards[0]) !== suit(view.trick[0].card);
  return sheds && plain.length ? plain.at(-1) : cards[0];
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const request = JSON.parse(line);
    if (request.type === "choose") console.log(JSON.stringify({ move: choose(request.view) }));
  });
