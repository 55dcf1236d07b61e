"""Explanations by contrast: what differs between two moves in the same sampled deals."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.coach.coaches import COACHES
from kartentisch.coach.comparison import Comparison
from kartentisch.coach.example import Example, typical_example
from kartentisch.coach.facts import Fact, Topic
from kartentisch.coach.principles import PRINCIPLES
from kartentisch.coach.principles.principle import deciding, remarks
from kartentisch.coach.reasons import Reason, how_often, percent
from kartentisch.core.values import Move
from kartentisch.search.rollouts import CHANCE, COST

MAX_CAUSES = 3
# Dozens of facts are tried, so a cause must differ by more standard errors than a result.
CAUSE_Z, RESULT_Z = 3, 2
MAX_ERROR = 0.05  # A chance with a larger standard error is not stated.
SLIGHT_SHARE = 1 / 4  # of a fact's step
PENALTY_STEP = -0.03
# A call is explained if it makes up this share of the regret. So is the card that went with it.
CALL_SHARE = 1 / 3

_NO_SINGLE_CAUSE = Reason(
    "no-single-cause",
    "It comes out better on average, but no one thing makes the difference.",
)
CERTAIN = Reason("certain", "It is certain: with this move you cannot get the penalty.")


class Explanation(NamedTuple):
    """Why the best move is better than another. `principle` is the id of one that decides it."""

    reasons: tuple[Reason, ...]
    theme: str
    example: Example
    principle: str | None


class Difference(NamedTuple):
    """A fact that clearly differs. `size` counts steps, and is negative if it favours the other."""

    fact: Fact
    best: int | str
    other: int | str
    size: float


def _gets_penalty(comparison: Comparison) -> NDArray[Any]:
    """Return by move and deal whether the seat gets a penalty, or the critic's chance of that."""
    return np.where(np.array(comparison.certain)[:, None], 0, comparison.results[..., CHANCE])


def chance_of_penalty(comparison: Comparison, move: int) -> float:
    """Return the chance that the seat gets a penalty in this deal, after that move."""
    return min(max(comparison.estimate(_gets_penalty(comparison)[move]).mean, 0.0), 1.0)


def facts_of(comparison: Comparison, other: int) -> list[Fact]:
    """Return all that is measured of the first move and the one with this index."""
    view, pair = comparison.view, [0, other]
    moves = [comparison.moves[index] for index in pair]
    penalty = Fact(
        "penalty", Topic.RESULT, "percent", PENALTY_STEP, _gets_penalty(comparison)[pair]
    )
    return [penalty, *COACHES[view.game].facts(view, moves, comparison.states[pair])]


def explain(comparison: Comparison, other: int, chances: Sequence[float] = ()) -> Explanation:
    """Say why the first move is better than the one with this index, the plainest reason first.

    If the two moves' `chances` of a penalty are stated elsewhere too, it repeats those.
    """
    view, moves = comparison.view, (comparison.moves[0], comparison.moves[other])
    penalty, *facts = facts_of(comparison, other)
    penalty = penalty._replace(values=np.array(chances)) if chances else penalty
    chances = chances or [chance_of_penalty(comparison, move) for move in (0, other)]
    found = [each for fact in (penalty, *facts) if (each := _measure(comparison, fact))]
    results = [each for each in found if each.fact.topic == Topic.RESULT]
    call_share = _call_share(comparison, other)
    coach, told = COACHES[view.game], []
    kinds = [*coach.LABELS]
    if call_share < 1 - CALL_SHARE:
        # A slight cause says more than the result alone.
        slight = (_measure(comparison, f._replace(step=f.step * SLIGHT_SHARE)) for f in facts)
        told = _causes(found, kinds) or _causes(filter(None, slight), kinds)
    reasons = [CERTAIN] if comparison.certain[0] > comparison.certain[other] else []
    if call_share >= CALL_SHARE:
        reasons.append(_call_reason(comparison, chances))
        told += [each for each in results if each.fact.unit == "number"]
    else:
        told += [each for each in results if each.size > 0][:1]
    told.sort(key=lambda each: (each.size < 0, kinds.index(each.fact.kind)))
    names = coach.with_move(view, *moves), coach.with_move(view, *reversed(moves))
    reasons += [_reason(each, coach.LABELS[each.fact.kind], *names) for each in told]
    reasons = reasons or [_NO_SINGLE_CAUSE]
    theme = coach.theme(view, moves, [reason.kind for reason in reasons])
    shown = [each.fact.values * np.sign(each.fact.step * each.size) for each in told]
    # A principle about the card is no reason if the call makes the difference, and the reverse.
    matters = {True: call_share >= CALL_SHARE, False: call_share < 1 - CALL_SHARE}
    asked = [each for each in PRINCIPLES[view.game] if matters[each.about_call]]
    principle = None if CERTAIN in reasons else deciding(asked, view, *moves)
    reasons += remarks(asked, principle, view, *moves) if principle else ()
    example = typical_example(comparison, other, shown)
    return Explanation(tuple(reasons), theme, example, principle.id if principle else None)


def _measure(comparison: Comparison, fact: Fact) -> Difference | None:
    """Return how the fact differs, or None unless that is large, certain and visible."""
    values, error = fact.values.astype(float), 0.0
    means: list[float] = values.tolist()
    if values.ndim > 1:
        estimates = [comparison.estimate(each) for each in values]
        if fact.unit == "chance" and max(each.error for each in estimates) > MAX_ERROR:
            return None
        means = [each.mean for each in estimates]
        error = comparison.estimate(values[0] - values[1]).error
    gap = means[0] - means[1]
    if abs(gap) < max(
        abs(fact.step), (RESULT_Z if fact.topic == Topic.RESULT else CAUSE_Z) * error
    ):
        return None
    stated: Sequence[int | str] = [code for code, _ in fact.cards] or [
        percent(mean) if fact.unit in ("chance", "percent") else round(mean) for mean in means
    ]
    if _in_words(fact, stated[0]) == _in_words(fact, stated[1]):
        return None
    return Difference(fact, stated[0], stated[1], gap / fact.step)


def _causes(found: Iterable[Difference], kinds: Sequence[str]) -> list[Difference]:
    """Pick the plainest differences in the best move's favour, at most one of each topic.

    If the best move does worse in this trick and better afterwards, that price is told too.
    """
    ranked = sorted(found, key=lambda each: (-kinds.index(each.fact.kind), each.size))
    by_topic = {each.fact.topic: each for each in ranked if each.size > 0}
    by_topic.pop(Topic.RESULT, None)
    chosen = sorted(by_topic.values(), key=lambda each: kinds.index(each.fact.kind))[:MAX_CAUSES]
    prices = [each for each in ranked if each.fact.topic == Topic.TRICK and each.size < 0]
    if 0 < len(chosen) < MAX_CAUSES and Topic.TRICK not in by_topic:
        chosen += prices[-1:]
    return chosen


def doubles(move: Move) -> bool:
    """Say whether the move makes a call. In Krass Kariert none does."""
    return bool(getattr(move, "doubles", False))


def _call_share(comparison: Comparison, other: int) -> float:
    """Return the share of the regret that the other card with the right call would save."""
    if doubles(comparison.moves[0]) == doubles(comparison.moves[other]):
        return 0
    if len({str(comparison.moves[index]).rstrip("!") for index in (0, other)}) == 1:
        return 1
    cost = comparison.mean(other, COST)
    mended = cost / 2 if doubles(comparison.moves[other]) else cost * 2
    regret, error = comparison.regret(other)
    return (cost - mended) / max(regret, error)


def call_pays(chance_of_penalty: float) -> Reason:
    """Return the reason for a move that doubles."""
    chance = percent(chance_of_penalty)
    return Reason(
        "call-pays",
        f"Doubling pays: you get the penalty {chance}% of the time, "
        "and otherwise your call doubles somebody else's.",
        {"chance": chance},
    )


def _call_reason(comparison: Comparison, chances: Sequence[float]) -> Reason:
    if doubles(comparison.moves[0]):
        return call_pays(chances[0])
    chance = percent(chances[1])
    return Reason(
        "call-backfires",
        f"Better not double: {chance}% of the time, the doubled penalty is your own.",
        {"chance": chance},
    )


def _in_words(fact: Fact, value: int | str) -> str:
    if isinstance(value, str):
        return dict(fact.cards)[value]
    if fact.unit == "chance":
        return how_often(value)
    if fact.unit == "percent":
        return f"{value}% of the time"
    if fact.unit == "yes-no":
        return "yes" if value else "no"
    return str(value)


def _reason(told: Difference, label: str, with_best: str, with_other: str) -> Reason:
    fact = told.fact
    best, other = _in_words(fact, told.best), _in_words(fact, told.other)
    clause = label.format_map({key: words for key, (_, words) in fact.details.items()})
    return Reason(
        fact.kind,
        f"{clause}: {best} {with_best}, {other} {with_other}.",
        {
            **{key: code for key, (code, _) in fact.details.items()},
            "unit": fact.unit,
            "best": told.best,
            "other": told.other,
            "favours": "best" if told.size > 0 else "other",
        },
    )
