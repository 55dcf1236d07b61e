"""House rules: the numbers that a table may agree on. Each game declares its own."""

from collections.abc import Mapping
from typing import NamedTuple, NoReturn

Rules = Mapping[str, int]


class HouseRule(NamedTuple):
    """One house rule. `summary` is a sentence for players, with `{}` in place of the value."""

    default: int
    allowed: range
    summary: str


class FrozenRules(dict[str, int]):
    """A value for each of a game's house rules, in their declared order. It cannot be changed.

    It is a dict so that it compares, prints and turns into JSON like one.
    """

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]  # A plain dict has no hash.
        # Each deal hashes its rules, so this is the cheapest hash that ignores their order.
        return sum(self.values())

    def __reduce__(self) -> tuple[type["FrozenRules"], tuple[dict[str, int]]]:
        return FrozenRules, (dict(self),)

    def _refuse(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise TypeError("house rules cannot be changed; dict(rules) makes a copy that can")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse
