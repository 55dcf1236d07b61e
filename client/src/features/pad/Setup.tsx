import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../messages";
import { server } from "../../net/info";
import { Choice } from "../../ui/fields";
import { DEFAULT_SEATS, HouseRuleFields, SeatsChoice } from "../lobby/Options";
import type { Pad } from "./pad";

export function Setup({ game, last, begin }: { game: Game; last?: Pad; begin(pad: Pad): void }) {
  const [seats, setSeats] = useState(last?.players.length ?? DEFAULT_SEATS);
  const [typed, setTyped] = useState(last?.players ?? []);
  const [dealer, setDealer] = useState(0);
  const [rules, setRules] = useState(last?.rules ?? {});
  const placeholder = (seat: number) => t.pad.defaultName(seat + 1);
  const given = Array.from(
    { length: seats },
    (_, seat) => typed[seat]?.trim() || placeholder(seat),
  );
  const players = given.map((name, seat) => {
    const namesakes = given.slice(0, seat).filter((other) => other === name).length;
    return namesakes ? `${namesakes + 1}. ${name}` : name;
  });

  function submit(event: Event) {
    event.preventDefault();
    begin({ players, first_dealer: dealer % seats, rules, deals: [] });
  }

  return (
    <form class="panel" onSubmit={submit}>
      <SeatsChoice game={game} value={seats} change={setSeats} />
      <fieldset class="options">
        <legend>{t.pad.names}</legend>
        {players.map((_, seat) => (
          <input
            dir="auto"
            aria-label={placeholder(seat)}
            placeholder={placeholder(seat)}
            maxLength={server().longest_name}
            value={typed[seat] ?? ""}
            onInput={(event) =>
              setTyped(Object.assign([...typed], { [seat]: event.currentTarget.value }))
            }
          />
        ))}
      </fieldset>
      <Choice
        label={t.pad.firstDealer}
        value={dealer % seats}
        choose={setDealer}
        options={players.map((name, seat) => [seat, <bdi class="name">{name}</bdi>])}
      />
      <HouseRuleFields
        game={game}
        value={rules}
        change={(changed) => setRules({ ...rules, ...changed })}
      />
      <button type="submit" class="primary">
        {t.pad.begin}
      </button>
    </form>
  );
}
