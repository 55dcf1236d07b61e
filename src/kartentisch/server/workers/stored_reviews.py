"""Under which key a review is stored, and how it is read again."""

import json
import logging
from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from kartentisch.coach.example import Example
from kartentisch.coach.reasons import Reason
from kartentisch.coach.review import Decision, Review, Verdict, engine_name
from kartentisch.core.values import Json
from kartentisch.match.deal import Deal
from kartentisch.server.tokens import digest

logger = logging.getLogger(__name__)

_REASONS: TypeAdapter[tuple[Reason, ...]] = TypeAdapter(tuple[Reason, ...])
_EXAMPLE: TypeAdapter[Example | None] = TypeAdapter(Example | None)


def review_id(deal: Deal, seat: int) -> str:
    """Return a digest of the judge's version, and of all that it sees of the deal."""
    opening, moves = deal.opening, [str(move) for move in deal.moves]
    standing = opening.number, opening.standing, opening.deals_scored
    start = opening.leader, standing, opening.rules, opening.cards.hex()
    return digest(engine_name(deal.game.name), deal.game.name, start, moves, seat)


def restore(text: str, decisions: Sequence[Decision]) -> Review | None:
    """Read a stored review, or return None if it is damaged and must be worked out again."""
    try:
        stored = json.loads(text)
        pairs = zip(stored["decisions"], decisions, strict=True)
        return Review(
            decisions=tuple(_verdict(*pair) for pair in pairs),
            engine=str(stored["engine"]),
            chance=float(stored["chance"]) if "chance" in stored else None,
            cost=float(stored["cost"]),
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
