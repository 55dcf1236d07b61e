// The home page and the lobby offer the same options: seats, the bots' level and the length.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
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
function HouseRuleFields({ game, value, change }: FieldProps<HouseRules>) {
  return (
    <div class="house-rules">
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
    </div>
  );
}

export interface OptionsProps extends Omit<FieldProps<TableSettings>, "change"> {
  change(changed: Partial<TableSettings>): unknown;
}

interface LengthProps extends FieldProps<HouseRules> {
  offersOther?: boolean;
}

/** Offer the published length and a few deals. With `offersOther`, a third choice has the fields. */
export function LengthChoice(props: LengthProps) {
  const { game, value, change, offersOther } = props;
  const rules = houseRules(game, value);
  const published = Object.fromEntries(rules.map((rule) => [rule.name, rule.default]));
  const lengths: Record<string, HouseRules> = {
    published,
    quick: { ...published, deals: game.quickDeals },
  };
  const inForce = (length: string) =>
    rules.every((rule) => rule.value === lengths[length]?.[rule.name]);
  const matching = Object.keys(lengths).find(inForce);
  // The fields stay open while their values pass through those of one of the two lengths.
  const [staysOpen, setStaysOpen] = useState(false);
  const chosen = (!staysOpen && matching) || "other";
  const showsFields = offersOther && chosen === "other";
  const about = notableRules(game, value)
    .filter((rule) => chosen !== "quick" || rule.name === "deals")
    .map((rule) => rule.explanation(rule.value));

  function summary(shown: HouseRules) {
    const rule = notableRules(game, shown).at(-1);
    return rule?.summary(rule.value);
  }

  function choose(length: string) {
    setStaysOpen(length === "other");
    return lengths[length] && change(lengths[length]);
  }

  function changeField(changed: HouseRules) {
    setStaysOpen(true);
    return change(changed);
  }

  const options: [string, ComponentChildren][] = [
    [
      "published",
      <>
        {summary({})} <small>{t.options.published}</small>
      </>,
    ],
    ["quick", summary({ deals: game.quickDeals })],
  ];
  if (offersOther || chosen === "other") options.push(["other", t.options.other]);
  return (
    <>
      <Choice
        label={t.options.length}
        about={showsFields ? undefined : about.join(" ")}
        value={chosen}
        choose={choose}
        options={options}
      />
      {showsFields && <HouseRuleFields game={game} value={value} change={changeField} />}
    </>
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
      <LengthChoice
        key={game.name}
        game={game}
        value={value.rules}
        change={(rules) => change({ rules })}
        offersOther
      />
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
