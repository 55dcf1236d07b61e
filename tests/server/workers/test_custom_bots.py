import pytest

from tests.support.own_program import logged, spec
from tests.support.positions import last_deal, schlag
from tests.support.server import ok, on_sqlite, refused

pytestmark = on_sqlite


def first_answer(serve, name, **settings):
    bot = spec(name) if name.islower() else f"tests.support.own_bots:{name}"
    server = serve(custom_bots={"Mine": bot}, **settings)
    (ada,) = server.prepared(schlag(), people=1, start=[None, "mine", "random", "random"])
    ada.play("AS")
    state = ada.wait_for_turn()
    assert state["players"][1] == "Mine"
    return state["view"]["history"][2]["card"]


@pytest.mark.parametrize("name", ["First", "first"])
def test_the_hosts_own_bot_takes_a_seat(serve, caplog, name):
    assert (first_answer(serve, name), caplog.text) == ("QS", "")


def test_a_program_hears_the_end_of_a_deal_once_for_each_of_its_seats(serve, tmp_path):
    server = serve(custom_bots={"Mine": spec("first", tmp_path / "log")})
    (ada,) = server.prepared(schlag(), people=1, start="Mine")
    ada.play_until(lambda state: state["view"]["deal"] == 2)
    told = [
        request["view"] for _, request in logged(tmp_path / "log") if request["type"] != "choose"
    ]
    assert [(view["seat"], view["history"][-1]["type"]) for view in told] == [
        (seat, "deal-ended") for seat in (1, 2, 3)
    ]


def test_a_request_never_starts_a_program_or_opens_a_file(server, tmp_path):
    (ada,) = server.table(start=None)
    for bot in ("exec=touch started", "strong,weights=mine.npz", "tests.support.own_bots:First"):
        table = {"game": "kalter-schlag", "seats": 4, "name": "Ben"}
        record = last_deal().record() | {"bots": [None, bot, bot, bot]}
        answers = [
            ada.post("start", bots=bot),
            ada.post("start", bots=[None, bot, bot, bot]),
            ada.post("settings", bots=bot),
            server.http.post("api/tables", json=table | {"record": record}),
        ]
        assert {refused(answer)[1] for answer in answers} == {"unknown-bot"}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Raises", "KeyError: 'no idea'"),
        ("Cheats", "it chose 'Z9'"),
        ("Hangs", "no answer"),
        ("Crashes", "the program ended with status 1"),
        ("hangs", "deal 1, event 2, seat 1, so casual moves: the program gave no answer"),
        ("crashes", "the program ended with status 3"),
    ],
)
def test_casual_moves_for_a_bot_that_fails(serve, caplog, name, words):
    settings = {"custom_bot_timeout": 0.01} if name.lower() == "hangs" else {}
    assert first_answer(serve, name, **settings) == "QS"
    assert words in caplog.text


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_the_compiled_levels_play_at_a_table(server, caplog, level):
    server.wait_for_bots("kalter-schlag")
    (ada,) = server.prepared(schlag(), people=1, start=level)
    version = ada.play("JC")["version"]
    assert (ada.wait_for_turn()["version"], caplog.text) == (version + 3, "")


def test_a_match_in_which_casual_moved_for_the_bot_does_not_count(serve):
    server = serve(custom_bots={"Mine": "tests.support.own_bots:Raises"})
    (ada,) = server.table(start=None)
    assert ada.state["counts"]
    ok(ada.post("start", bots="Mine"))
    ada.wait_for_turn()
    ada.play()
    assert not ada.wait_for_turn()["counts"]
