// An explanation begins with the move in words, and with the principle that decides it.

import { lookUp, t } from "../../messages";
import type { Reason } from "../../wire";
import type { Game } from "../game";
import { figureOf, labelOf } from "./reasons";

/** This is what a hint, a review and a puzzle all say of the `best` move. */
export interface Explained {
  best: string;
  other?: string | null;
  /** A hint without a worse move to speak of has this one. */
  nextBest?: string;
  principle?: string | null;
  reasons: Reason[];
}

export function principleTexts(game: Game, id?: string | null) {
  return lookUp(game.texts().principles, id ?? "");
}

// These kinds of reason say what a principle comes to here, and so stand for its sentence.
const EVIDENCE = ["way-out", "combinations-left", "singles-left", "fits"];

/** Put a reason into one sentence. */
function consequence(game: Game, reason: Reason, withOther: string): string {
  const values = game.reasonValues?.(reason.values) ?? reason.values;
  if (reason.kind === "outweighs") {
    const principle = principleTexts(game, String(values.principle))?.name ?? "";
    return labelOf(game, { ...reason, values: { principle } });
  }
  const [best, other] = [figureOf(game, reason, "best"), figureOf(game, reason, "other")];
  const whole = lookUp(game.texts().consequences, reason.kind);
  if (whole) return whole({ best, other, withOther, values });
  const label = labelOf(game, reason);
  return values.unit ? t.contrast.sentence(label, best, other, withOther) : label;
}

/** Return the move in words, the name of the principle if one decides, and the sentences why. */
export function adviceFor(game: Game, hand: string[], explained: Explained) {
  const { best, other, nextBest, reasons } = explained;
  const principle = principleTexts(game, explained.principle);
  const compared = other ?? nextBest;
  const say = (reason?: Reason) =>
    reason && consequence(game, reason, compared ? game.withMove(compared, hand, best) : "");
  const ofKind = (...kinds: string[]) => reasons.find((each) => kinds.includes(each.kind));
  // The server lists the plainest reason first.
  const first = principle ? (say(ofKind(...EVIDENCE)) ?? principle.sentence) : say(reasons[0]);
  const call = explained.principle !== "double-low" && say(ofKind("call-pays", "call-backfires"));
  const aside = game.aboutPrinciple?.(explained.principle ?? "", best);
  // Where one principle outweighs another, the plainest consequence says why.
  const conflict = ofKind("outweighs");
  const outweighs = conflict ? [say(conflict), say(reasons[0])] : [];
  const sentences = new Set([first, aside, ...outweighs, call, say(ofKind("certain"))]);
  return {
    move: game.advise(best, hand, other),
    principle: principle?.name,
    why: [...sentences].filter(Boolean).join(" "),
  };
}
