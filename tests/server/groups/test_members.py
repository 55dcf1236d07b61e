"""Who sees a group, and who changes it."""

import pytest
from websockets.exceptions import ConnectionClosed

from kartentisch.server.api.groups import common
from kartentisch.server.groups import members as membership
from kartentisch.server.storage.schema import groups
from tests.support.group import PLAN, TERMS, Member, found, play_out, said, seated
from tests.support.server import ok, refused

OUTSIDE, NO_ORGANISER = (404, "no-such-group"), (403, "not-an-organiser")
# These routes ask for the code of a link instead.
BY_CODE = {"invitation", "join"}
FOR_MEMBERS = {
    "GET ": {},
    "GET matches/1/pad": {},
    "GET seasons/1": {},
    "GET seasons/1/results?day=2026-01-01&evening=1": {},
    "GET seasons/1/scores": {},
    "POST seats": {},
    "POST matches/2/seats": {},
    "POST matches/1/pad": {"base": [], "entries": []},
    "POST matches/1/pad/length": {"deals": 2},
}
FOR_ORGANISERS = {
    "POST settings": TERMS | {"name": "Monday"},
    "POST invitation/renewal": {},
    "POST members": {"name": "Oma"},
    "POST members/3": {"name": "Dorothea"},
    "POST members/3/link": {},
    "POST members/3/attendance": {"is_present": True},
    "POST members/3/removal": {},
    "POST matches/1/strike": {"is_struck": True},
    "POST evenings/1/rounds": {"round": 2, "real_tables": 0},
    "POST evenings/1/end": {"abandon": True},
    "POST seasons/2": {},
    "POST evenings/2": PLAN | {"present": [0, 1, 2]},
    "POST deletion": {},
}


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
    ada.do("members/4", is_organiser=True)
    ada.do("members/4/removal")
    gone.do("members/5/removal")
    ada.begin(real_tables=1)
    ben.sit()
    before = server.run(server.services.groups.store.read(ada.group_id))
    (organiser_elsewhere,) = found(server)
    outsiders = ada.stranger(), Member(organiser_elsewhere.player, ada.group_id), removed, gone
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
        assert [refused(each.post(route, **body)) for each in outsiders] == [OUTSIDE] * 4
    assert server.run(server.services.groups.store.read(ada.group_id)) == before
    assert [ok(each.player.get("groups")) for each in (removed, gone)] == [[], []]
    for member, requests in ((ben, FOR_MEMBERS), (ada, FOR_ORGANISERS)):
        for request, body in requests.items():
            assert ask(member, request, body).is_success, request
    assert refused(ada.get()) == OUTSIDE


def test_a_page_holds_no_secret_of_others(server):
    ada, ben, *_ = found(server, 8)
    code = ok(ada.post("members/1/link"))["code"]
    ada.begin(is_duplicate=True)
    stored = server.run(server.services.groups.matches.find(ada.group_id, 1))
    text = ben.get().text
    assert stored.secret not in text
    assert code not in text
    assert ada.player.profile["id"] not in text


def test_a_renewed_invitation_keeps_the_members_and_admits_nobody_by_the_old_link(server):
    ada, ben = found(server, 2)
    old = ada.page["invitation"]
    assert ok(ada.stranger().post("invitation", code=old))["group"] == "Sunday"
    ada.do("invitation/renewal")
    assert refused(ada.stranger().post("join", code=old, name="Eve")) == OUTSIDE
    ben.do("join", code=old, name="Ben")
    namesake = ada.stranger().post("join", code=ada.page["invitation"], name="ben ")
    assert refused(namesake) == (409, "name-taken")
    ada.do("members", name="Ben")
    assert [each["name"] for each in ben.page["members"]] == ["Ada", "Ben", "2. Ben"]


def test_who_has_left_can_return_and_who_was_removed_needs_a_personal_link(server):
    ada, ben, cem = found(server, 3)
    code = ada.page["invitation"]
    ben.do("members/1/removal")
    ada.do("members/2/removal")
    ben.do("join", code=code, name="Benjamin")
    assert refused(cem.post("join", code=code, name="Cem")) == (403, "removed")
    cem.do("join", code=ok(ada.post("members/2/link"))["code"], name="")
    assert (ben.page["you"], cem.page["you"]) == (1, 2)


def test_a_personal_link_leads_once_to_the_same_results_and_shuts_out_the_lost_key(server):
    ada, lost, *_ = found(server, 4)
    (table,) = ada.begin(real_tables=1)
    ok(ada.write(table, [said(0)]))
    old_seat, results = lost.sit(), ada.season()
    old_socket = old_seat.listen()
    old_socket.until()
    code, phone = ok(ada.post("members/1/link"))["code"], ada.stranger()
    assert ok(phone.post("invitation", code=code))["member"] == "Ben"
    assert refused(ada.post("join", code=code, name="")) == (409, "already-a-member")
    for _ in range(2):
        phone.do("join", code=code, name="")
    assert (phone.page["you"], phone.season()) == (1, results)
    assert (
        refused(lost.get()) == refused(ada.stranger().post("join", code=code, name="X")) == OUTSIDE
    )
    assert refused(old_seat.get()) == (401, "wrong-token")
    with pytest.raises(ConnectionClosed, match="4401"):
        old_socket.until()
    assert phone.sit().id == old_seat.id
    late = ok(ada.post("members/2/link"))["code"]
    server.wind_on(membership.LINK_SECONDS)
    assert refused(ada.stranger().post("join", code=late, name="X")) == OUTSIDE


def test_a_personal_link_is_void_once_its_maker_is_removed_or_the_invitation_renewed(server):
    ada, ben = found(server, 2)
    ada.do("members/1", is_organiser=True)
    kept = ok(ada.post("members/1/link"))["code"]
    ben.do("members/0/removal")
    assert refused(ada.post("join", code=kept, name="")) == OUTSIDE
    code = ok(ben.post("members/0/link"))["code"]
    ben.do("invitation/renewal")
    assert refused(ada.post("join", code=code, name="")) == OUTSIDE


def test_there_is_always_an_organiser_with_a_phone(server):
    ada, ben = found(server, 2)
    ada.do("members", name="Oma")
    assert refused(ada.post("members/0", is_organiser=False)) == (409, "last-organiser")
    assert refused(ada.post("members/0/removal")) == (409, "last-organiser")
    assert refused(ada.post("members/2", is_organiser=True)) == (409, "no-phone")
    ok(ada.player.post("player/deletion"), 204)
    first, second, _ = ben.page["members"]
    assert (first["name"], first["status"], second["is_organiser"]) == ("", "left", True)
    ok(ben.player.post("player/deletion"), 204)
    assert not server.services.database.query_blocking(groups.select())


def test_a_repeated_request_founds_one_group_and_enters_one_member(server):
    (ada,) = found(server, key="once")
    again = ok(ada.player.post("groups", **TERMS, name="Sunday", own_name="Ada", key="once"), 201)
    for _ in range(2):
        ada.do("members", name="Oma", key="twice")
    assert [each["id"] for each in ok(ada.player.get("groups"))] == [again["id"]]
    assert len(ada.page["members"]) == 2


def test_one_tap_seats_members_together_and_nobody_else_gets_a_seat(server):
    ada, *others = members = found(server, 5, rules={"deals": 1})
    seats = [each.sit() for each in members]
    assert [each.id == seats[0].id for each in seats] == [True] * 4 + [False]
    assert ada.sit().token == seats[0].token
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


def test_a_member_is_here_while_their_page_or_their_table_is_open(server):
    ada, ben, cem, _ = found(server, 4)
    ben.sit().listen().until()
    ok(cem.get())
    assert [each["is_here"] for each in ada.page["members"]] == [True, True, True, False]
    server.wind_on(100)
    assert [each["is_here"] for each in ada.page["members"]] == [True, True, False, False]
    assert [each["was_here"] for each in ada.page["members"]] == [True, True, True, False]


@pytest.mark.parametrize(
    ("module", "limit", "code"),
    [
        (membership, "MAX_MEMBERS", "too-many-members"),
        (membership, "MAX_EVER", "too-many-members"),
        (common, "MAX_GROUPS_PER_PLAYER", "too-many-groups"),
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


def test_a_damaged_group_says_so_and_hides_no_other(server):
    (ada,) = found(server)
    ok(ada.player.post("groups", **TERMS, name="Monday", own_name="Ada"), 201)
    damage = groups.update().filter_by(id=ada.group_id).values(state="{")
    server.run(server.services.database.execute(damage))
    assert refused(ada.get()) == (500, "damaged-group")
    assert [each["name"] for each in ok(ada.player.get("groups"))] == ["Monday"]
