"""The principles teach the games, and an explanation names only one that leads to its move."""

from itertools import islice
from pathlib import Path

import pytest

import kartentisch as kt
from benchmarks.coach.principles import gains
from kartentisch.coach.principles import PRINCIPLES, worth
from kartentisch.coach.principles.krass_kariert.hands import fewest_plays
from kartentisch.coach.principles.principle import Principle, deciding, preferred
from kartentisch.games.krass_kariert.ai.hands import plays_with_gaps_closing
from kartentisch.games.krass_kariert.engine.values import VALUES
from tests.coach.test_hints import LOW_AND_HIGH
from tests.support.positions import every_game, positions, schlag


def liking(name, **merits):
    return Principle(name, name, name, lambda _, move: merits.get(f"_{move}", 0))


def test_principles_are_asked_in_their_order():
    view = schlag(hands=LOW_AND_HIGH).view(0)
    principles = [liking("first", _7C=1, _8C=1), liking("second", _8C=1, _7S=2)]
    assert [*map(str, preferred(principles, view))] == ["8C"]


@pytest.mark.parametrize(
    ("later", "best", "other", "named"),
    [
        ({"_7C": 1}, "7C", "8C", "first"),
        ({"_8C": 1, "_7S": 2}, "8C", "8S", "later"),
        ({"_8C": 1}, "8C", "7C", "later"),
        ({"_8C": 1, "_7S": 2}, "8C", "7C", None),
        ({"_8C": 1}, "7S", "8C", None),
    ],
)
def test_against_an_earlier_principle_a_later_one_must_pick_the_move(later, best, other, named):
    view = schlag(hands=LOW_AND_HIGH).view(0)
    moves = {str(move): move for move in view.legal_moves}
    principles = [liking("first", _7C=1), liking("later", **later)]
    assert getattr(deciding(principles, view, moves[best], moves[other]), "id", None) == named


@every_game
def test_a_bot_made_of_the_principles_beats_casual(game):
    # Kalter Schlag's results scatter so widely that it takes far more deals.
    deals = 1500 if game == "kalter-schlag" else 300
    assert sum(gains(game, kt.bot("casual"), n, {"casual"})["casual"] for n in range(deals)) > 0


@every_game
def test_each_principle_has_been_measured_to_gain_against_both_opponents(game):
    assert [*worth(game)] == [each.id for each in PRINCIPLES[game]]
    assert 8 <= len(worth(game)) <= 12
    assert all(each["casual"] > 0 < each["strong"] for each in worth(game).values())


def test_the_fewest_plays_are_those_that_the_networks_count():
    for match in islice(positions("krass-kariert", 3, seed=4), 80):
        hand = match.view(match.turn).hand
        cards = [VALUES[card] for card in hand]
        assert fewest_plays(hand) == plays_with_gaps_closing(cards, len(cards))[0], hand


def test_the_manual_has_each_principle_word_for_word():
    page = (Path(__file__).parents[2] / "docs/strategy.md").read_text("utf-8")
    for each in (principle for game in PRINCIPLES.values() for principle in game):
        assert f"| `{each.id}` | **{each.name}.** {each.sentence} |" in page
