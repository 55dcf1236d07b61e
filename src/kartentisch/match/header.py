"""What is settled before a match's first deal, checked in one place for programs and files."""

from typing import NamedTuple

from kartentisch.core.checks import known_keys, whole_number
from kartentisch.core.game import Game, Rules, Standing


class MatchHeader(NamedTuple):
    """A record without its deals."""

    game: str
    players: tuple[str, ...]
    first_dealer: int
    rules: Rules  # only those that were named
    start: Standing | None = None
    bots: tuple[str | None, ...] | None = None


def named_rules(game: Game, rules: object) -> dict[str, int]:
    """The house rules that were asked for."""
    if rules is None:
        return {}
    named = known_keys(rules, "rules", game.house_rules, "house rule", "unknown-rule")
    return {
        name: whole_number(value, f"the house rule {name}", game.house_rules[name].allowed)
        for name, value in named.items()
    }


def all_rules(game: Game, named: Rules) -> Rules:
    """Every house rule, with defaults for those not named."""
    return {name: named.get(name, rule.default) for name, rule in game.house_rules.items()}
