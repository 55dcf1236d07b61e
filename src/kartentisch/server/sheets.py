"""What is written on a score pad, and how two phones' changes to it are merged."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, StringConstraints

from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.match.players import MAX_NAME_LENGTH

T = TypeVar("T")
MAX_PEOPLE = 8
MAX_LINES = 500  # This counts the deleted deals too.

_Word = Annotated[str, StringConstraints(max_length=32, pattern=r"^[\w-]+$")]
_Name = Annotated[str, StringConstraints(max_length=len("2. ") + MAX_NAME_LENGTH)]
_Number = Annotated[int, Field(ge=0, le=999)]
_Numbers = Annotated[list[_Number], Field(max_length=MAX_PEOPLE)]
_Entry = Annotated[dict[_Word, _Number | _Numbers], Field(max_length=8)]


class Sheet(BaseModel, strict=True, extra="forbid"):
    """A match with real cards. A deleted deal leaves null, so each deal keeps its line for good."""

    game: _Word
    players: Annotated[list[_Name], Field(min_length=1, max_length=MAX_PEOPLE)]
    first_dealer: Annotated[int, Field(ge=0, lt=MAX_PEOPLE)]
    rules: Annotated[dict[_Word, Annotated[int, Field(ge=0, le=10**6)]], Field(max_length=8)]
    deals: Annotated[list[_Entry | None], Field(max_length=MAX_LINES)]

    @property
    def entries(self) -> list[Json]:
        """The deals that have not been deleted."""
        return [deal for deal in self.deals if deal is not None]


def merge(base: Sheet | None, sent: Sheet, stored: Sheet) -> tuple[Sheet, list[int]]:
    """Apply a phone's changes since `base` to the stored sheet: a three-way merge, line by line.

    Also return the lines that both have changed differently. There the stored deal stays.
    """
    old = base or sent.model_copy(update={"deals": []})
    lines = list(zip_longest(old.deals, sent.deals, stored.deals))
    for line, (_, own, other) in enumerate(lines[: len(stored.deals)]):
        if line >= len(old.deals) and own and not other:
            # Another phone has written this line and deleted it, perhaps this very deal.
            lines[line] = {}, own, other
    clashes = [n for n, (was, own, other) in enumerate(lines) if was != own != other != was]
    deals = [_changed(was, other, own) for was, own, other in lines]
    sit_out = len(stored.players) > load_game(stored.game).seats[-1]
    if sit_out and not _places(deals) <= _places(sent.deals) | _places(stored.deals):
        # A deletion would move the other phone's deal to a place where others sit out.
        deals = stored.deals
        clashes = [n for n, (was, own, other) in enumerate(lines) if was != own != other]
    merged = Sheet(
        game=stored.game,
        players=_changed(old.players, sent.players, stored.players),
        first_dealer=_changed(old.first_dealer, sent.first_dealer, stored.first_dealer),
        rules=_changed(old.rules, sent.rules, stored.rules),
        deals=deals,
    )
    return merged, clashes


def _places(deals: Sequence[object]) -> set[tuple[int, int]]:
    """Return each deal's number with its line."""
    return set(enumerate(line for line, deal in enumerate(deals) if deal is not None))


def _changed(old: T, preferred: T, other: T) -> T:
    return other if preferred == old else preferred
