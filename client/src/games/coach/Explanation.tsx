// The advice stands first. The figures and a sampled deal lie behind "Why?".
import type { ComponentChildren } from "preact";
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { Dialog } from "../../ui/Dialog";
import type { Example } from "../../wire";
import type { Game } from "../game";
import { adviceFor, type Explained, principleTexts } from "./advice";
import { Continuations } from "./Continuations";
import { Contrast } from "./Contrast";

interface Props {
  game: Game;
  hand: string[];
  explained: Explained;
}

export function Advice({ game, hand, explained }: Props) {
  const { move, principle, why } = adviceFor(game, hand, explained);
  return (
    <span class="coach-advice">
      <b>{move}.</b> {principle && <i>{principle}:</i>} {why}
    </span>
  );
}

interface WhyProps extends Props {
  /** These words stand above the two moves. */
  titles: Record<"best" | "other", string>;
  example?: Example | null;
  names: Names;
  seat: number;
  close(): void;
  children?: ComponentChildren;
}

export function Why({ game, hand, explained, titles, example, close, ...props }: WhyProps) {
  const { best, other, reasons } = explained;
  const principle = principleTexts(game, explained.principle);
  const { why } = adviceFor(game, hand, explained);
  const pair = other && {
    game,
    hand,
    moves: {
      best: { move: best, title: titles.best },
      other: { move: other, title: titles.other },
    },
  };
  return (
    <Dialog title={t.contrast.why} close={close}>
      <p>
        <Advice game={game} hand={hand} explained={explained} />
      </p>
      {principle && (
        <p class="small">
          {!why.includes(principle.sentence) && principle.sentence} {t.contrast.exception}{" "}
          {principle.exception}
        </p>
      )}
      {pair && <Contrast {...pair} reasons={reasons.filter((each) => each.values.unit)} />}
      {props.children}
      {pair && example && (
        <>
          <h3>{t.contrast.exampleTitle}</h3>
          <p class="small">{t.contrast.aboutExample}</p>
          <Continuations {...pair} example={example} names={props.names} seat={props.seat} />
        </>
      )}
    </Dialog>
  );
}
