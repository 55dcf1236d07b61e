// The home page and the lobby offer the same options: seats, house rules and the bots' level.
import type { ComponentChildren } from "preact";
import { levelName, lookUp, t } from "../../messages";
import { server } from "../../net/info";
import { Choice, NumberField } from "../../ui/fields";
import type { Game, HouseRules } from "../game";
import { houseRules, notableRules } from "../houseRules";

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
}

function SeatsChoice({ game, value, change }: FieldProps<number>) {
  const offered = server().games[game.name]?.seats ?? [];
  if (offered.length < 2) return null;
  return (
    <Choice
      label={t.options.players}
      value={value}
      choose={change}
      options={offered.map((seats) => [seats, seats])}
    />
  );
}

/** Show a field for each of the game's house rules. `change` gets only the one that has changed. */
export function HouseRuleFields({ game, value, change }: FieldProps<HouseRules>) {
  return (
    <>
      {houseRules(game, value).map((rule) => (
        <NumberField
          key={rule.name}
          label={rule.label}
          about={rule.about}
          value={rule.value}
          min={rule.least}
          max={rule.most}
          zero={rule.default ? undefined : t.options.off}
          set={(chosen) => change({ [rule.name]: chosen })}
        />
      ))}
    </>
  );
}

export interface OptionsProps extends Omit<FieldProps<TableSettings>, "change"> {
  change(changed: Partial<TableSettings>): unknown;
}

/** Offer the published game and a quick match. Other house rules show as a third choice. */
export function LengthChoice({ game, value, change }: OptionsProps) {
  const rules = houseRules(game, value.rules);
  const published = Object.fromEntries(rules.map((rule) => [rule.name, rule.default]));
  const lengths: Record<string, HouseRules> = {
    published,
    quick: { ...published, deals: game.quickDeals },
  };
  const inForce = (length: string) =>
    rules.every((rule) => rule.value === lengths[length]?.[rule.name]);
  const chosen = Object.keys(lengths).find(inForce) ?? "own";
  const notable = notableRules(game, value.rules);
  const about = (chosen === "quick" ? notable.filter((rule) => rule.name === "deals") : notable)
    .map((rule) => rule.explanation(rule.value))
    .join(" ");

  function option(length: "published" | "quick", shown: HouseRules): [string, ComponentChildren] {
    const rule = notableRules(game, shown).at(-1);
    return [
      length,
      <>
        {rule?.summary(rule.value)} <small>{t.options.lengths[length]}</small>
      </>,
    ];
  }

  return (
    <Choice
      label={t.options.length}
      about={about}
      value={chosen}
      choose={(length) => change({ rules: lengths[length] })}
      options={[
        option("published", {}),
        option("quick", { deals: game.quickDeals }),
        ...(chosen === "own" ? [["own", t.options.lengths.own] as [string, string]] : []),
      ]}
    />
  );
}

/** `bots` narrows the choice of bots. */
export function Options({ game, value, change, bots }: OptionsProps & { bots?: string[] }) {
  return (
    <div class="options">
      <SeatsChoice game={game} value={value.seats} change={(seats) => change({ seats })} />
      <Choice
        label={t.options.bots}
        about={lookUp(t.options.aboutLevels, value.bots)}
        value={value.bots}
        choose={(level) => change({ bots: level })}
        options={(bots ?? server().bots).map((bot) => [bot, levelName(bot)])}
      />
      <fieldset class="house-rules">
        <legend>{t.options.houseRules}</legend>
        <HouseRuleFields game={game} value={value.rules} change={(rules) => change({ rules })} />
      </fieldset>
    </div>
  );
}

/** Tell a guest what the host has chosen. */
export function OptionsInWords({ game, value }: Omit<OptionsProps, "change">) {
  return (
    <ul class="terms-in-words">
      {notableRules(game, value.rules).map((rule) => (
        <li key={rule.name}>
          <b>{rule.summary(rule.value)}</b> {rule.explanation(rule.value)}
        </li>
      ))}
      <li>
        <b>
          {t.options.bots}: {levelName(value.bots)}
        </b>{" "}
        {lookUp(t.options.aboutLevels, value.bots)}
      </li>
    </ul>
  );
}
