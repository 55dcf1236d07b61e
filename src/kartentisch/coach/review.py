"""What each decision of a finished deal cost, judged by what the player knew then."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kartentisch.coach import judge
from kartentisch.coach.coaches import TUNING
from kartentisch.coach.example import Example
from kartentisch.coach.reasons import Reason
from kartentisch.core.serialization import as_json
from kartentisch.core.values import Json, Move, View
from kartentisch.match.deal import Deal, Playback
from kartentisch.match.match import Match, state_of
from kartentisch.search.move_values import SEARCH_VERSION
from kartentisch.search.rollouts import COST, PENALTY
from kartentisch.search.weights import shipped_digest


class Decision(NamedTuple):
    """A choice among several moves. `number` counts the deal's moves from 1."""

    number: int
    view: View
    move: Move


@dataclass(frozen=True, slots=True)
class Verdict:
    """How good one decision was.

    `regret` is how much more the move is expected to cost than the best one, and `error` is its
    standard error. `cost` and `penalty` are the expected values of the move itself, and
    `best_penalty` is the best move's. Calls multiply all of these by about `stake`.
    Only a mistake has `reasons`, which contrast it with the best move, a `theme` and an `example`.
    It has the id of a `principle` too, if one decides between the two moves.
    """

    deal: int
    number: int
    move: Move
    best: Move
    regret: float
    error: float
    mistake: bool
    cost: float
    penalty: float
    reasons: tuple[Reason, ...]
    effort: int
    stake: float
    best_penalty: float
    theme: str | None = None
    example: Example | None = None
    principle: str | None = None

    def to_json(self) -> Json:
        """The same fields, as `kartentisch review --json` prints them."""
        return as_json(self)


@dataclass(frozen=True, slots=True)
class Review:
    """One seat's decisions in one deal.

    `chance` measures the luck of the cards: it is the chance of a penalty with the best play, or
    None if the seat had no choice. `cost` is the decisions' `rating.deal_cost`.
    """

    decisions: tuple[Verdict, ...]
    engine: str  # the version of the judge that made the review, and its weights
    cost: float
    chance: float | None = None


def engine_name(game: str) -> str:
    """Return the name of this version's judge. A stored review with another name is made again."""
    return f"expert {SEARCH_VERSION} ({shipped_digest(game)})"


def finished_deals(match: Match) -> list[Deal]:
    """Return the deals that are over, which are the only ones open to a review."""
    return state_of(match).finished_deals


def decisions(deal: Deal, seat: int) -> Iterator[Decision]:
    """Yield each move at which the seat had a choice, with the view that it had then."""
    playback = Playback(deal.game, deal.opening)
    for index, move in enumerate(deal.moves):
        playback.catch_up(deal.moves[:index])
        view = playback.view(seat)
        if len(view.legal_moves) > 1:
            yield Decision(index + 1, view, move)


def evaluate_decision(decision: Decision) -> Verdict:
    """Judge a move against the hint for the same view, and explain it if it was a mistake."""
    number, view, move = decision
    ranked, effort = judge.search(view)[0], TUNING[view.game].search_effort
    best = ranked.value
    verdict = Verdict(
        deal=view.deal,
        number=number,
        move=move,
        best=best.move,
        regret=0.0,
        error=0.0,
        mistake=False,
        cost=best.cost,
        penalty=best.penalty,
        reasons=(),
        effort=effort,
        stake=judge.stake(view),
        best_penalty=best.penalty,
    )
    if move in ranked.moves:
        return replace(verdict, best=move)
    comparison = judge.judge(view, best.move, move)
    regret, error = comparison.regret(1)
    verdict = replace(
        verdict,
        regret=max(regret, 0.0),
        error=error,
        cost=comparison.mean(1, COST),
        penalty=comparison.mean(1, PENALTY),
        best_penalty=0.0 if ranked.certain else comparison.mean(0, PENALTY),
        effort=comparison.samples,
    )
    if not judge.is_mistake(comparison, 1):
        return verdict
    return replace(verdict, mistake=True, **judge.contrast(comparison, best.move, move)._asdict())


def chance_as_dealt(made: Sequence[Decision]) -> float | None:
    """Return the chance of a penalty before the first of these decisions, given the best play."""
    return judge.search(made[0].view)[0].chance if made else None
