"""The house rules. Matches, records, flags, the server and the pad all take them from here."""

from typing import Annotated

from kartentisch.core.game import MAX_START_DEAL, StartLimits
from kartentisch.core.house_rules import HouseRule, Rules
from kartentisch.games.house_rules import declared_rules, struct_maker
from kartentisch.jit import Int32, struct, struct_view

_CHIPS = "Chips at the start: {}. Whoever must pay one and has none loses."
_DEALS = "The match ends with deal {} at the latest, and then the fewest chips lose."


@struct
class KariertRules:
    """The house rules of Krass Kariert. `deals=0` means no limit on deals."""

    chips: Annotated[Int32, HouseRule(3, range(10), _CHIPS)]
    deals: Annotated[Int32, HouseRule(0, range(100), _DEALS)]


HOUSE_RULES = declared_rules(KariertRules)
rules_struct = struct_maker(KariertRules)
as_rules = struct_view(KariertRules)

# The house rules by which a deal can end the match.
ENDED_BY = (None, "chips", "deals")
NOT_ENDED, BY_CHIPS, BY_DEALS = range(len(ENDED_BY))


def start_limits(rules: Rules) -> StartLimits:
    """Return where a record may start, which is never after a rule has ended the match."""
    numbers = range(1, (rules["deals"] or MAX_START_DEAL) + 1)
    return StartLimits(range(rules["chips"] + 1), numbers, deals_scored=None)
