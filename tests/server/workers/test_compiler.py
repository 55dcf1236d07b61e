"""No table waits for the compiler."""

import asyncio
import json
from unittest.mock import Mock

import numba
import pytest

from kartentisch.server.workers import compiler
from tests.support.positions import finished, schlag
from tests.support.server import refused

pytestmark = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.mark.parametrize("game", ["kalter-schlag", "krass-kariert"])
def test_both_games_are_compiled_and_the_one_being_played_goes_first(
    serve, cold_compiler, monkeypatch, game
):
    monkeypatch.setattr(compiler, "warm_up", lambda level, game: None)
    serve(compile_ahead=True).table(game, start=None)[0].get()
    targets = [cold_compiler() for _ in range(4)]
    assert targets[:2] == [("strong", game), ("expert", game)]
    assert len(set(targets)) == 4


def test_the_strongest_level_that_is_ready_moves_and_the_table_is_told(
    server, cold_compiler, monkeypatch
):
    levels = []

    class Noted:
        def __init__(self, level, *_):
            levels.append(level)

        def choose(self, view):
            return view.legal_moves[0]

    monkeypatch.setattr("kartentisch.server.workers.bots.bot", Noted)
    monkeypatch.setattr(compiler, "warm_up", lambda level, game: None)
    (ada,) = server.prepared(schlag(), people=1, start="expert")
    listening = ada.listen()
    for level, substitute in (("casual", "casual"), ("strong", "strong"), ("expert", None)):
        presence = listening.until(type="presence")
        assert (presence["preparing"], presence["substitute"]) == (bool(substitute), substitute)
        levels.clear()
        ada.play()
        listening.until(lambda state: state["legal_moves"] and levels)
        assert set(levels) == {level}
        if substitute:
            cold_compiler()


def test_skilled_waits_for_the_code_of_strong(server, cold_compiler, monkeypatch):
    monkeypatch.setattr(compiler, "warm_up", lambda level, game: None)
    listening = server.prepared(schlag(), people=1, start="skilled")[0].listen()
    assert listening.until(type="presence")["substitute"] == "casual"
    assert cold_compiler() == ("strong", "kalter-schlag")
    assert listening.until(type="presence")["substitute"] is None


def test_a_review_says_that_it_is_being_prepared(server, cold_compiler):
    request = {"record": finished("kalter-schlag").record(), "deal": 1, "seat": 0}
    with server.http.stream("POST", "api/reviews/stream", json=request) as response:
        lines = map(json.loads, response.iter_lines())
        assert next(lines)["preparing"]
        cold_compiler(), cold_compiler()
        assert not next(line for line in lines if line["progress"])["preparing"]


def test_if_the_search_cannot_be_compiled_play_goes_on_and_a_hint_says_so(
    server, monkeypatch, caplog
):
    async def skip(target):
        pass

    monkeypatch.setattr(compiler, "_loaded", set())
    monkeypatch.setattr(compiler, "fill_cache", skip)
    monkeypatch.setattr(compiler, "warm_up", lambda level, game: 1 / 0)
    (ada,) = server.prepared(schlag(), people=1, start="expert")
    assert refused(ada.get("hint")) == (500, "analysis-failed")
    assert "expert cannot be compiled" in caplog.text
    ada.play()
    assert ada.wait_for_turn()["legal_moves"]
    presence = ada.listen().until(type="presence")
    assert (presence["preparing"], presence["substitute"]) == (False, "casual")


def test_code_that_is_cached_needs_no_process_and_other_code_is_not_compiled_here(
    database, monkeypatch
):
    target = compiler.Target("casual", "kalter-schlag")
    compiler.warm_up(*target)
    monkeypatch.setattr(compiler.subprocess, "Popen", Mock(side_effect=OSError))
    asyncio.run(compiler.fill_cache(target))
    assert not compiler.subprocess.Popen.called
    cold = numba.njit(lambda: 0)
    monkeypatch.setattr(compiler, "warm_up", lambda level, game: cold())
    asyncio.run(compiler.fill_cache(target))
    assert (compiler.subprocess.Popen.called, cold.signatures) == (True, [])
    assert cold() == 0
