// The server's `info` says which house rules there are, and the catalogue has their texts.
import { lookUp } from "../messages";
import type { HouseRuleTexts } from "../messages/catalogue";
import { server } from "../net/info";
import type { RuleInfo } from "../wire";
import type { Game, HouseRules } from "./game";

interface HouseRule extends RuleInfo, HouseRuleTexts {
  name: string;
  value: number;
}

/** A rule that the catalogue lacks can still be set, under the name that the server gives it. */
function textsFor(game: Game, name: string): HouseRuleTexts {
  const plain = (value: number) => `${name}: ${value}`;
  const fallback = { label: name, about: "", summary: plain, explanation: plain, ending: plain };
  return lookUp(game.texts().houseRules, name) ?? fallback;
}

/** List all house rules of a game, each with its chosen value or else its default. */
export function houseRules(game: Game, chosen: HouseRules): HouseRule[] {
  return Object.entries(server().games[game.name]?.rules ?? {}).map(([name, range]) => ({
    name,
    value: chosen[name] ?? range.default,
    ...range,
    ...textsFor(game, name),
  }));
}

/** List the rules that are worth a mention: the game's length rule, and those that were changed. */
export function notableRules(game: Game, chosen: HouseRules): HouseRule[] {
  return houseRules(game, chosen).filter(
    (rule) => rule.name === game.lengthRule || rule.value !== rule.default,
  );
}

/** Say why a match is over. The server names the house rule that ended it. */
export function describeEnding(game: Game, chosen: HouseRules, endedBy: string | null): string {
  const rule = houseRules(game, chosen).find(({ name }) => name === endedBy);
  return rule?.ending(rule.value) ?? "";
}
