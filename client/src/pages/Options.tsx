// Seats, length and the bots' level: on the first page, and in the lobby.
import type { Game } from "../games/game";
import { server } from "../net/info";
import { t } from "../state/language";
import { Choice } from "../ui/Choice";

export interface Terms {
  seats: number;
  rules: Record<string, number>;
  bots: string;
}

export function levelName(level: string): string {
  const names: Record<string, string> = {
    random: t("Random", "Zufall"),
    casual: t("Casual", "Locker"),
    strong: t("Strong", "Stark"),
    expert: t("Expert", "Meister"),
  };
  return Object.hasOwn(names, level) ? (names[level] as string) : level;
}

interface Props {
  game: Game;
  terms: Terms;
  change(terms: Partial<Terms>): void;
  disabled?: boolean;
  /** Offer any value of the house rule, not only the usual ones. */
  free?: boolean;
}

export function Options({ game, terms, change, disabled, free }: Props) {
  const offered = server().games[game.name];
  const range = offered?.rules[game.rule];
  const value = terms.rules[game.rule];
  const setRule = (chosen: number) => change({ rules: { [game.rule]: chosen } });
  return (
    <div class="options">
      {offered && offered.seats.length > 1 && (
        <Choice
          label={t("Players", "Spieler")}
          disabled={disabled}
          value={terms.seats}
          choose={(seats) => change({ seats })}
          options={offered.seats.map((seats) => [seats, seats])}
        />
      )}
      <Choice
        label={t("Length", "Länge")}
        disabled={disabled}
        value={value ?? 0}
        choose={setRule}
        options={game.lengths.map((length) => [
          length.value,
          <>
            {game.ruleValue(length.value)} <small>≈ {length.minutes} min</small>
          </>,
        ])}
      />
      {free && (
        <label class="inline">
          {t("Or exactly:", "Oder genau:")} {game.ruleLabel()}
          <input
            type="number"
            required
            disabled={disabled}
            min={range?.least}
            max={range?.most}
            key={value}
            defaultValue={value}
            onChange={({ currentTarget: field }) =>
              field.reportValidity() && setRule(field.valueAsNumber)
            }
          />
        </label>
      )}
      <Choice
        label="Bots"
        disabled={disabled}
        value={terms.bots}
        choose={(bots) => change({ bots })}
        options={server().bots.map((bot) => [bot, levelName(bot)])}
      />
    </div>
  );
}
