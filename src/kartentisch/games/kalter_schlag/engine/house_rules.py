"""The house rules. Matches, records, flags, the server and the pad all take them from here."""

from typing import Annotated

from kartentisch.core.game import MAX_START_DEAL, StartLimits
from kartentisch.core.house_rules import HouseRule, Rules
from kartentisch.games.house_rules import declared_rules, struct_maker
from kartentisch.jit import Int32, struct, struct_view

_LIMIT = "Whoever reaches a total of {} loses."
_DEALS = "The match ends with deal {} at the latest, and then the highest total loses."
_SCORES_TO_WIN = "Whoever scores in {} of the deals without reaching the limit wins."


@struct
class SchlagRules:
    """The house rules of Kalter Schlag. Where 0 is allowed, it turns the rule off."""

    limit: Annotated[Int32, HouseRule(2000, range(100, 100_001), _LIMIT)]
    deals: Annotated[Int32, HouseRule(0, range(100), _DEALS)]
    scores_to_win: Annotated[Int32, HouseRule(0, range(10), _SCORES_TO_WIN)]


HOUSE_RULES = declared_rules(SchlagRules)
rules_struct = struct_maker(SchlagRules)
as_rules = struct_view(SchlagRules)

# The house rules by which a deal can end the match.
ENDED_BY = (None, "limit", "scores_to_win", "deals")
NOT_ENDED, BY_LIMIT, BY_SCORES_TO_WIN, BY_DEALS = range(len(ENDED_BY))


def start_limits(rules: Rules) -> StartLimits:
    """Return where a record may start, which is never after a rule has ended the match."""
    return StartLimits(
        standing=range(rules["limit"]),
        number=range(1, (rules["deals"] or MAX_START_DEAL) + 1),
        deals_scored=range(rules["scores_to_win"] or MAX_START_DEAL),
    )
