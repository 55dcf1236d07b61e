import csv
import json
import locale
import sys
import threading
from collections import Counter

import numpy as np
import pytest

import kartentisch as kt
from kartentisch.arena import run as arena
from kartentisch.arena import tournaments
from kartentisch.arena.ratings import ELO_SCALE, MIN_SETS_TO_STOP, SequentialTest, ratings_of
from kartentisch.cli import app
from kartentisch.cli import tournament as command
from kartentisch.core.levels import LEVELS
from tests.support.own_bots import First, Raises
from tests.support.positions import every_game
from tests.support.program import quick_complaint, run

TWO = {"casual": "casual", "random": "random"}


@every_game
def test_the_levels_are_ranked_in_order(game):
    """`expert` is left out, since telling it from `strong` takes many minutes."""
    result = kt.tournament(game, {level: level for level in LEVELS[:-1]}, deals=400, seed=0)
    assert list(result.ratings) == ["strong", "skilled", "casual", "random"]
    assert result.ratings["strong"].low > result.ratings["casual"].high


@pytest.mark.parametrize(("bots", "players"), [(2, 3), (3, 4), (4, 4), (7, 5)])
def test_equal_bots_get_equal_seats_and_the_same_cards_and_so_equal_results(bots, players):
    names = {f"bot {number}": First for number in range(bots)}
    result = kt.tournament("krass-kariert", names, players=players, deals=2 * bots, seed=0)
    seats = Counter((row["bot"], row["seat"]) for row in result.rows)
    assert list(seats.values()) == [2 * players] * (bots * players)
    by_seat = {(row["set"], row["seat"], row["penalty"]) for row in result.rows}
    assert len(by_seat) == 2 * bots * players
    assert [each.rating for each in result.ratings.values()] == pytest.approx([1500] * bots)


def test_whole_matches_are_played_under_the_house_rules():
    rows = kt.tournament("kalter-schlag", TWO, matches=2, rules={"deals": 2, "limit": 9999}).rows
    assert {row["deals"] for row in rows} == {2}
    for table in (rows[at : at + 4] for at in range(0, len(rows), 4)):
        highest = max(row["penalty"] for row in table)
        assert [row["lost"] for row in table] == [row["penalty"] == highest for row in table]
        assert sum(row["cost"] for row in table) == pytest.approx(0)


def test_all_cores_and_a_cluster_give_what_one_core_gives(monkeypatch, cluster):
    bots = {"mine": lambda seed: kt.bot("casual", seed), "random": "random"}
    planned = tournaments.plan("kalter-schlag", bots, 4, False, None, 3)
    alone = tournaments.play_sets(planned, range(12))
    assert (tournaments.play(planned, 12, cluster.scheduler_address) == alone).all()
    monkeypatch.setattr(arena, "MIN_SECONDS_TO_PARALLELIZE", 0)
    monkeypatch.setattr(arena, "cores", lambda: 2)
    assert (tournaments.play(planned, 12) == alone).all()
    lock = threading.Lock()
    bots["mine"] = lambda seed: lock and kt.bot("casual", seed)
    unsendable = tournaments.plan("kalter-schlag", bots, 4, False, None, 3)
    assert (tournaments.play(unsendable, 12) == alone).all()


def test_the_intervals_cover_the_true_ratings():
    rng, true = np.random.default_rng(0), np.array([1200, 1400, 1500, 1600, 1660])
    found = []
    for _ in range(20):
        scores = -true / ELO_SCALE - rng.gumbel(size=(200, 5))
        scores[np.arange(200), rng.integers(5, size=200)] = np.nan
        found.append(ratings_of(scores))
    rating, low, high = np.moveaxis(found, 2, 0)
    shifts = np.average(np.tile(true, (len(found), 1)), 1, (high - low) ** -2) - 1500
    anchored = true - shifts[:, None]
    assert ((low < anchored) & (anchored < high)).mean() >= 0.92
    assert np.abs((rating - anchored).mean(axis=0)).max() < 20
    assert np.median(high - low) < 100


@pytest.mark.parametrize(("true_gain", "wrong"), [(0, "better"), (0.2, "not-better")])
def test_the_sequential_test_errs_about_once_in_twenty(true_gain, wrong):
    rng, answers = np.random.default_rng(0), Counter()
    for _ in range(400):
        test = SequentialTest(20)
        while test.answer == "undecided":
            size = rng.exponential(100)  # what the set's cards do to both
            test.add(size * rng.uniform(0, 2) * (1 - true_gain), size * rng.uniform(0, 2))
        answers[test.answer] += 1
    assert 6 <= answers[wrong] <= 32


@pytest.mark.parametrize("chance", [0, 0.001])
def test_the_sequential_test_ends_against_a_bot_that_never_or_hardly_loses(chance):
    rng, test = np.random.default_rng(0), SequentialTest(5)
    for _ in range(500):
        test.add(float(rng.random() < 0.5), float(rng.random() < chance))
    assert test.answer == "not-better"


@pytest.mark.parametrize(("point", "separator"), [(".", ","), (",", ";")])
def test_the_rows_open_in_this_computers_spreadsheet(tmp_path, monkeypatch, point, separator):
    names = {"Jan 2": "'Jan 2", "=1+1": "'=1+1", "1-2": "'1-2", "Jörg; 2,5": "Jörg; 2,5"}
    monkeypatch.setattr(command, "_named", lambda _specs: dict.fromkeys(names, "random"))
    monkeypatch.setattr(locale, "localeconv", lambda: {"decimal_point": point})
    path = tmp_path / "rows.csv"
    options = "--deals", "4", "--seed", "1", "--csv", str(path)
    monkeypatch.setattr(sys, "argv", ["kartentisch", "tournament", "dealt", "random", *options])
    with pytest.raises(SystemExit, match="0"):
        app.run()
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines(), delimiter=separator))
    assert {row["bot"] for row in rows} == set(names.values())
    assert {row["cost"][:6] for row in rows} >= {f"1{point}0", f"-0{point}333"}


@pytest.mark.parametrize(
    ("name", "option"), [("arena", "--plot"), ("tournament", "--plot"), ("tournament", "--csv")]
)
def test_an_earlier_result_is_not_replaced(tmp_path, name, option):
    (path := tmp_path / "result.svg").write_text("a night's work")
    assert "exists" in quick_complaint(name, "dealt", *TWO, "--deals", 2, option, path)
    assert path.read_text() == "a night's work"


def test_the_plot_does_not_replace_the_rows(tmp_path):
    files = "--csv", tmp_path / "a.svg", "--plot", tmp_path / "a.svg"
    assert "its own" in quick_complaint("tournament", "dealt", *TWO, "--deals", 2, *files)


def test_the_command_stops_when_it_is_clear_and_writes_json_rows_and_a_plot(tmp_path):
    files = "--csv", tmp_path / "rows.csv", "--plot", tmp_path / "a.png"
    options = "--sprt", 20, "--deals", 300, "--seed", 1, "--json"
    report = json.loads(run("tournament", "dealt", *TWO, "random", *options, *files).stdout)
    same = kt.tournament("dealt", TWO | {"random (2)": "random"}, deals=report["deals"], seed=1)
    first, second = ({row["set"] for row in same.rows if row["bot"] == name} for name in TWO)
    met = first & second
    assert (report["sprt"], len(met), max(met)) == ("better", MIN_SETS_TO_STOP, report["deals"])
    assert report["ratings"] == {name: each._asdict() for name, each in same.ratings.items()}
    written = list(csv.DictReader((tmp_path / "rows.csv").read_text().splitlines()))
    assert written == [{key: str(value) for key, value in row.items()} for row in same.rows]
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_a_failing_bot_is_named_with_the_position():
    with pytest.raises(ValueError, match=r"set 1: the bot 'mine' failed in deal 1, move") as caught:
        kt.tournament("kalter-schlag", TWO | {"mine": Raises})
    assert f"seat {kt.Match.from_record(caught.value.record).turn}" in str(caught.value)


@pytest.mark.parametrize(
    ("bots", "words"),
    [
        (["casual", "random"], "each with a name"),
        ({1: "casual", 2: "random"}, "name must be text"),
        (TWO | {"mine": kt.bot("casual")}, "'mine' must take a seed and give a bot"),
    ],
)
def test_bad_bots_are_named(bots, words):
    with pytest.raises(ValueError, match=words):
        kt.tournament("kalter-schlag", bots)


@pytest.mark.parametrize(
    ("options", "words"),
    [([], "2 to 100 bots"), (["random", "--sprt", 0], "between 0"), (["--csv", "."], "a folder")],
)
def test_bad_options_are_named(options, words):
    assert words in quick_complaint("tournament", "kalter-schlag", "casual", *options)
