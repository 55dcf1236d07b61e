// The home page and the lobby offer the same options: seats, house rules and the bots' level.
import type { Game, HouseRules } from "../../games/game";
import { houseRules } from "../../games/houseRules";
import { levelName, lookUp, t } from "../../messages";
import { server } from "../../net/info";
import { Choice, NumberField } from "../../ui/fields";

export const DEFAULT_SEATS = 4;

export interface TableSettings {
  seats: number;
  rules: HouseRules;
  bots: string;
}

interface FieldProps<T> {
  game: Game;
  value: T;
  change(value: T): unknown;
  disabled?: boolean;
}

export function SeatsChoice({ game, value, change, disabled }: FieldProps<number>) {
  const offered = server().games[game.name]?.seats ?? [];
  if (offered.length < 2) return null;
  return (
    <Choice
      label={t.options.players}
      disabled={disabled}
      value={value}
      choose={change}
      options={offered.map((seats) => [seats, seats])}
    />
  );
}

/** Show a field for each of the game's house rules. `change` gets only the one that has changed. */
export function HouseRuleFields({ game, value, change, disabled }: FieldProps<HouseRules>) {
  return (
    <>
      {houseRules(game, value).map((rule) => (
        <NumberField
          key={rule.name}
          label={rule.label}
          value={rule.value}
          min={rule.least}
          max={rule.most}
          disabled={disabled}
          set={(chosen) => change({ [rule.name]: chosen })}
        />
      ))}
    </>
  );
}

interface Props extends Omit<FieldProps<TableSettings>, "change"> {
  change(changed: Partial<TableSettings>): unknown;
}

export function Options({ game, value, change, disabled }: Props) {
  const common = { game, disabled };
  const length = houseRules(game, value.rules).find((rule) => rule.name === game.lengthRule);
  return (
    <div class="options">
      <SeatsChoice {...common} value={value.seats} change={(seats) => change({ seats })} />
      <Choice
        label={t.options.length}
        disabled={disabled}
        value={length?.value ?? 0}
        choose={(chosen) => change({ rules: { [game.lengthRule]: chosen } })}
        options={game.presets.map((preset) => [
          preset.value,
          <>
            {length?.summary(preset.value)} <small>{t.options.minutes(preset.minutes)}</small>
          </>,
        ])}
      />
      <HouseRuleFields {...common} value={value.rules} change={(rules) => change({ rules })} />
      <Choice
        label={t.options.bots}
        disabled={disabled}
        about={lookUp(t.options.aboutLevels, value.bots)}
        value={value.bots}
        choose={(bots) => change({ bots })}
        options={server().bots.map((bot) => [bot, levelName(bot)])}
      />
    </div>
  );
}
