import os
import pickle
from collections import Counter

import pytest

import kartentisch as kt
from tests.support.positions import every_game, refusal, schlag


def cards_of(match, choose):
    while len(match.record()["deals"]) < 3:
        match.play(choose(match.legal_moves()))
    return [deal["hands"] for deal in match.record()["deals"]]


@every_game
def test_with_a_seed_the_cards_depend_on_it_and_the_deal_alone(game):
    rules = {"limit": 9999} if game == "kalter-schlag" else None
    first = cards_of(kt.Match(game, 4, rules, seed=5), lambda moves: moves[0])
    assert cards_of(kt.Match(game, 4, rules, seed=5), lambda moves: moves[-1]) == first
    assert cards_of(kt.Match(game, 4, rules, seed=-5), lambda moves: moves[0]) != first
    assert first[0] != first[1]


def test_without_a_seed_matches_differ_but_copies_and_pickles_keep_later_cards():
    match = kt.Match("krass-kariert", 3)
    twins = [match.copy(), pickle.loads(pickle.dumps(match)), match, kt.Match("krass-kariert", 3)]
    cards = [cards_of(twin, lambda moves: moves[0]) for twin in twins]
    assert cards[0] == cards[1] == cards[2] != cards[3]


def test_the_shuffle_is_fair():
    hands = [kt.Match("kalter-schlag", seed=seed).view(0).hand for seed in range(4000)]
    counts = Counter(card for hand in hands for card in hand)
    assert len(counts) == 32
    assert (
        sum((count - 1000) ** 2 / 750 for count in counts.values()) < 62
    )  # chi-squared, p = 0.001


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        *[
            (name, "krass-kariert")
            for name in ("Krass Kariert", "KRASS_KARIERT", "Dealt!", "checkered")
        ],
        *[(name, "kalter-schlag") for name in ("kalterschlag", " Katler  Schlag ")],
    ],
)
def test_a_game_is_found_by_any_of_its_names(typed, game):
    assert kt.Match(typed, 4).game == game


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("skat", 3), "'skat' is not a game here"),
        (("kalter-schlag", 3), "for 4 players, not 3"),
        (("krass-kariert",), "for 3, 4 or 5 players, say how many"),
        (("krass-kariert", "Ada"), "not 'Ada'"),
        (("krass-kariert", ["Ada", " ", "Cem"]), "cannot be empty"),
        (("krass-kariert", ["A" * 41, "B", "C"]), "at most 40"),
        (("krass-kariert", 3, {"chips": 10}), "from 0 to 9"),
        (("krass-kariert", 3, {"chips": True}), "from 0 to 9"),
        (("krass-kariert", 3, {"limit": 500}), "unknown house rule 'limit'"),
        (("kalter-schlag", 4, {"limit": 99}), "from 100 to 100000"),
        (("kalter-schlag", 4, None, 1.5), "a seed must be a whole number"),
    ],
)
def test_bad_arguments_are_named(arguments, reason):
    with pytest.raises(ValueError, match=reason):
        kt.Match(*arguments)


@pytest.mark.parametrize("seat", [-1, 4, True, 0.5])
def test_there_is_no_view_for_a_seat_that_does_not_exist(seat):
    for ask in (schlag().view, schlag().events):
        with pytest.raises(ValueError, match="from 0 to 3"):
            ask(seat)


@pytest.mark.parametrize("move", [None, 7, b"JC", ["JC"], "J" * 10_000, "\x1b[2J"])
def test_what_is_no_move_is_unreadable(move):
    error = refusal(schlag(), move)
    assert error.code == "unreadable"
    assert len(str(error)) < 200
    assert str(error).isprintable()


def test_errors_keep_their_code_when_pickled():
    error = pickle.loads(pickle.dumps(refusal(schlag(), "AH")))
    assert (type(error), error.code) == (kt.IllegalMove, "not-in-hand")
    assert "ace of hearts" in str(error)


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path, match = tmp_path / "match.json", schlag()
    match.save(path)
    before = path.read_bytes()
    match.play("JC")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"match\.json"):
        match.save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_values_print_readably():
    match = schlag("JC!")
    assert repr(match) == "<Match kalter-schlag, deal 1, seat 1 to move, standing [0, 0, 0, 0]>"
    assert repr(match.legal_moves()) == "(<Move JS>, <Move JS!>)"
    assert repr(match.events(1)[-1]) == "CardPlayed(seat=0, card='JC', call='Kontra')"
