import pytest

from tests.support.positions import schlag

pytestmark = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def first_answer(serve, name, **settings):
    server = serve(custom_bots={"Mine": f"tests.support.own_bots:{name}"}, **settings)
    (ada,) = server.prepared(schlag(), people=1, start=[None, "mine", "random", "random"])
    ada.play("AS")
    state = ada.wait_for_turn()
    assert state["players"][1] == "Mine"
    return state["view"]["history"][2]["card"]


def test_the_hosts_own_bot_takes_a_seat(serve, caplog):
    assert (first_answer(serve, "First"), caplog.text) == ("QS", "")


@pytest.mark.parametrize(
    ("name", "logged"),
    [
        ("Raises", "KeyError: 'no idea'"),
        ("Cheats", "it chose 'Z9'"),
        ("Hangs", "no answer"),
        ("Crashes", "EOFError"),
    ],
)
def test_casual_moves_for_a_bot_that_fails(serve, caplog, name, logged):
    settings = {"custom_bot_timeout": 0.01} if name == "Hangs" else {}
    assert first_answer(serve, name, **settings) == "QS"
    assert logged in caplog.text


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_the_compiled_levels_play_at_a_table(server, caplog, level):
    server.wait_for_bots("kalter-schlag")
    (ada,) = server.prepared(schlag(), people=1, start=level)
    version = ada.play("JC")["version"]
    assert (ada.wait_for_turn()["version"], caplog.text) == (version + 3, "")
