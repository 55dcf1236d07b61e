"""A table waits for its own bots, says why, and never gets weaker ones."""

import asyncio
import json
import threading
from unittest.mock import Mock

import numba
import pytest

from kartentisch.server.live import bot_turns
from kartentisch.server.workers import compiler, computer
from tests.support.positions import finished, schlag
from tests.support.server import on_sqlite, refused

pytestmark = on_sqlite


@pytest.mark.parametrize("game", ["kalter-schlag", "krass-kariert"])
def test_both_games_are_compiled_and_the_one_being_played_goes_first(
    serve, cold_compiler, monkeypatch, game
):
    monkeypatch.setattr(computer, "warm_up", lambda level, game: None)
    serve(compile_ahead=True).table(game, start=None)[0].get()
    targets = [cold_compiler() for _ in range(4)]
    assert targets[:2] == [("strong", game), ("expert", game)]
    assert len(set(targets)) == 4


@pytest.fixture
def movers(monkeypatch):
    """The arguments of each bot that has moved. A bot waits until `may_move` is set."""

    class Noted:
        def __init__(self, level, seed, *options):
            self.made = level, *options

        def choose(self, view):
            assert Noted.may_move.wait(60)
            Noted.moved.append(self.made)
            return view.legal_moves[0]

    Noted.moved, Noted.may_move = [], threading.Event()
    Noted.may_move.set()
    monkeypatch.setattr("kartentisch.server.workers.bots.bot", Noted)
    monkeypatch.setattr(computer, "warm_up", lambda level, game: None)
    return Noted


@pytest.mark.parametrize(("level", "targets"), [("casual", 0), ("skilled", 1), ("expert", 2)])
def test_a_table_waits_for_its_level_to_be_compiled_and_says_so(
    server, cold_compiler, movers, level, targets
):
    (ada,) = server.prepared(schlag(), people=1, start=level)
    listening = ada.listen()
    version = ada.play()["version"]
    if targets:
        listening.until(lambda presence: presence["delay"] == "preparing", "presence")
    for _ in range(targets):
        assert (movers.moved, ada.state["version"]) == ([], version)
        cold_compiler()
    assert ada.wait_for_turn()["legal_moves"]
    assert set(movers.moved) == {(level,)}
    assert ada.listen().until(type="presence")["delay"] is None


def test_a_busy_server_says_so_and_searches_at_full_effort(
    server, cold_compiler, movers, monkeypatch
):
    monkeypatch.setattr(bot_turns, "EXPLAIN_AFTER_SECONDS", 0)
    seats = [server.prepared(schlag(), people=1, start="expert")[0] for _ in range(6)]
    cold_compiler(), cold_compiler()
    server.wait_for_bots("kalter-schlag")
    movers.may_move.clear()
    for seat in seats:
        seat.play()
    seats[-1].listen().until(lambda presence: presence["delay"] == "busy", "presence")
    server.services.bots.overloaded = True
    movers.may_move.set()
    assert all(seat.wait_for_turn()["legal_moves"] for seat in seats)
    assert set(movers.moved) == {("expert",)}


def test_a_review_says_that_it_is_being_prepared(server, cold_compiler):
    request = {"record": finished("kalter-schlag").record(), "deal": 1, "seat": 0}
    with server.http.stream("POST", "api/reviews/stream", json=request) as response:
        lines = map(json.loads, response.iter_lines())
        assert next(lines)["preparing"]
        cold_compiler(), cold_compiler()
        assert not next(line for line in lines if line["progress"])["preparing"]


def test_if_the_search_cannot_be_compiled_the_table_and_a_hint_say_so(server, monkeypatch, caplog):
    async def skip(target):
        pass

    monkeypatch.setattr(compiler, "_loaded", set())
    monkeypatch.setattr(computer, "fill_cache", skip)
    monkeypatch.setattr(computer, "warm_up", lambda level, game: 1 / 0)
    (ada,) = server.prepared(schlag(), people=1, start="expert")
    assert refused(ada.get("hint")) == (500, "analysis-failed")
    assert "expert cannot be compiled" in caplog.text
    version = ada.play()["version"]
    presence = ada.listen().until(lambda presence: presence["delay"], "presence")
    assert (presence["preparing"], presence["delay"]) == (False, "failed")
    assert ada.state["version"] == version


def test_code_that_is_cached_needs_no_process_and_other_code_is_not_compiled_here(
    database, monkeypatch
):
    target = computer.Target("casual", "kalter-schlag")
    computer.warm_up(*target)
    monkeypatch.setattr(computer.subprocess, "Popen", Mock(side_effect=OSError))
    asyncio.run(computer.fill_cache(target))
    assert not computer.subprocess.Popen.called
    cold = numba.njit(lambda: 0)
    monkeypatch.setattr(computer, "warm_up", lambda level, game: cold())
    asyncio.run(computer.fill_cache(target))
    assert (computer.subprocess.Popen.called, cold.signatures) == (True, [])
    assert cold() == 0
