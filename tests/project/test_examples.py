import json
import subprocess
import sys
from functools import partial
from importlib.util import find_spec

import pytest

import kartentisch as kt
from benchmarks import advice
from examples.searcher import Searcher
from kartentisch.arena import summary
from kartentisch.arena.sets import Contest, play_sets
from kartentisch.bots.loading import bot_maker
from tests.support.positions import every_game, kariert
from tests.support.program import ROOT, run


def test_a_short_bot_in_the_arena():
    arguments = ("kalter-schlag", "examples.ducker:Ducker", "random", "--deals", 200, "--seed", 0)
    assert json.loads(run("arena", *arguments, "--json", cwd=ROOT).stdout)["high"] < 0.7


@every_game
def test_the_bot_that_searches_beats_random(game):
    contest = Contest(game, 4, partial(Searcher, samples=2), bot_maker("random"))
    assert summary.ratio(play_sets(contest, range(15)), 4).high < 0.9


def test_the_script_behind_the_advice_fills_every_table_of_its_page(tmp_path, monkeypatch):
    monkeypatch.setattr(advice, "ENVS", 30)
    monkeypatch.setattr(advice, "estimate", lambda values: (len(values), 0))
    page = tmp_path / "strategy.md"
    page.write_text(advice.PAGE.read_text("utf-8"), "utf-8")
    advice.main(0, page)
    old, new = (path.read_text("utf-8").splitlines() for path in (advice.PAGE, page))
    changed = [line for line, before in zip(new, old, strict=True) if line != before]
    assert len(changed) == 1 + 5 + 2 + 4
    assert "| Kalter Schlag, in points |" + " +30.0 ± 0.0 |" * 4 in changed
    assert {path.name for path in tmp_path.glob("*.png")} == {"doubling.png", "reserves.png"}


@pytest.mark.skipif(
    not find_spec("sb3_contrib"),
    reason="needs PyTorch: .venv/check/bin/python -m pip install -r training/requirements.txt",
)
def test_masked_ppo_learns_and_takes_a_seat(tmp_path, monkeypatch, serve, caplog):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    subprocess.run([sys.executable, "-m", "examples.masked_ppo", "8000"], check=True)
    spec = "examples.masked_ppo:load"
    contest = Contest("krass-kariert", 4, bot_maker(spec), bot_maker("random"))
    assert summary.ratio(play_sets(contest, range(150)), 4).high < 1
    server = serve(custom_bots={"PPO": spec}, custom_bot_timeout=120)
    (ada,) = server.prepared(kariert(seats=4), people=1, start="PPO")
    version = ada.play()["version"]
    assert (ada.wait_for_turn()["version"] > version, caplog.text) == (True, "")


@every_game
def test_openspiels_ismcts_plays_a_deal(game):
    pytest.importorskip("pyspiel", reason="needs OpenSpiel: run ./check with Python 3.14 or older")
    from examples.ismcts import Ismcts

    match, bot = kt.Match(game, 4, seed=0), Ismcts(0, simulations=15)
    while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
        move = bot.choose(view)
        assert move in view.legal_moves
        match.play(move)
