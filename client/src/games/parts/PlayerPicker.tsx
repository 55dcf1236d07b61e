import { useId } from "preact/hooks";
import { Face } from "../../ui/art/Face";
import type { DealPlayers } from "../pad";

interface Props {
  label: string;
  players: DealPlayers;
  /** Only these seats are offered, and only one of them can be picked. */
  oneOf?: number[];
  picked: number[];
  pick(seats: number[]): void;
}

/** Pick some of a deal's players by their faces. */
export function PlayerPicker({ label, players, oneOf, picked, pick }: Props) {
  const group = useId();
  const { names, people } = players;

  function toggle(seat: number) {
    if (oneOf) pick([seat]);
    else if (picked.includes(seat)) pick(picked.filter((other) => other !== seat));
    else pick([...picked, seat].sort());
  }

  return (
    <fieldset class="choice player-picker">
      <legend>{label}</legend>
      <div>
        {(oneOf ?? [...people.keys()]).map((seat) => (
          <label key={seat}>
            <input
              type={oneOf ? "radio" : "checkbox"}
              name={group}
              checked={picked.includes(seat)}
              onChange={() => toggle(seat)}
            />
            <span>
              <Face name={names.all[seat]} seat={people[seat] ?? seat} />
              <bdi class="name">{names.all[seat]}</bdi>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
