// Who sits where, with what the host can do about it.
import { useState } from "preact/hooks";
import { levelName } from "../pages/Options";
import { isolated, t } from "../state/language";
import { Switch } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import type { SeatState, State } from "../wire";
import type { Sitting } from "./sitting";

export function isAway(sitting: Sitting, seat: number): boolean {
  const person = sitting.state.value?.seats[seat]?.person;
  return Boolean(person) && sitting.present.value?.includes(seat) === false;
}

function remarks(sitting: Sitting, state: State, seat: SeatState, index: number): string {
  if (!seat.person) return `${t("Bot", "Bot")}, ${levelName(seat.bot ?? state.bots)}`;
  return [
    index === state.host && t("host", "Gastgeber"),
    sitting.feedOf(index) && t("this device", "dieses Gerät"),
    isAway(sitting, index) && t("away", "abwesend"),
    seat.bot && t("a bot stands in", "ein Bot vertritt"),
  ]
    .filter(Boolean)
    .join(", ");
}

export function People({ sitting, state }: { sitting: Sitting; state: State }) {
  const [doubted, setDoubted] = useState<number | null>(null);

  function removal(seat: SeatState, index: number) {
    const own = sitting.feedOf(index);
    const feed = own ?? sitting.hostFeed.value;
    const alone = state.seats.filter((each) => each.person).length === 1;
    if (!seat.person || !feed || alone || state.is_over) return null;
    const sure = doubted === seat.person;
    const action = own ? t("Leave", "Aufstehen") : t("Remove", "Entfernen");
    return (
      <button
        type="button"
        class={sure ? "danger" : "quiet"}
        onBlur={() => setDoubted(null)}
        onClick={() =>
          sure ? sitting.wish("removals", { person: seat.person }, feed) : setDoubted(seat.person)
        }
      >
        {sure ? `${t("Really", "Wirklich")} ${action.toLowerCase()}?` : action}
      </button>
    );
  }

  return (
    <ol class="people">
      {state.seats.map((seat, index) => (
        <li class={seat.name ? undefined : "empty"}>
          <Icon name={seat.person ? "person" : "bot"} />
          <div>
            <bdi class="name">{seat.name ?? t("Free seat", "Freier Platz")}</bdi>
            <small>
              {seat.name
                ? remarks(sitting, state, seat, index)
                : t("a bot, unless somebody comes", "ein Bot, falls niemand kommt")}
            </small>
          </div>
          {removal(seat, index)}
        </li>
      ))}
    </ol>
  );
}

/** For the host: somebody asks for a seat. */
export function Knock({ sitting, state }: { sitting: Sitting; state: State }) {
  const host = sitting.hostFeed.value;
  const latecomer = state.latecomers.find((each) => each.seat === null);
  if (!host || !latecomer || state.is_over) return null;
  const { person } = latecomer;
  const name = isolated(latecomer.name);
  const promised = state.latecomers.map((each) => each.seat);
  return (
    <div class="banner" role="status">
      <span>{t(`${name} would like a seat.`, `${name} möchte mitspielen.`)}</span>
      {state.seats.map(
        ({ bot, name }, seat) =>
          (bot || isAway(sitting, seat)) &&
          seat !== state.host &&
          !promised.includes(seat) && (
            <button
              type="button"
              onClick={() => sitting.wish("admissions", { person, seat }, host)}
            >
              {t("In place of", "Statt")} <bdi>{name}</bdi>
            </button>
          ),
      )}
      <button type="button" onClick={() => sitting.wish("removals", { person }, host)}>
        {t("No", "Nein")}
      </button>
    </div>
  );
}

/** Among several people the host decides, and all can see it. */
export function HintSwitch({ sitting, state }: { sitting: Sitting; state: State }) {
  const host = sitting.hostFeed.value;
  if (state.started && state.can_hint && !state.hints) return null;
  return (
    <fieldset disabled={!host}>
      <Switch
        label={t("Allow hints and the memory aid", "Tipps und Merkhilfe erlauben")}
        on={state.hints}
        set={(hints) => sitting.wish("settings", { hints }, host)}
      />
    </fieldset>
  );
}
