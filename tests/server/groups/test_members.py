"""Who sees a group, and who changes it."""

import pytest
from websockets.exceptions import ConnectionClosed

from kartentisch.server.groups import members as membership
from kartentisch.server.groups.queries import read_group
from kartentisch.server.storage.schema import groups, rounds
from tests.support.group import (
    PLAN,
    TERMS,
    Member,
    found,
    online,
    play_out,
    play_table,
    said,
    seated,
)
from tests.support.server import ok, refused

OUTSIDE, NO_ORGANISER = (404, "no-such-group"), (403, "not-an-organiser")
# These routes ask for the invitation's code instead.
BY_CODE = {"invitation", "join"}
FOR_MEMBERS = {
    "GET ": {},
    "GET evenings/1/seating": {},
    "GET seasons/1": {},
    "GET seasons/1/results?day=2026-01-01&evening=1": {},
    "GET seasons/1/scores": {},
    "POST matches/1/totals": {"totals": None, "seen": None},
    "POST seats": {},
    "POST matches/2/seats": {},
}
FOR_ORGANISERS = {
    "POST settings": TERMS | {"name": "Monday"},
    "POST invitation/renewal": {},
    "POST members": {"name": "Oma"},
    "POST members/3": {"name": "Dorothea"},
    "POST members/3/attendance": {"is_playing": True},
    "POST members/3/removal": {},
    "POST members/3/admission": {},
    "POST matches/1/strike": {"is_struck": True},
    "POST draw": {"present": [0, 1, 2], "deals": 1, "real_tables": 0},
    "POST evenings/1/rounds": {"round": 2, "real_tables": 0, "tables": [online(0, 1, 2)]},
    "POST evenings/1/seating": {"matches": [3], "tables": [online(2, 1, 0)]},
    "POST draw/withdrawal": {"matches": [4]},
    "POST evenings/1/resumption": {},
    "POST evenings/1/end": {"abandon": True},
    "POST seasons/2": {},
    "POST evenings/2": PLAN | {"present": [], "tables": [online(0, 1, 2)]},
    "POST deletion": {},
}


def statuses(member):
    return [(each["name"], each["status"]) for each in member.page["members"]]


def vouch(organiser, is_same=True):
    (question,) = organiser.player.profile["questions"]
    return organiser.player.post(f"player/questions/{question['id']}", is_same=is_same)


def ask(member, request, body):
    method, _, route = request.partition(" ")
    return member.get(route) if method == "GET" else member.post(route, **body)


def test_every_route_is_in_this_test(server):
    def shape(request):
        parts = request.partition("?")[0].split("/")
        return "/".join("{number}" if part.isdigit() else part for part in parts)

    prefix, paths = "/api/groups/{id}", ok(server.http.get("openapi.json"))["paths"]
    routes = {
        f"{method.upper()} {path.removeprefix(prefix).lstrip('/')}"
        for path, methods in paths.items()
        for method in methods
        if path.startswith(prefix)
    }
    tested = {*map(shape, FOR_MEMBERS | FOR_ORGANISERS), *(f"POST {each}" for each in BY_CODE)}
    assert routes == tested


def test_only_members_see_a_group_and_only_organisers_change_it(server):
    ada, ben, _, _, removed, gone = found(server, 6)
    waiting_code = ada.page["invitation"]
    ada.do("members/4", is_organiser=True)
    ada.do("members/4/removal")
    gone.do("members/5/removal")
    (waiting := ada.stranger()).do("join", code=waiting_code, name="Eve")
    (table,) = ada.begin(real_tables=1)
    ben.sit()
    before = server.read(lambda each: read_group(each, ada.group_id))
    (organiser_elsewhere,) = found(server)
    outsiders = (
        ada.stranger(),
        Member(organiser_elsewhere.player, ada.group_id),
        removed,
        gone,
        waiting,
    )
    for outsider in outsiders:
        assert refused(outsider.player.get(f"pads/{table['pad']}")) == OUTSIDE
        closed = outsider.player.watch("group", subject=ada.group_id).until(type="closed")
        assert closed["code"] == "no-such-group"
    for request, body in (FOR_MEMBERS | FOR_ORGANISERS).items():
        for outsider in outsiders:
            assert refused(ask(outsider, request, body)) == OUTSIDE, request
        method, _, route = request.partition(" ")
        path = f"api/groups/{ada.group_id}/{route}".rstrip("/")
        assert server.http.request(method, path, json=body).status_code == 401
    for request, body in FOR_ORGANISERS.items():
        assert refused(ask(ben, request, body)) == NO_ORGANISER, request
    for route in BY_CODE:
        body = {"code": "0" * 24} | ({"name": "Eve"} if route == "join" else {})
        assert [refused(each.post(route, **body)) for each in outsiders] == [OUTSIDE] * 5
    assert server.read(lambda each: read_group(each, ada.group_id)) == before
    assert [each.player.profile["groups"] for each in (removed, gone)] == [[], []]
    for member, requests in ((ben, FOR_MEMBERS), (ada, FOR_ORGANISERS)):
        for request, body in requests.items():
            assert ask(member, request, body).is_success, request
    assert refused(ada.get()) == OUTSIDE


def test_a_page_holds_no_secret_of_others(server):
    ada, ben, *_ = found(server, 8)
    ada.begin(is_duplicate=True)
    (drawn,) = server.services.database.query_blocking(rounds.select())
    text = ben.get().text
    assert drawn.secret not in text
    assert ada.player.profile["id"] not in text


def test_a_renewed_invitation_keeps_the_members_and_admits_nobody_by_the_old_link(server):
    ada, ben = found(server, 2)
    old = ada.page["invitation"]
    assert ok(ada.stranger().post("invitation", code=old))["group"] == "Sunday"
    ada.do("invitation/renewal")
    assert refused(ada.stranger().post("join", code=old, name="Eve")) == OUTSIDE
    ada.do("members", name="Ben")
    assert [each["name"] for each in ben.page["members"]] == ["Ada", "Ben", "2. Ben"]


def test_after_a_removal_a_newcomer_needs_an_organisers_tap(server):
    ada, ben, cem = found(server, 3)
    code, watching = ada.page["invitation"], cem.player.watch("group", subject=ada.group_id)
    watching.until(type="changed")
    ben.do("members/1/removal")
    ada.do("members/2/removal")
    with pytest.raises(ConnectionClosed, match="connect-again"):
        watching.until(type="never")
    assert [each["kind"] for each in cem.player.profile["notices"]] == ["removed-from-group"]
    ben.do("join", code=code, name="Benjamin")
    assert refused(cem.post("join", code=code, name="Cem")) == (403, "removed")
    again = ada.invite("Cem again")
    assert refused(again.get()) == OUTSIDE
    assert again.player.profile["groups"][0]["status"] == "waiting"
    for number in (2, 3):
        ada.do(f"members/{number}/admission")
    assert [each.page["you"] for each in (ben, cem, again)] == [1, 2, 3]


def test_a_known_name_grants_nothing_until_an_organiser_vouches_for_it(server):
    ada, lost, *_ = members = found(server, 4)
    (table,) = ada.begin(real_tables=1)
    ok(ada.write(table, [said(0)]))
    results = ada.season()
    impostor = ada.invite("ben")
    assert (impostor.page["you"], lost.player.profile["questions"]) == (4, [])
    ok(vouch(ada, is_same=False), 204)
    assert (lost.page["you"], impostor.player.profile["claims"]) == (1, [])

    ada.next_round()
    (table,) = ada.page["tables"]
    old_seat, phone = lost.sit(table), ada.invite("Ben")
    (claim,), (question,) = phone.player.profile["claims"], ada.player.profile["questions"]
    assert (claim["code"], claim["name"], claim["group"]) == (question["code"], "Ben", "Sunday")
    phone.player.do(f"player/questions/{claim['id']}", is_same=True)
    assert phone.page["you"] == 5
    server.freeze_bots()
    ok(vouch(ada), 204)
    assert (phone.page["you"], phone.season()) == (1, results)
    assert (refused(lost.get()), refused(old_seat.get())[0]) == (OUTSIDE, 401)
    told = [[each["kind"] for each in who.player.profile["notices"]] for who in (lost, phone)]
    assert told == [["membership-moved"], ["recognised-in-group"]]
    # The running hand stays shut, and a bot plays it.
    waiting = phone.sit(table)
    assert (waiting.seat, waiting.state["view"]["hand"]) == (None, [])
    server.stop()
    server.start()
    play_out([members[each].sit(table) for each in (0, 2, 3)])
    assert (phone.sit(table).seat, phone.season()[1][1]) == (old_seat.seat, 2)


def test_somebody_who_gets_a_first_phone_keeps_the_results_under_both_names(server):
    ada, *_ = members = found(server, 3)
    ada.do("members", name="Oma")
    (table,) = ada.begin(real_tables=1)
    ok(ada.write(table, [said(0)]))
    members += [None, oma := ada.invite("Oma")]
    ada.do("members/3/attendance", is_playing=False)
    oma.do("members/4/attendance", is_playing=True)
    ada.next_round()
    (table,) = ada.page["tables"]
    ok(vouch(ada), 204)
    play_table(members, table)
    assert {member: count for member, (_, count) in oma.season().items()} == dict.fromkeys(
        range(4), 2
    )
    assert statuses(ada)[3:] == [("Oma", "member"), ("", "left")]


def test_when_two_players_are_merged_removed_wins(server):
    ada, ben, benjamin, cem = found(server, 4)
    ok(benjamin.player.merge(ben.player), 204)
    assert benjamin.page["you"] == 1
    ada.do("members/3/removal")
    ok(benjamin.player.merge(cem.player), 204)
    assert refused(benjamin.get()) == OUTSIDE
    assert statuses(ada) == [("Ada", "member"), ("Ben", "removed"), ("", "left"), ("", "left")]


def test_there_is_always_an_organiser_with_a_phone(server):
    ada, ben = found(server, 2)
    ada.do("members", name="Oma")
    assert refused(ada.post("members/0", is_organiser=False)) == (409, "last-organiser")
    assert refused(ada.post("members/0/removal")) == (409, "last-organiser")
    assert refused(ada.post("members/2", is_organiser=True)) == (409, "no-phone")
    ok(ada.player.post("player/deletion"), 204)
    first, second, _ = ben.page["members"]
    assert (first["name"], first["status"], second["is_organiser"]) == ("", "left", True)
    code = ben.page["invitation"]
    ok(ben.player.post("player/deletion"), 204)
    # Oma's seasons stay, and whoever comes next looks after them.
    (cem := ada.stranger()).do("join", code=code, name="Cem")
    assert [each["is_organiser"] for each in cem.page["members"]] == [False, False, False, True]
    (alone,) = found(server)
    cem.do("deletion")
    ok(alone.player.post("player/deletion"), 204)
    assert not server.services.database.query_blocking(groups.select())


def test_a_repeated_request_founds_one_group_and_enters_one_member(server):
    (ada,) = found(server, key="once")
    again = ok(ada.player.post("groups", **TERMS, name="Sunday", own_name="Ada", key="once"), 201)
    for _ in range(2):
        ada.do("members", name="Oma", key="twice")
    assert [each["id"] for each in ada.player.profile["groups"]] == [again["id"]]
    assert len(ada.page["members"]) == 2


def test_one_tap_seats_members_together_and_nobody_else_gets_a_seat(server):
    ada, *others = members = found(server, 5, rules={"deals": 1})
    seats = [each.sit() for each in members]
    assert [each.id == seats[0].id for each in seats] == [True] * 4 + [False]
    assert ada.sit().person == seats[0].person
    assert [seated(table) for table in ada.page["tables"]] == [[0, 1, 2, 3], [4]]
    assert refused(seats[4].spectator().post("seats", name="Eve")) == (403, "group-table")
    for host in (seats[0], seats[4]):
        ok(host.post("start"))
    assert refused(seats[0].spectator().post("latecomers", name="Eve")) == (403, "group-table")
    assert refused(seats[0].post("removals", person=seats[1].state["person"]))[0] == 403
    assert not seats[4].state["can_hint"]
    play_out(seats[:4])
    play_out(seats[4:])
    assert refused(seats[0].post("rematch")) == (403, "group-table")
    # One member alone has beaten nobody.
    assert others[0].season().keys() == {0, 1, 2, 3}
    assert ada.page["tables"] == []


def test_a_member_is_here_while_their_page_is_open_in_any_process(serve):
    one = serve()
    ada, ben, *_ = found(one, 4)
    other = one if one.services.database.engine.name == "sqlite" else serve()
    for server in (one, other) if other is not one else ():
        assert server.services.peers.channel.connected.wait(60)
    watching = ada.player.watch("group", subject=ada.group_id)
    watching.until(lambda here: here["members"] == [0], "here")
    with ben.player.at(other).watch("group", subject=ada.group_id).socket:
        watching.until(lambda here: here["members"] == [0, 1], "here")
    assert watching.until(lambda here: here["members"] == [0], "here")["were"] == [0, 1]
    ada.at(other).do("members", name="Oma")
    watching.until(lambda _: len(ada.page["members"]) == 5, "changed")


@pytest.mark.parametrize(
    ("module", "limit", "code"),
    [
        (membership, "MAX_MEMBERS", "too-many-members"),
        (membership, "MAX_EVER", "too-many-members"),
        (membership, "MAX_GROUPS_PER_PLAYER", "too-many-groups"),
    ],
)
def test_limits(server, monkeypatch, module, limit, code):
    (ada,), (ben,) = found(server), found(server)
    monkeypatch.setattr(module, limit, 1)
    guest = Member(ben.player, ada.group_id)
    assert refused(guest.post("join", code=ada.page["invitation"], name="Ben")) == (429, code)
    assert len(ada.page["members"]) == 1


def test_founding_needs_the_passphrase_and_playing_in_a_group_does_not(serve):
    ada, ben = found(serve(passphrase="open up"), 2, passphrase="open up")
    body = TERMS | {"name": "Monday", "own_name": "Ben"}
    assert refused(ben.player.post("groups", **body)) == (403, "wrong-passphrase")
    assert ben.sit().id == ada.sit().id
