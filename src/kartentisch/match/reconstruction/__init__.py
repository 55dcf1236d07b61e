"""Reading a view from JSON, by replaying its history on a deal that fits it.

Compiled code checks no bounds, so it must never meet a view that cannot have happened. The view
returned here is therefore the engine's own, and the JSON is only compared with it.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from kartentisch.core.checks import numbers, whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.game import Game, Opening, all_rules
from kartentisch.core.serialization import as_json, checked_json
from kartentisch.core.text import quoted
from kartentisch.core.values import Json, View
from kartentisch.games import game_module, load_game
from kartentisch.match.deal import Deal
from kartentisch.match.header import rule_overrides
from kartentisch.match.players import player_names

V = TypeVar("V", bound=View)


class ShownMove(NamedTuple):
    """A move that a history shows, with its event's index there."""

    event: int
    seat: int
    text: str


class Reconstruction(NamedTuple):
    """A deal that would give a view, if any does. Each game's module here has a `reconstruct`."""

    cards: bytes
    moves: list[ShownMove]
    standing: list[int]  # This and the next are as they were before the deal.
    deals_scored: list[int]


def read_view(data: object, kind: type[V]) -> V:
    """Return the view whose `to_json()` is this, or raise `BadInput` with the code `bad-view`."""
    try:
        if not isinstance(data, Mapping):
            raise impossible(f"it must be an object with keys, not {quoted(data)}")
        game = load_game(data.get("game"))
        given = checked_json(data, game.view_type, game.event_types)
        view = fitting_deal(game, given).playback().view(given["seat"])
        _compare(given, as_json(view, game.event_types))
        if not isinstance(view, kind):
            raise impossible(f"a view of {game.title} is no {kind.__name__}")
    except BadInput as error:
        raise BadInput("bad-view", f"this is not a valid view: {error}") from None
    return view


def impossible(reason: str) -> BadInput:
    """Return the error for a view that cannot have happened."""
    return BadInput("bad-view", reason)


def last_event(view: Json, kind: str) -> Json | None:
    """Return the event of that type among the last two, where a deal and a match can end."""
    return next((event for event in view["history"][-2:] if event["type"] == kind), None)


def fitting_deal(game: Game, view: Json) -> Deal:
    """Return a deal with the view's history. Its unseen cards need not make up a real deck."""
    seats = range(len(player_names(game, len(view["standing"]))))
    _check_seats(view, seats)
    found: Reconstruction = game_module(__name__, game.name).reconstruct(view)
    rules = all_rules(game, rule_overrides(game, view["rules"]))
    limits = game.start_limits(rules)
    opening = Opening(
        whole_number(view["deal"], "deal", limits.number),
        view["history"][0]["leader"],
        tuple(numbers(found.standing, "the standings before the deal", limits.standing)),
        found.cards,
        rules,
        tuple(numbers(found.deals_scored, "deals_scored", limits.deals_scored or range(1))),
    )
    deal, position = Deal(game, opening), game.start(opening)
    for event, seat, text in found.moves:
        if seat != position.turn:
            raise impossible(f"history[{event}]: seat {seat} is not on turn")
        move = next((move for move in position.legal_moves if move._text == text), None)
        if move is None:
            raise impossible(f"history[{event}]: seat {seat} cannot make that move")
        position.play(move)
        deal.moves.append(move)
    return deal


def _check_seats(view: Json, seats: range) -> None:
    """Check all that `reconstruct` may use as an index."""
    history = view["history"]
    if not history or history[0]["type"] != "deal-started":
        raise impossible("history must begin with deal-started")
    whole_number(history[0]["leader"], "history[0].leader", seats)
    for key in ("seat", "turn"):
        if view[key] is not None:
            whole_number(view[key], key, seats)
    for index, event in enumerate(history):
        if event.get("seat", 0) not in seats:
            whole_number(event["seat"], f"history[{index}].seat", seats)
        if event["type"] == "deal-ended" and len(event["penalties"]) != len(seats):
            raise impossible(f"history[{index}].penalties needs one entry for each seat")


def _compare(given: Json, replayed: Json) -> None:
    if given == replayed:
        return
    ours, theirs = replayed["history"], given["history"]
    if ours != theirs:
        index = next(
            at for at in range(len(theirs) + 1) if ours[at : at + 1] != theirs[at : at + 1]
        )
        raise impossible(f"history[{index}] is not what the rules make of the moves before it")
    key = next(key for key in replayed if given[key] != replayed[key])
    raise impossible(f"{key} does not fit the history")
