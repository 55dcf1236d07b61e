import json
import os
import re
import signal
import sys
from functools import partial
from unittest.mock import Mock

import loky
import numpy as np
import pytest

import kartentisch as kt
from kartentisch.arena import run as arena
from kartentisch.arena import summary, workers
from kartentisch.arena.sets import Contest, play_sets
from kartentisch.bots.loading import bot_maker
from kartentisch.core.levels import LEVELS
from tests.support import own_program
from tests.support.cluster import dask_process
from tests.support.positions import every_game, every_table
from tests.support.program import ROOT, complaint, quick_complaint, run


def contest(game, tested, opponent, players=4, **more):
    return Contest(game, players, bot_maker(tested, 1), bot_maker(opponent, 1), 5, **more)


@every_table
@pytest.mark.parametrize("whole_matches", [False, True])
def test_a_bot_against_itself_scores_exactly_one(game, seats, whole_matches):
    results = play_sets(
        contest(game, "random", "random", seats, whole_matches=whole_matches), range(5)
    )
    assert summary.ratio(results, seats) == (1, 1, 1)


@every_game
@pytest.mark.parametrize(("better", "worse"), [*zip(LEVELS[1:-1], LEVELS, strict=False)])
def test_each_level_beats_the_one_below(game, better, worse):
    assert summary.ratio(play_sets(contest(game, better, worse), range(300)), 4).high < 0.95


@pytest.mark.parametrize("sets", [20, 300])
def test_the_intervals_cover_the_truth_nineteen_times_in_twenty(sets):
    rng, ratios, shares = np.random.default_rng(0), 0, 0
    for _ in range(1000):
        size = rng.exponential(100, sets)  # what a set's rotations have in common
        own, losses = size * rng.uniform(0, 1.2, sets), rng.binomial(4, rng.beta(1, 4, sets))
        results = np.stack([own, 3 * size * rng.uniform(0, 2, sets), size, losses, size], axis=1)
        ratio, share = summary.ratio(results, 4), summary.share_lost(results, 4)
        ratios += ratio.low <= 0.6 <= (ratio.high or np.inf)
        shares += share.low <= 0.2 <= share.high
    assert 915 <= ratios <= 975
    assert 925 <= shares <= 980


def test_sets_that_agree_by_chance_give_no_certainty():
    assert summary.ratio(np.array([[0, 4], [0, 5]]), 4) == pytest.approx((0, 0, 0.84), abs=0.01)
    assert summary.ratio(np.array([[1, 6], [1, 6]]), 4) == (0.5, 0, None)


def test_all_cores_give_what_one_gives(monkeypatch):
    monkeypatch.setattr(arena, "MIN_SECONDS_TO_PARALLELIZE", 0)
    monkeypatch.setattr(arena, "cores", lambda: 2)
    game, done = contest("kalter-schlag", "casual", "random"), []
    assert (arena.run(game, 40, None, done.append) == play_sets(game, range(40))).all()
    assert sum(done) == 40


def test_a_cluster_gives_the_same_even_if_a_worker_is_killed(cluster):
    game = contest("krass-kariert", own_program.spec(), "random")
    victim, done = next(iter(cluster.workers.values())).pid, []

    def progress(count):
        done.append(count)
        if len(done) == 3:
            os.kill(victim, signal.SIGKILL)

    results = arena.run(game, 80, cluster.scheduler_address, progress)
    assert (results == play_sets(game, range(80))).all()


def test_a_scheduler_needs_only_dask_and_a_worker_that_lacks_more_is_named():
    game = contest("kalter-schlag", "casual", "random")
    with dask_process(lacks=["kartentisch"]) as scheduler:
        play = partial(arena.run, game, 6, scheduler, lambda _count: None)
        with dask_process(scheduler):
            assert (play() == play_sets(game, range(6))).all()
        with (
            dask_process(scheduler, lacks=["kartentisch"]),
            pytest.raises(ValueError, match="a Dask worker lacks Kartentisch"),
        ):
            play()


def test_the_command_prints_a_table_json_and_a_plot(tmp_path):
    command = partial(run, "arena", "dealt", "casual", "random", "--players", 3, "--seed", 1)
    report = json.loads(command("--matches", 6, "--json", "--plot", tmp_path / "a.png").stdout)
    assert report["low"] <= report["ratio"] <= report["high"] < 1
    assert report["lost_low"] <= report["lost"] < report["lost_high"]
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    assert re.search(r"ratio +0\.\d+ +\(95%", command("--deals", 20).stdout)


def test_a_bot_that_prints_does_not_spoil_the_json():
    bots = "tests.support.own_bots:Talks", "random"
    printed = run("arena", "kalter-schlag", *bots, "--deals", 2, "--json", cwd=ROOT).stdout
    assert json.loads(printed)["deals"] == 2


@pytest.mark.parametrize(
    ("name", "words"), [("Raises", "'no idea' (own_bots.py, line 17)"), ("Cheats", "not a card")]
)
def test_a_failing_bot_stops_the_run_with_its_record(name, words):
    line = complaint("arena", "kalter-schlag", "random", f"tests.support.own_bots:{name}", cwd=ROOT)
    assert words in line
    assert f"seat {kt.Match.load(line.split()[-1]).turn}" in line


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--deals", 0], "from 1 to"),
        (["--deals", 1, "--matches", 1], "not both"),
        (["--players", 3], "for 4 players"),
        (["--plot", "a.txt"], ".png"),
    ],
)
def test_bad_options_are_named(options, words):
    assert words in quick_complaint("arena", "kalter-schlag", "casual", "random", *options)


def test_a_windows_machine_with_many_cores_gets_a_pool_that_windows_allows(monkeypatch):
    sizes = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(loky, "ProcessPoolExecutor", lambda size, **_: sizes.append(size) or Mock())
    with workers.workers(None, 128):
        assert sizes == [61]


def test_house_rules_reach_the_arenas_matches():
    arguments = ("arena", "dealt", "casual", "random", "--seed", 1, "--json", "--rule", "deals=1")
    matches, deals = (
        json.loads(run(*arguments, kind, 9).stdout) for kind in ("--matches", "--deals")
    )
    assert matches["rules"].items() >= {"chips": 3, "deals": 1}.items()
    assert matches["opponents_penalty"] == deals["opponents_penalty"]
