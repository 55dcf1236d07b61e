// The replay steps through one deal, move by move.
import { preference } from "../../app/storage/preferences";
import type { Game } from "../../games/game";
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { into, Switch } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import type { Replay, Verdict } from "../../wire";
import { Felt } from "../table/board/Felt";
import { describeEvent } from "../table/board/SideColumn";
import { tricksOf } from "../table/board/tricks";
import { BetterMove } from "./Moves";
import { OpenHands } from "./OpenHands";

const allOpen = preference("all-open", true);

interface Props {
  game: Game;
  names: Names;
  replay: Replay;
  /** This many moves have been made. */
  step: number;
  setStep(step: number): void;
  /** A mistake is shown when the replay stands just before it. */
  mistake?: Verdict;
}

export function ReplayView({ game, names, replay, step, setStep, mistake }: Props) {
  const last = replay.moves.length;
  const frame = replay.frames[step];
  if (!frame) return null;
  const events = replay.frames.slice(0, step + 1).flatMap((each) => each.events);
  return (
    <section class="panel replay" aria-label={t.review.replay}>
      <div class={`table still ${game.name}`}>
        <Felt game={game} view={frame.view} names={names} trick={tricksOf(game, events).at(-1)} />
      </div>
      <div class="stepper">
        <IconButton
          icon="left"
          label={t.review.previous}
          onClick={() => setStep(Math.max(0, step - 1))}
        />
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={t.review.move}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          icon="right"
          label={t.review.next}
          onClick={() => setStep(Math.min(last, step + 1))}
        />
      </div>
      <p class="narration" role="status">
        {frame.events.map((event) => describeEvent(game, event, names)).join(" ")}
      </p>
      {mistake?.number === step + 1 && (
        <BetterMove game={game} mistake={mistake} hand={frame.view.hand} />
      )}
      <OpenHands
        game={game}
        names={names}
        hands={frame.hands}
        only={allOpen.value ? undefined : frame.view.seat}
        turn={frame.view.turn}
      />
      <Switch label={t.review.allOpen} on={allOpen.value} set={into(allOpen)} />
    </section>
  );
}
