// One deal, move by move.
import type { Game } from "../games/game";
import { type Names, t } from "../state/language";
import { preference } from "../state/preferences";
import { tell } from "../table/Board";
import { Felt } from "../table/Felt";
import { tricksOf } from "../table/tricks";
import { into, Switch } from "../ui/Choice";
import { IconButton } from "../ui/Icon";
import type { Replay, Verdict } from "../wire";
import { Instead } from "./Moves";

const allOpen = preference("all-open", true);

interface Props {
  game: Game;
  names: Names;
  replay: Replay;
  /** How many moves have been made. */
  step: number;
  setStep(step: number): void;
  /** Shown when the replay stands just before it. */
  mistake?: Verdict;
}

export function ReplayView({ game, names, replay, step, setStep, mistake }: Props) {
  const last = replay.moves.length;
  const frame = replay.frames[step];
  if (!frame) return null;
  const events = replay.frames.slice(0, step + 1).flatMap((each) => each.events);
  return (
    <section class="panel replay" aria-label={t("Replay", "Nachspielen")}>
      <div class="table still">
        <Felt game={game} view={frame.view} names={names} trick={tricksOf(game, events).at(-1)} />
      </div>
      <div class="stepper">
        <IconButton
          icon="left"
          label={t("One move back", "Einen Zug zurück")}
          onClick={() => setStep(Math.max(0, step - 1))}
        />
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={t("Move", "Zug")}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
        <IconButton
          icon="right"
          label={t("One move on", "Einen Zug weiter")}
          onClick={() => setStep(Math.min(last, step + 1))}
        />
      </div>
      <p class="told" role="status">
        {frame.events.map((event) => tell(game, event, names)).join(" ")}
      </p>
      {mistake?.number === step + 1 && (
        <Instead game={game} mistake={mistake} hand={frame.view.hand} />
      )}
      <ul class="open-hands">
        {frame.hands.map(
          (hand, seat) =>
            (allOpen.value || seat === frame.view.seat) && (
              <li class={seat === frame.view.turn ? "on-turn" : undefined}>
                <span class="name">{names.of(seat)}</span>
                <div role="img" aria-label={hand.map(game.cardName).join(", ") || "–"}>
                  {hand.map((card) => (
                    <span>
                      <game.Card card={card} />
                    </span>
                  ))}
                </div>
              </li>
            ),
        )}
      </ul>
      <Switch
        label={t("All hands open", "Alle Karten offen")}
        on={allOpen.value}
        set={into(allOpen)}
      />
    </section>
  );
}
