// The bar under the hand while it is somebody else's turn: always the one next step, if any.
import { useEffect, useState } from "preact/hooks";
import { server } from "../net/info";
import { t } from "../state/language";
import type { State } from "../wire";
import { isAway } from "./People";
import { RematchButton } from "./Results";
import type { Sitting } from "./sitting";

function useHasPassed(moment: number): boolean {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => redraw(moment), moment - Date.now() + 50);
    return () => clearTimeout(timer);
  }, [moment]);
  return Date.now() >= moment;
}

export function Idle(props: { sitting: Sitting; state: State; showResult(): void }) {
  const { sitting, state } = props;
  const overdue = useHasPassed(sitting.turnSince.value + server().patience * 1000);
  const replaced = sitting.ownSeats.value.find((seat) => state.seats[seat]?.bot);
  const button = (text: string, onClick: () => void, look = "") => (
    <button type="button" class={`wide ${look}`} onClick={onClick}>
      {text}
    </button>
  );
  if (replaced !== undefined && !state.is_over) {
    const text = t(
      "A bot is playing for you. Take your seat back",
      "Ein Bot vertritt dich. Wieder übernehmen",
    );
    return button(text, () => sitting.wish("return", {}, sitting.feedOf(replaced)), "primary");
  }
  if (sitting.behind.value) {
    return button(t("Skip ahead", "Vorspulen"), () => sitting.pacer.skip(), "faint");
  }
  if (state.turn === null) {
    return (
      <>
        {button(t("Final score", "Endstand"), props.showResult)}
        <RematchButton sitting={sitting} />
      </>
    );
  }
  const seat = state.turn;
  const name = sitting.names.value.of(seat);
  if (overdue && state.seat !== null && !state.seats[seat]?.bot) {
    const text = t(`Let a bot play for ${name}`, `Einen Bot für ${name} spielen lassen`);
    return button(text, () => sitting.wish("stand-in", { seat }));
  }
  return (
    <p class="waiting">
      {isAway(sitting, seat)
        ? t(
            `${name} is away. After a minute a bot can stand in.`,
            `${name} ist weg. Nach einer Minute kann ein Bot einspringen.`,
          )
        : t(`Waiting for ${name} …`, `Warten auf ${name} …`)}
    </p>
  );
}
