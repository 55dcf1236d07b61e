// An explanation begins with the move in words, and with the principle that decides it.

import { lookUp, t } from "../../messages";
import type { Reason } from "../../wire";
import type { Game } from "../game";
import { figureOf, labelOf } from "./reasons";

/** This is what a hint, a review and a puzzle all say of the `best` move. */
export interface Explained {
  best: string;
  other?: string | null;
  principle?: string | null;
  reasons: Reason[];
}

export function principleTexts(game: Game, id?: string | null) {
  return lookUp(game.texts().principles, id ?? "");
}

/** Put a reason into one sentence. */
function consequence(game: Game, reason: Reason, withOther: string): string {
  if (!reason.values.unit) return labelOf(game, reason);
  const [best, other] = [figureOf(game, reason, "best"), figureOf(game, reason, "other")];
  const values = game.reasonValues?.(reason.values) ?? reason.values;
  const whole = lookUp(game.texts().consequences, reason.kind);
  return (
    whole?.({ best, other, withOther, values }) ??
    t.contrast.sentence(labelOf(game, reason), best, other, withOther)
  );
}

/** Return the move in words, the name of the principle if one decides, and the sentences why. */
export function adviceFor(game: Game, hand: string[], explained: Explained) {
  const { best, other, reasons } = explained;
  const principle = principleTexts(game, explained.principle);
  // The server lists the plainest reason first. A call keeps a reason of its own.
  const isAboutCall = explained.principle === "double-low";
  const told = reasons.filter((reason, index) =>
    reason.kind.startsWith("call-") ? !isAboutCall : !principle && index === 0,
  );
  const withOther = other ? game.withMove(other, hand) : "";
  const sentences = [
    principle?.sentence,
    ...told.map((each) => consequence(game, each, withOther)),
  ];
  return {
    move: game.advise(best, hand, other),
    principle: principle?.name,
    why: sentences.filter(Boolean).join(" "),
  };
}
