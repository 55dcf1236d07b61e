"""What is settled before a match's first deal, checked in one place for programs and files."""

from typing import NamedTuple

from kartentisch.core.checks import known_keys, whole_number
from kartentisch.core.game import Game, Opening, Standing, all_rules
from kartentisch.core.house_rules import Rules
from kartentisch.core.levels import BOT_NAMES


class MatchHeader(NamedTuple):
    """A record without its deals. A field is None where the record leaves its key out."""

    game: str
    players: tuple[str, ...]
    first_dealer: int
    rules: Rules  # These are only the ones that were named.
    start: Standing | None = None
    bots: tuple[str | None, ...] | None = None
    start_deal: int | None = None
    start_deals_scored: tuple[int, ...] | None = None

    def opening(self, game: Game, cards: bytes) -> Opening:
        """Return the opening of the record's first deal."""
        seats, rules = len(self.players), all_rules(game, self.rules)
        leader = (self.first_dealer + 1) % seats
        standing = self.start or game.initial_standing(rules, seats)
        scored = self.start_deals_scored or ()
        return Opening(self.start_deal or 1, leader, standing, cards, rules, scored)

    def starting_at(self, opening: Opening) -> "MatchHeader":
        """Return the header of a record of the same match that starts with this deal."""
        return self.from_opening(self.game, self.players, opening)._replace(bots=self.bots)

    @classmethod
    def from_opening(cls, game: str, players: tuple[str, ...], opening: Opening) -> "MatchHeader":
        """Return the header of a record that starts with this deal."""
        number, leader, standing, _, rules, scored = opening
        dealer, start_deal = (leader - 1) % len(players), number if number > 1 else None
        return cls(game, players, dealer, rules, standing, None, start_deal, scored or None)


def rule_overrides(game: Game, rules: object) -> dict[str, int]:
    """Check the house rules that somebody named, and return them under their proper names."""
    if rules is None:
        return {}
    named = known_keys(rules, "rules", game.house_rules, "house rule", "unknown-rule")
    return {
        name: whole_number(value, f"the house rule {name}", game.house_rules[name].allowed)
        for name, value in named.items()
    }


def anonymous(header: MatchHeader) -> MatchHeader:
    """Return the header with the bots' names in all seats, for a deal that others may see."""
    return header._replace(players=BOT_NAMES[: len(header.players)])
