"""The house rules. Matches, records, flags, the server and the pad all take them from here."""

from typing import Annotated

from kartentisch.core.house_rules import HouseRule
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
