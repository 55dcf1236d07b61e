import { useState } from "preact/hooks";
import type { Game } from "../games/game";
import { server } from "../net/info";
import { t } from "../state/language";
import { Choice } from "../ui/Choice";

export interface Pad {
  players: string[];
  first_dealer: number;
  rules: Record<string, number>;
  deals: object[];
}

export function Setup({ game, last, begin }: { game: Game; last?: Pad; begin(pad: Pad): void }) {
  const offered = server().games[game.name];
  const range = offered?.rules[game.rule];
  const [seats, setSeats] = useState(last?.players.length ?? 4);
  const [typed, setTyped] = useState(last?.players ?? []);
  const [dealer, setDealer] = useState(0);
  const [rule, setRule] = useState(String(last?.rules[game.rule] ?? range?.default));
  const usual = (seat: number) => `${t("Player", "Spieler")} ${seat + 1}`;
  const given = Array.from({ length: seats }, (_, seat) => typed[seat]?.trim() || usual(seat));
  const players = given.map((name, seat) => {
    const namesakes = given.slice(0, seat).filter((other) => other === name).length;
    return namesakes ? `${namesakes + 1}. ${name}` : name;
  });

  function submit(event: Event) {
    event.preventDefault();
    const rules = { [game.rule]: Number(rule) };
    begin({ players, first_dealer: dealer % seats, rules, deals: [] });
  }

  return (
    <form class="panel" onSubmit={submit}>
      {offered && offered.seats.length > 1 && (
        <Choice
          label={t("Players", "Spieler")}
          value={seats}
          choose={setSeats}
          options={offered.seats.map((count) => [count, count])}
        />
      )}
      <fieldset class="options">
        <legend>{t("Names, clockwise", "Namen, im Uhrzeigersinn")}</legend>
        {players.map((_, seat) => (
          <input
            dir="auto"
            aria-label={usual(seat)}
            placeholder={usual(seat)}
            maxLength={server().longest_name}
            value={typed[seat] ?? ""}
            onInput={(event) =>
              setTyped(Object.assign([...typed], { [seat]: event.currentTarget.value }))
            }
          />
        ))}
      </fieldset>
      <Choice
        label={t("Who deals first?", "Wer gibt zuerst?")}
        value={dealer % seats}
        choose={setDealer}
        options={players.map((name, seat) => [seat, <bdi class="name">{name}</bdi>])}
      />
      <label class="inline">
        {game.ruleLabel()}
        <input
          type="number"
          required
          min={range?.least}
          max={range?.most}
          value={rule}
          onInput={(event) => setRule(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        {t("Begin", "Anfangen")}
      </button>
    </form>
  );
}
