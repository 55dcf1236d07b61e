// A hint, and the memory aid.
import { useEffect, useState } from "preact/hooks";
import type { Game, View } from "../games/game";
import { get } from "../net/api";
import { attempt } from "../net/problems";
import { t } from "../state/language";
import type { Sitting } from "../table/sitting";
import { Dialog } from "../ui/Dialog";
import type { Hint } from "../wire";
import { Move, said } from "./Moves";

const PATIENCE = 90_000; // the first hint may wait for the search to compile

interface Props {
  game: Game;
  sitting: Sitting;
  close(): void;
}

export function HintDialog({ game, sitting, close }: Props) {
  const [hint, setHint] = useState<Hint>();
  useEffect(() => {
    const ask = () => get<Hint>(`tables/${sitting.id}/hint`, sitting.feed.value?.token, PATIENCE);
    void attempt(ask).then((found) => (found ? setHint(found) : close()));
  }, []);
  const best = hint?.options[0];

  function play() {
    if (best) void sitting.move(best.move);
    close();
  }

  return (
    <Dialog
      title={t("Hint", "Tipp")}
      close={close}
      footer={
        best && (
          <button type="button" class="primary" onClick={play}>
            {game.doIt(best.move)}
          </button>
        )
      }
    >
      <p role="status">
        {hint
          ? hint.reasons.map(said).join(" ")
          : t(
              "Thinking … The very first hint can take half a minute.",
              "Ich überlege … Der allererste Tipp kann eine halbe Minute dauern.",
            )}
      </p>
      {hint && (
        <ol class="option-list">
          {hint.options.map((option) => (
            <li key={option.move} class={option === best ? "best" : undefined}>
              <Move game={game} move={option.move} hand={sitting.state.value?.view?.hand ?? []} />
              <span>{game.worth(option)}</span>
            </li>
          ))}
        </ol>
      )}
      {hint && (
        <p class="small">
          {t(
            "Estimates from what you can see, against strong players. The first is best for the match.",
            "Geschätzt aus dem, was du siehst, gegen starke Gegner. Das Erste ist für die Partie am besten.",
          )}
        </p>
      )}
    </Dialog>
  );
}

export function MemoryDialog({ game, sitting, close, view }: Props & { view: View }) {
  return (
    <Dialog title={t("Memory aid", "Merkhilfe")} close={close}>
      <game.Memory view={view} names={sitting.names.value} />
    </Dialog>
  );
}
