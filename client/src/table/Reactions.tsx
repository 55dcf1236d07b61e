import { t } from "../state/language";
import { Dialog } from "../ui/Dialog";
import type { Reaction } from "../wire";
import type { Sitting } from "./sitting";

export function reactionTexts(): Record<Reaction["reaction"], string> {
  return {
    hello: t("Hello!", "Moin!"),
    "well-played": t("Well played!", "Gut gespielt!"),
    oops: t("Oops.", "Hoppla."),
    thanks: t("Thanks!", "Danke!"),
    "good-game": t("Good game!", "Schöne Partie!"),
    nudge: t("Your turn!", "Du bist dran!"),
  };
}

export function Reactions({ sitting, close }: { sitting: Sitting; close(): void }) {
  const turn = sitting.state.value?.turn ?? null;
  const nudged = turn === null || sitting.feedOf(turn) ? null : sitting.names.value.of(turn);
  return (
    <Dialog title={t("Say something", "Sag etwas")} close={close}>
      <div class="menu">
        {Object.entries(reactionTexts()).map(
          ([reaction, text]) =>
            (reaction !== "nudge" || nudged) && (
              <button
                type="button"
                key={reaction}
                onClick={() => {
                  void sitting.wish("reactions", { reaction });
                  close();
                }}
              >
                {reaction === "nudge" ? t(`Nudge ${nudged}`, `${nudged} anstupsen`) : text}
              </button>
            ),
        )}
      </div>
    </Dialog>
  );
}
