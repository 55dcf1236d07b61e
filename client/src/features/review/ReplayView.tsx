// The replay steps through one deal, move by move.

import { describeEvent } from "../../games/board/SideColumn";
import { StillTable } from "../../games/board/StillTable";
import type { Game } from "../../games/game";
import { OpenHands } from "../../games/parts/OpenHands";
import type { Names } from "../../messages/names";
import { IconButton } from "../../ui/Icon";
import type { Replay } from "../../wire";
import { texts } from "./texts";

interface Props {
  game: Game;
  names: Names;
  replay: Replay;
  /** This many moves have been made. */
  step: number;
  setStep(step: number): void;
  /** The narration is only spoken, which leaves its room to a finding. */
  quiet: boolean;
}

export function ReplayView({ game, names, replay, step, setStep, quiet }: Props) {
  const last = replay.moves.length;
  const frame = replay.frames[step];
  if (!frame) return null;
  const events = replay.frames.slice(0, step + 1).flatMap((each) => each.events);
  return (
    <section class="panel replay" aria-label={texts.replay}>
      <div class="stepper">
        <IconButton
          icon="left"
          label={texts.previous}
          onClick={() => setStep(Math.max(0, step - 1))}
        />
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={texts.move}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          icon="right"
          label={texts.next}
          onClick={() => setStep(Math.min(last, step + 1))}
        />
      </div>
      <StillTable game={game} view={frame.view} names={names} events={events} isDecision={quiet} />
      <OpenHands
        game={game}
        names={names}
        hands={frame.hands}
        shows={(seat) => seat === frame.view.seat}
        turn={frame.view.turn}
      />
      <p class={quiet ? "spoken" : "narration"} role="status">
        {frame.events.map((event) => describeEvent(game, event, names)).join(" ")}
      </p>
    </section>
  );
}
