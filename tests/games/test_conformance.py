"""What every game must do."""

import copy
import dataclasses
import json
import pickle
import random
from collections import Counter

import pytest

import kartentisch as kt
from kartentisch.games import load_game
from tests.support.positions import every_table, finished, positions

pytestmark = every_table


def snapshot(match):
    seats = [None, *range(len(match.players))]
    return match.record(), [(match.view(seat), match.events(seat)) for seat in seats]


def test_cards_are_conserved(game, seats):
    rules = load_game(game)
    deck = Counter(rules.card_name(card) for card in rules.deck)
    for match in positions(game, seats, seed=1):
        view = match.view(None)
        cards = [card for seat in range(seats) for card in match.view(seat).hand]
        cards += [event.card for event in view.history if event.type == "card-played"]
        cards += [c.face for e in view.history if e.type == "cards-played" for c in e.cards]
        if game == "krass-kariert":
            pile = match.record()["deals"][-1]["pile"].split()
            cards += [*sum(view.reserves, ()), *pile[len(pile) - view.pile_size :]]
        assert Counter(cards) == deck
        assert view.hand_sizes == tuple(len(match.view(seat).hand) for seat in range(seats))


def test_a_match_ends_with_losers_and_takes_no_more_moves(game, seats):
    match = finished(game, seats)
    assert (match.turn, match.legal_moves()) == (None, ())
    assert match.losers == match.view(0).losers == match.events(0)[-1].losers != ()
    with pytest.raises(kt.IllegalMove) as caught:
        match.play("7H")
    assert caught.value.code == "match-over"


def test_every_listed_move_plays_and_every_other_is_refused(game, seats):
    rng = random.Random(2)
    known = {
        str(m): m for s in range(8) for at in positions(game, seats, s) for m in at.legal_moves()
    }
    for match in positions(game, seats, seed=2):
        legal, before = match.legal_moves(), match.record()
        assert len(set(map(str, legal))) == len(legal) > 0
        for move in legal:
            twin = match.copy()
            twin.play(f" {str(move).lower()} ")
            assert twin.record()["deals"][len(before["deals"]) - 1]["moves"].endswith(str(move))
        for move in rng.sample(list(known.values()), 60):
            for form in (move, str(move)) if move not in legal else ():
                with pytest.raises(kt.IllegalMove):
                    match.play(form)
        assert match.record() == before


def test_records_copies_and_pickles_give_the_same_match(game, seats):
    for match in positions(game, seats, seed=3):
        twins = [
            kt.Match.from_record(json.loads(json.dumps(match.record()))),
            match.copy(),
            copy.deepcopy(match),
            pickle.loads(pickle.dumps(match)),
        ]
        before = snapshot(match)
        for twin in twins:
            assert snapshot(twin) == before
            twin.play(twin.legal_moves()[0])
        assert snapshot(match) == before


def test_undo_retraces_a_whole_match_and_keeps_its_cards(game, seats):
    path = []
    for match in positions(game, seats, seed=4):
        path.append(snapshot(match))
    record = match.record()
    match = kt.Match.from_record(record)
    for expected in reversed(path):
        match.undo()
        assert snapshot(match) == expected
    with pytest.raises(kt.IllegalMove, match="no move"):
        match.undo()
    for deal in record["deals"]:
        for move in deal["moves"].split():
            match.play(move)
    assert match.record() == record


def test_views_events_and_moves_are_immutable_values(game, seats):
    for match in positions(game, seats, seed=5):
        view = match.view(match.turn)
        assert pickle.loads(pickle.dumps(view)) == view
        assert hash(view) == hash(match.copy().view(match.turn))
        as_json = json.loads(json.dumps(view.to_json()))
        assert as_json == view.to_json()
        assert list(as_json) == [field.name for field in dataclasses.fields(view)]
        assert as_json["legal_moves"] == [str(move) for move in match.legal_moves()]
        assert view.history == match.events(view.seat)[-len(view.history) :]
    for value, name in [(view, "hand"), (view.history[0], "hand"), (view.legal_moves[0], "_code")]:
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, name, None)


def test_events_only_grow_and_can_be_read_from_any_index(game, seats):
    seen = ()
    for match in positions(game, seats, seed=6):
        seen += match.events(1, since=len(seen))
        assert seen == match.events(1)
