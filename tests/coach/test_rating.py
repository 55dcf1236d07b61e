"""A rating puts a player on the levels' scale, and says how sure it is."""

import json
import random

import pytest

from kartentisch.coach import rating
from kartentisch.coach.rating import (
    LEVEL_RATINGS,
    LEVELS_FOLDER,
    PlayerRating,
    outgrown_level,
    rating_of,
)
from tests.support.positions import every_game


def measured(game):
    return json.loads((LEVELS_FOLDER / f"{game}.json").read_text())


@every_game
def test_a_player_who_decides_like_a_level_gets_its_rating(game):
    rated = {level: rating_of(game, [each["cost"]]).value for level, each in measured(game).items()}
    assert rated == LEVEL_RATINGS
    assert (rating_of(game, [0]).value, rating_of(game, [10**6]).value) == (2000, 0)


@every_game
def test_more_deals_make_a_rating_surer(game):
    ratings = [rating_of(game, [measured(game)["skilled"]["cost"]] * n) for n in (1, 10, 100)]
    widths = [each.high - each.low for each in ratings]
    assert widths[0] > widths[1] > widths[2] > 2 * rating.LEAST_MARGIN
    assert [each.deals for each in ratings] == [1, 10, 100]


@every_game
@pytest.mark.parametrize("deals", [3, 50])
def test_the_interval_covers_the_true_rating(game, deals, monkeypatch):
    monkeypatch.setattr(rating, "LEAST_MARGIN", 0)
    rng, level = random.Random(0), measured(game)["skilled"]
    shape = (level["cost"] / level["deviation"]) ** 2
    runs = [
        [rng.gammavariate(shape, level["cost"] / shape) for _ in range(deals)] for _ in range(400)
    ]
    found = [rating_of(game, costs) for costs in runs]
    assert 0.9 < sum(each.low <= LEVEL_RATINGS["skilled"] <= each.high for each in found) / 400 < 1


def test_a_level_is_outgrown_only_below_the_whole_interval():
    lows = {0: None, 1000: "random", 1010: "casual", 1900: "strong"}
    assert {low: outgrown_level(PlayerRating(1950, low, 2000, 9)) for low in lows} == lows
