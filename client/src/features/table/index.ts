export { dealsBefore, peopleAt, useTable } from "./connection";
export { DealOutcome } from "./dialogs/Outcome";
export { namesInDeal } from "./seating/formerPlayers";
