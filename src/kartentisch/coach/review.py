"""What each decision of a finished deal cost, judged by what the player knew then."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kartentisch.bots import bot
from kartentisch.coach.coaches import COACHES
from kartentisch.coach.hints import SEED, SIGNIFICANT, reasons_for
from kartentisch.coach.reasons import Reason
from kartentisch.core.values import Move, View
from kartentisch.match.deal import Deal, Playback
from kartentisch.match.match import Match, state_of
from kartentisch.search.move_values import SEARCH_VERSION, MoveEvaluation
from kartentisch.search.weights import shipped_digest

FIRST_EFFORT = 256
MAX_EFFORT = {"kalter-schlag": 8192, "krass-kariert": 1024}
MAX_ALTERNATIVES = 2
# A move is a mistake if its regret is at least this fraction of the game's `NOTABLE_COST`. It is
# below 1, so that sampling noise rarely hides a mistake of the full size.
MISTAKE_SHARE = 2 / 3


class Decision(NamedTuple):
    """A choice among several moves. `number` counts the deal's moves from 1."""

    number: int
    view: View
    move: Move


@dataclass(frozen=True, slots=True)
class Verdict:
    """How good one decision was.

    `regret` is how much more the move is expected to cost than the best one, and `error` is its
    standard error. `cost` and `penalty` are the expected values of the move itself.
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
    reasons: tuple[Reason, ...]  # After a mistake, these are the reasons for the best move.
    effort: int
    stake: float = 1  # Calls multiply the regret by about this much.


@dataclass(frozen=True, slots=True)
class Review:
    """One seat's decisions in one deal, and the penalty that `expert` gets with the same cards."""

    decisions: tuple[Verdict, ...]
    experts_penalty: int
    engine: str  # the version of the search that made the review, and its weights


def engine_name(game: str) -> str:
    """Return the name under which this version's reviews of the game are stored."""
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
    """Double the search's effort until it is clear whether the move was a mistake."""
    number, view, move = decision
    notable, effort = COACHES[view.game].NOTABLE_COST, FIRST_EFFORT
    evaluation = MoveEvaluation(view, SEED, effort, thorough=True, always_keep=move)
    while True:
        values = evaluation.values()
        best, played = values[0], next(value for value in values if value.move is move)
        regret = max(0.0, played.cost - best.cost)
        # A move that costs more in this deal may still be better for the match.
        significant = regret > SIGNIFICANT * played.error and played.risk >= best.risk
        mistake = significant and regret >= MISTAKE_SHARE * notable
        alternatives = [value for value in values if value is not played][:MAX_ALTERNATIVES]
        regret_upper_bound = max(
            played.cost - each.cost + SIGNIFICANT * max(played.error, each.error)
            for each in alternatives
        )
        clearly_wrong = mistake and regret > (SIGNIFICANT + 1) * played.error
        if regret_upper_bound < notable or clearly_wrong or effort >= MAX_EFFORT[view.game]:
            break
        evaluation.refine([move, *(each.move for each in alternatives)], effort)
        effort *= 2
    return Verdict(
        deal=view.deal,
        number=number,
        move=move,
        best=best.move,
        regret=regret,
        error=played.error,
        mistake=mistake,
        cost=played.cost,
        penalty=played.penalty,
        reasons=reasons_for(view, best.move) if mistake else (),
        effort=effort,
    )


def experts_penalty(deal: Deal, seat: int) -> int:
    """Return the penalty that `expert` gets in this seat, on the same cards among `strong` bots."""
    again = deal.up_to(0)
    while (turn := again.playback().view(None).turn) is not None:
        player = bot("expert" if turn == seat else "strong", SEED)
        again.moves.append(player.choose(again.playback().view(turn)))
    return again.replayed().penalties[seat]
