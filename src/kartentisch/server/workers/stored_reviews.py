"""Under which key a review is stored, and how it is read again."""

import json
import logging
from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from kartentisch.coach.example import Example
from kartentisch.coach.reasons import Reason
from kartentisch.coach.review import Decision, Review, Verdict
from kartentisch.core.values import Json
from kartentisch.match.deal import Deal
from kartentisch.server.tokens import digest

FIRST_ENGINE = "expert 1"  # Its reviews are stored without its name.
logger = logging.getLogger(__name__)

_REASONS: TypeAdapter[tuple[Reason, ...]] = TypeAdapter(tuple[Reason, ...])
_EXAMPLE: TypeAdapter[Example | None] = TypeAdapter(Example | None)


def first_review_id(deal: Deal, seat: int) -> str:
    """Return a digest of the deal as a review sees it, which was the first release's key.

    A rule that is off is left out, so that a new rule changes no earlier review's id.
    """
    opening, moves = deal.opening, [str(move) for move in deal.moves]
    progress = {"deals": opening.number, "scores_to_win": opening.deals_scored}
    rules = {
        name: (value, progress[name]) if name in progress else value
        for name, value in opening.rules.items()
        if value or name not in progress
    }
    start = opening.leader, opening.standing, rules, opening.cards.hex()
    return digest(deal.game.name, start, moves, seat)


def review_id(deal: Deal, seat: int) -> str:
    """Return the key of a review that explains by contrast. An older one keeps its own row."""
    return digest(first_review_id(deal, seat), "contrast")


def restore(text: str, decisions: Sequence[Decision]) -> Review | None:
    """Read a stored review, or return None if it is damaged and must be worked out again."""
    try:
        stored = json.loads(text)
        pairs = zip(stored["decisions"], decisions, strict=True)
        return Review(
            decisions=tuple(_verdict(*pair) for pair in pairs),
            experts_penalty=int(stored["experts_penalty"]),
            engine=str(stored.get("engine", FIRST_ENGINE)),
            chance=float(stored["chance"]) if "chance" in stored else None,
            cost=float(stored["cost"]) if "cost" in stored else None,
        )
    except (ValueError, LookupError, TypeError):
        logger.warning("A stored review is damaged, and is worked out again")
        return None


def _verdict(stored: Json, decision: Decision) -> Verdict:
    return replace(
        Verdict(**stored),
        deal=decision.view.deal,
        move=decision.move,
        best={str(move): move for move in decision.view.legal_moves}[stored["best"]],
        reasons=_REASONS.validate_python(stored["reasons"]),
        example=_EXAMPLE.validate_python(stored.get("example")),
    )
