"""How house rules reach compiled code.

A game declares its house rules once, as a `@struct` whose fields are each annotated with
`Int32` and a `HouseRule`. Kernels read them as `deal.rules.NAME`.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from kartentisch.core.house_rules import FrozenRules, HouseRule

T = TypeVar("T")


def declared_rules(structure: type) -> dict[str, HouseRule]:
    """Return the house rules that a struct declares, by name and in order."""
    return {name: hint.__metadata__[-1] for name, hint in structure.__annotations__.items()}


def struct_maker(structure: type[T]) -> Callable[[FrozenRules], T]:
    """Return a function that turns house rules into this struct. Its results are shared."""
    return lru_cache(maxsize=256)(lambda rules: structure(**rules))
