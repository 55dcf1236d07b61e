"""Friends see their score against each other, with no group."""

from kartentisch.server.storage.schema import results
from tests.support.player import Device, finish
from tests.support.positions import every_game, schlag
from tests.support.server import ok, on_sqlite, play_on


def scores(device, table=None):
    rows = ok(device.get(f"player/friends?table={table.id}" if table else "player/friends"))
    return {each["name"]: (each["played"], each["ahead"], each["behind"]) for each in rows}


def play(host, *others, game="kalter-schlag", before=lambda seats: None, **more):
    """Finish a match of three deals among people, who each are a device, a name and options."""
    first = host.table(game, start=None, **{"rules": {"deals": 3}} | more)
    seats = [first, *(device.join(first, name, **how) for device, name, how in others)]
    seats += [first.invite(f"Program {number}") for number in range(4 - len(seats))]
    ok(first.post("settings", hints=True))
    ok(first.post("start"))
    before(seats)
    return first, play_on(seats, lambda state: state["is_over"])


@every_game
def test_a_match_counts_for_whoever_is_placed_ahead(server, game):
    ada, ben = Device(server, "Ada"), Device(server, "Benjamin Privat")
    finish(ada.table(rules={"deals": 1}))
    assert scores(ada) == {}
    ahead = behind = 0
    for _ in range(3):
        _, end = play(ada, (ben, "Ben", {}), game=game)
        sign = 1 if game == "kalter-schlag" else -1
        own, other = ((seat in end["losers"], sign * end["standing"][seat]) for seat in (0, 1))
        ahead, behind = ahead + (own < other), behind + (own > other)
    assert scores(ada)["Ben"] == (3, ahead, behind)
    assert scores(ben)["Ada"] == (3, behind, ahead)
    assert "Privat" not in ada.get("player/friends").text
    assert scores(Device(server, "Ada")) == {}

    ok(ben.post("player/deletion"), 204)
    assert "Ben" not in scores(ada)
    assert not server.read(lambda each: each.count(results.c.name == "Ben"))


@on_sqlite
def test_a_guest_is_known_by_name_a_player_under_any_and_only_fair_matches_count(server):
    ada, ben = Device(server, "Ada"), Device(server, "Ben")
    first, _ = play(ada, (ben, "Ben", {}), (ada, "Cem", {"guest": True}))
    play(ada, (ben, "Benni", {}), (ada, "cem", {"guest": True}))
    counts = {name: score[0] for name, score in scores(ada).items()}
    assert counts == {"Benni": 2, "cem": 2, "Program 0": 2}

    play(ada, (ben, "Benni", {}), record=schlag(rules={"deals": 1}).record(), rules=None)

    def take_a_hint(seats):
        while seats[1].state["turn"] != 1:
            seats[seats[1].state["turn"]].play()
        ok(seats[1].post("hint/move"))

    play(ada, (ben, "Benni", {}), before=take_a_hint)
    assert (scores(ada)["Benni"][0], scores(ben)["Ada"][0]) == (2, 2)
    assert scores(ada, first).keys() == counts.keys() < scores(ada).keys()
    assert scores(Device(server), first) == {}

    ok(ada.merge(ben), 204)
    assert not {"Ada", "Ben", "Benni"} & scores(ada).keys()
