import { t } from "../../messages";
import { Dialog } from "../../ui/Dialog";
import type { Game, HouseRules } from "../game";
import { notableRules } from "../houseRules";

interface Props {
  game: Game;
  /** These are the house rules of the match at hand. */
  rules?: HouseRules;
  close(): void;
}

export function RulesDialog({ game, rules, close }: Props) {
  return (
    <Dialog title={game.title} close={close}>
      <game.Rules />
      {rules && <h3>{t.options.length}</h3>}
      {rules &&
        notableRules(game, rules).map((rule) => (
          <p key={rule.name}>{rule.explanation(rule.value)}</p>
        ))}
    </Dialog>
  );
}
