"""What `expert` would do, and why. A hint depends on the view alone."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from kartentisch.bots import bot
from kartentisch.coach import judge
from kartentisch.coach.coaches import TUNING
from kartentisch.coach.contrast import CERTAIN, call_pays, chance_of_penalty, doubles, explain
from kartentisch.coach.example import Example
from kartentisch.coach.reasons import Reason, percent
from kartentisch.core.values import Move, View
from kartentisch.search.move_values import Ranked

_ONLY_MOVE = Reason("only-move", "It is your only move.")
_ALL_EQUAL = Reason("all-equal", "All your moves come to the same thing.")
_FOR_THE_MATCH = Reason(
    "for-the-match",
    "Another move does better in this deal, but this one gives you the best chance in the match.",
)


@dataclass(frozen=True, slots=True)
class Option:
    """A move with its values, which the `equal` moves share.

    `error` is the standard error of the difference between its cost and the first option's.
    `too_close` marks an alternative whose cost cannot be told apart from the first option's.
    `chance` is that of getting a penalty in this deal. A `certain` move is sure to avoid it.
    """

    move: Move
    cost: float
    error: float
    penalty: float
    risk: float
    too_close: bool
    chance: float
    equal: tuple[Move, ...]
    certain: bool


@dataclass(frozen=True, slots=True)
class Hint:
    """The moves that `expert`'s search rates highest, and the reasons for the first.

    If another move is clearly worse, the reasons and the `example` contrast it with that `rival`.
    `principle` is then the id of the one that decides between the two, if one does.
    """

    options: tuple[Option, ...]
    reasons: tuple[Reason, ...]
    rival: Move | None = None
    example: Example | None = None
    principle: str | None = None


def hinted_move(view: View) -> Move:
    """Return the move of `hint`, which is known before its reasons. `hint` goes on from here."""
    return judge.search(view)[0].value.move


def hint(view: View) -> Hint:
    """Search for the seat on turn, and explain the result. All figures are the search's own."""
    found = _contrasted(view)
    best, more = found.options[0], []
    # A call gets a reason of its own, unless a move without one is about as good.
    if all(doubles(each.move) for each in found.options if each is best or each.too_close):
        more.append(call_pays(best.chance))
    if best.certain:
        more.append(CERTAIN)
    reasons = (*found.reasons, *(each for each in more if each not in found.reasons))
    return replace(found, options=_labelled_in_order(found.options), reasons=reasons)


def _labelled_in_order(options: tuple[Option, ...]) -> tuple[Option, ...]:
    """A move that costs more than a clearly worse one is not close, however large its error."""
    worse = min((each.cost for each in _clearly_worse(options[0], options)), default=math.inf)
    return tuple(replace(each, too_close=each.too_close and each.cost < worse) for each in options)


def _clearly_worse(best: Option, options: Iterable[Option]) -> list[Option]:
    return [each for each in options if each.cost > best.cost and not each.too_close]


def _is_fair_rival(best: Option, other: Option) -> bool:
    """A call that goes with another card would get the blame for that card."""
    same_cards = {f"{move}!" for move in (best.move, *best.equal)}
    return doubles(best.move) or not doubles(other.move) or str(other.move) in same_cards


def _contrasted(view: View) -> Hint:
    ranking = judge.search(view)
    best, *others = (_option(each, ranking[0]) for each in ranking)
    listed = sorted(others[: judge.MAX_OPTIONS - 1], key=lambda option: option.cost)
    options = (best, *listed)
    if not others:
        return Hint(options, (_ALL_EQUAL if best.equal else _ONLY_MOVE,))
    # Where the top moves are all alike, it helps more to say what is wrong with the obvious one,
    # or else with the worst.
    habit = bot("casual", judge.SEED).choose(view)
    rivals = [each for each in others if _is_fair_rival(best, each)]
    obvious = [each for each in rivals if habit in (each.move, *each.equal)]
    near = [each for each in listed if each in rivals or each is listed[0]]
    unlisted = [each for each in rivals if each not in listed]
    worst = max(unlisted, key=lambda option: option.cost, default=None)
    if rival := _rival(view, best, near) or _rival(view, best, obvious) or worst:
        comparison = judge.compare(view, (best.move, rival.move))
        comparison.extend_to(TUNING[view.game].samples)
        chance = rival.chance
        if rival not in listed:  # The search has tried it in few deals.
            extra = chance_of_penalty(comparison, 1) - chance_of_penalty(comparison, 0)
            chance = min(max(best.chance + extra, 0.0), 1.0)
        regret, error = comparison.regret(1)
        if rival in listed or regret > judge.SIGNIFICANT * error:
            reasons, _, example, principle = explain(comparison, 1, (best.chance, chance))
            return Hint(options, reasons, rival.move, example, principle)
    if best.certain:
        return Hint(options, (CERTAIN,))
    is_for_the_match = listed[0].cost < best.cost and not listed[0].too_close
    return Hint(options, (_FOR_THE_MATCH if is_for_the_match else _close(best, listed[0]),))


def _close(best: Option, second: Option) -> Reason:
    own, other = percent(best.chance), percent(second.chance)
    risks = f"your chance of the penalty is {own}%, and {other}% with the next best move"
    return Reason("close", f"There is no clear favourite: {risks}.", {"chance": own, "next": other})


def _option(ranked: Ranked, best: Ranked) -> Option:
    value = ranked.value
    is_close = abs(value.cost - best.value.cost) <= judge.SIGNIFICANT * value.error
    return Option(
        value.move,
        cost=value.cost,
        error=value.error,
        penalty=value.penalty,
        risk=value.risk,
        too_close=is_close and ranked is not best,
        chance=ranked.chance,
        equal=ranked.moves[1:],
        certain=ranked.certain,
    )


def _rival(view: View, best: Option, others: list[Option]) -> Option | None:
    """Return the first move that costs as much as a mistake, or else the last that is worse."""
    worse = _clearly_worse(best, others)
    least = judge.MISTAKE_SHARE * TUNING[view.game].notable_cost
    costly = [each for each in worse if each.cost - best.cost >= least]
    return next(iter([*costly, *reversed(worse)]), None)
