import type { ReasonTexts } from "../catalogue";
import { seated } from "./grammar";

// These must equal the server's words, since those are checked against real play.
const labels = {
  "wins-trick": () => "You win this trick",
  draws: () => "You win this trick and must draw cards",
  "out-now": () => "You are out after this trick",
  "other-stuck": ({ player }) => `${seated(player)} gets stuck in this trick and loses`,
  "anybody-stuck": () => "Another player gets stuck in this trick and loses",
  "other-reserve": ({ player }) => `${seated(player)} takes a reserve in this trick`,
  "other-wins": ({ player }) => `${seated(player)} wins this trick`,
  "reserves-left": () => "Reserves that you have left",
  "plays-needed": () => "Plays that you need to empty your hand",
  strongest: () => "Your strongest play left",
  "second-strongest": () => "Your second strongest play left",
  "third-strongest": () => "Your third strongest play left",
  keeps: ({ card }) => `You keep your ${card}`,
  "reserve-next": () => "You take a reserve in the next trick",
  "wins-next": () => "You win the next trick",
  "stuck-soon": () => "You get stuck within the next two tricks",
  "no-reserves": () => "You run out of reserves",
  "goes-out": () => "You get rid of all your cards",
  "last-holder": () => "You are the last one left with cards",
  penalty: () => "You lose the deal",
} satisfies ReasonTexts;

export const reasons: ReasonTexts<keyof typeof labels> = labels;
