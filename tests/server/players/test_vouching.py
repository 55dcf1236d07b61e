"""The owner, and how a returning friend is recognised."""

import pytest

from tests.server.players.test_data import SHEET, write_pad
from tests.server.players.test_players import DEAD_LINK, follow, notices
from tests.support.group import Member, found
from tests.support.player import Device, finish, next_morning, signed_in
from tests.support.positions import schlag
from tests.support.server import ok, on_sqlite, refused


@pytest.fixture
def owner(server):
    device = signed_in(server, server.owner_link())
    device.do("player/name", name="Olga")
    return device


def vouch(owner, namesake=None):
    (question,) = owner.profile["questions"]
    namesake = namesake or question["namesakes"][0]["id"]
    return owner.post(f"player/questions/{question['id']}", is_same=True, namesake=namesake)


@on_sqlite
def test_the_first_to_open_the_owners_link_is_the_owner_and_later_links_lead_to_them(server):
    ada, code = Device(server, "Ada"), server.owner_link()
    assert not ada.profile["is_owner"]
    assert ok(follow(server, code, ada))["uses_new_key"] is False
    assert (ada.profile["is_owner"], refused(follow(server, code))) == (True, DEAD_LINK)
    ben = Device(server, "Ben")
    assert ok(follow(server, server.owner_link(), ben))["player"] == ada.profile["id"]
    assert not ben.profile["is_owner"]


def test_a_friend_at_a_new_address_gets_everything_back_after_one_answer(server, owner):
    next_morning(server)
    organiser, member = found(server, 2)
    (old := member.player).do("player/name", name="Ben")
    finish(old.table(rules={"deals": 1}))
    old.play_deals()
    write_pad(old, SHEET)
    paused = owner.table(start=None, record=schlag().record())
    seat = old.join(paused, "Ben")
    ok(paused.post("start"))
    before, hand = ok(old.get("player/export")), seat.state["view"]["hand"]

    new = Device(server, "ben")
    late = new.join(paused, "ben", "latecomers")
    late.person = None
    ok(late.post("name", name="Benno", key="again"))
    (claim,), (question,) = new.profile["claims"], owner.profile["questions"]
    assert (claim["code"], claim["namesakes"]) == (question["code"], [])
    assert (question["namesakes"][0]["matches"], new.wins) == (5, {})
    for device in (new, old, organiser.player):
        assert device.profile["questions"] == []
        device.do(f"player/questions/{claim['id']}", is_same=True, namesake=old.profile["id"])
    assert new.profile["id"] != old.profile["id"]

    ok(vouch(owner), 204)
    assert (ok(new.get("player/export")), max(new.daily()["finished"].values())) == (before, 3)
    assert Member(new, member.group_id).page["you"] == 1
    assert (notices(new), owner.profile["questions"]) == ([("recognised", "Ben")], [])
    assert ("new-device", "Phone") in notices(old)
    waiting = new.seat_at(paused.id)
    assert (waiting.seat, [each["seat"] for each in waiting.state["latecomers"]]) == (None, [1])
    assert (waiting.state["view"]["hand"], len(hand)) == ([], 8)
    assert ok(late.post("name", name="Benno", key="again"))["view"]["hand"] == []
    assert {refused(each)[0] for each in (waiting.post("return"), waiting.get("hint"))} == {401}
    while (
        paused.wait(lambda now: now["legal_moves"] or now["view"]["deal"] == 2)["view"]["deal"] == 1
    ):
        paused.play()
    state = waiting.state
    assert (state["seat"], state["seats"][1]["bot"], len(state["view"]["hand"])) == (1, None, 8)


@on_sqlite
def test_nobody_is_vouched_into_the_owner_or_into_another_name(server, owner):
    assert Device(server, "Olga").profile["claims"] == owner.profile["questions"] == []
    ben, cem = Device(server, "Ben"), Device(server, "Cem")
    owner.do("player/name", name="Ben")
    assert owner.profile["claims"] == []
    eve = Device(server, "Ben")
    assert [each["id"] for each in owner.profile["questions"][0]["namesakes"]] == [
        ben.profile["id"]
    ]
    for other in (owner, cem):
        assert refused(vouch(owner, other.profile["id"])) == (404, "no-such-player")
    owner.do(f"player/questions/{eve.profile['claims'][0]['id']}", is_same=False)
    assert (eve.profile["claims"], len(eve.profile["devices"])) == ([], 1)


@on_sqlite
def test_the_owner_vouches_in_a_guarded_group_that_has_lost_its_organiser(server, owner):
    ada, removed = found(server, 2)
    code = ada.page["invitation"]
    ada.do("members", name="Oma")
    ada.do("members/1/removal")
    ada.player.do("player/deletion")
    stranger, oma = ada.stranger(), ada.stranger()
    stranger.do("join", code=code, name="Eve")
    oma.do("join", code=code, name="Oma")
    (question,) = owner.profile["questions"]
    owner.do(f"player/questions/{question['id']}", is_same=True)
    assert oma.page["members"][oma.page["you"]]["is_organiser"]
    assert {refused(each.get())[1] for each in (stranger, removed)} == {"no-such-group"}


@pytest.mark.parametrize("is_same", [True, False])
def test_an_owner_who_organises_is_asked_once(server, is_same):
    ada, ben = found(server, 2)
    ok(follow(server, server.owner_link(), ada.player))
    ben.player.do("player/name", name="Ben")
    ben.player.table()
    new = Member(Device(server, "Ben"), ada.group_id)
    new.do("join", code=ada.page["invitation"], name="Ben")
    (question,) = ada.player.profile["questions"]
    (namesake,) = question["namesakes"]
    assert namesake["matches"] == 1
    ada.player.do(f"player/questions/{question['id']}", is_same=is_same, namesake=namesake["id"])
    assert ada.player.profile["questions"] == new.player.profile["claims"] == []
    assert new.page["you"] == (1 if is_same else 2)


def test_a_device_is_told_only_of_those_that_come_after_it(server):
    devices = [Device(server, "Ada")]
    for _ in range(2):
        next_morning(server)
        devices.append(signed_in(server, ok(devices[0].post("player/links"))["code"]))
    assert [len(notices(each)) for each in devices] == [2, 1, 0]
