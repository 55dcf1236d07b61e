"""A group, from its founding to its season's table."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.browser.test_pad import OFFLINE, say, tick, totals
from tests.browser.test_screens import PUBLIC, inspect
from tests.support.group import PEOPLE, Member, found, play_table, said, seated
from tests.support.server import ok


def phone_of(visit, member, part="", **options):
    address = f"{member.player.api.url}#/group/{member.group_id}{part}"
    return visit("phone", **options).be(member.player).open(address)


def link(player, name):
    return player.page.get_by_role("link", name=name).first


def shown_link(player, server):
    return player.dialogs.last.get_by_role("textbox").input_value().replace(PUBLIC, server.url)


def standings(player):
    rows = player.page.locator(".places tbody tr")
    cells = rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.innerText))")
    return {name: (int(matches), float(score)) for _, name, matches, score in cells}


def test_an_evening_from_the_founding_to_the_seasons_table(serve, visit):
    server = serve(public_url=PUBLIC)
    ada = visit("phone").open(server.url)
    ada.press("Menu")
    ada.press(link(ada, "Start a group"))
    ada.page.get_by_label("The group's name").fill("Sunday club")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press(ada.page.get_by_label("Kalter Schlag"))
    ada.press("Create group")
    ada.press("Invite the others")
    organiser = Member(ada.device(server), ada.page.url.rpartition("/")[2])
    invitation = shown_link(ada, server)
    ada.press("Close")
    members = [organiser, organiser.invite("Ben"), organiser.invite("Cem")]
    ada.press("Begin an evening")
    ada.press("Add somebody without a phone")
    ada.say_name("Oma")
    for name in ("Oma", "Ben", "Cem"):
        ada.press(ada.dialogs.get_by_role("checkbox", name=name))
    ada.sees("Who has come? (4)")
    for label, number in (("Rounds", "2"), ("Deals in a round", "1")):
        ada.page.get_by_label(label, exact=True).fill(number)
    ada.press("Draw the seats")

    # Since Oma has no phone, the table has real cards.
    ada.press(link(ada, "Keep score at table 1"))
    say(ada, 1, "Ben", 50)
    ada.press(link(ada, "To the group"))
    dora = visit("phone").open(invitation)
    dora.say_name("Dora")
    dora.press("Deal me in")
    dora.sees("You play from the next round on")
    ada.press("Draw round 2")
    ada.press(ada.dialogs.get_by_role("checkbox", name="Oma"))
    ada.sees("Who has come? (4)")
    ada.press("Draw the seats")

    dora.press("Play at table 1")
    dora.hand()
    expect(ada.page.locator(".here li")).to_have_text(["Ada", "Dora"])
    members += [None, Member(dora.device(server), organiser.group_id)]
    play_table(members, organiser.page["tables"][0])
    for button in ("Final score", "To the group"):
        dora.press(button)
    ada.page.locator(".next-step").get_by_role("button", name="End the evening").click()
    ada.press("End the evening")
    ada.sees("Evening 1")
    assert standings(ada)["Oma"] == (1, 58.3)
    dora.press(link(dora, "Season"))
    dora.sees("Table as CSV")
    names = [each["name"] for each in organiser.page["members"]]
    season = {
        names[member]: (count, score) for member, (score, count) in organiser.season().items()
    }
    assert (standings(dora), len(season)) == (season, 5)
    dora.allow_errors("404")


def test_a_duplicate_deal_leads_on_to_the_next_and_to_its_review(server, visit):
    ada, *_ = members = found(server, 5)
    tables = ada.begin(is_duplicate=True, deals=2)
    phone = phone_of(visit, ada)
    phone.press("Play at table")
    phone.sees("Duplicate deal 1")
    for table in tables:
        play_table(members, table)
    phone.press("Continue")
    phone.sees("Duplicate deal 2")
    phone.open(f"{server.url}#/group/{ada.group_id}").press(link(phone, "Review deal 1"))
    phone.sees("All hands open")


def test_a_pad_works_without_a_network_and_the_table_watches_it(server, visit):
    ada, ben, *_ = found(server, 4)
    (table,) = ada.begin(real_tables=1, deals=5)
    names = [PEOPLE[member] for member in seated(table)]
    writer, watcher = phone_of(visit, ben, service_workers="allow"), phone_of(visit, ada)
    for phone in (writer, watcher):
        phone.press(link(phone, "Keep score"))
        phone.sees("Saved in")
    writer.page.evaluate("navigator.serviceWorker.ready")
    server.stop()
    say(writer, 1, names[0], 50)
    writer.page.goto(server.url)
    writer.page.reload()
    writer.press(link(writer, "Table 1, round 1"))
    say(writer, 2, names[1], 60)
    writer.press("Shorten the match")
    writer.page.get_by_label("Deals", exact=True).fill("2")
    writer.press("OK")
    writer.sees(f"{names[1]} lost the match")
    writer.sees("Stored on this device")
    server.start()
    watcher.sees(f"{names[1]} lost the match")
    assert ada.season()[seated(table)[1]] == (33.3, 1)

    # A correction that comes too late is refused, and counts once the writer may make it.
    writer.sees("Saved in")
    writer.page.route("**/api/pads/*", lambda route: route.abort())
    writer.press("Correct deal 2")
    tick(writer, names[1], names[2])
    writer.press("Save")
    ada.do("evenings/1/end")
    ada.begin(2, real_tables=1)
    writer.page.unroute_all()
    writer.sees("Only an organiser can still change this pad. Your changes stay on this device.")
    inspect(writer, "group-pad")
    ada.do("members/1", is_organiser=True)
    expect(totals(watcher)).to_have_text(["50", "0", "60", "0"])
    writer.sees("Saved in")
    for phone in (writer, watcher):
        phone.allow_errors(f"{OFFLINE}|403")


def test_after_a_removal_an_organiser_lets_people_in(server, visit):
    ada, ben = found(server, 2)
    organiser, removed = phone_of(visit, ada, "/members"), phone_of(visit, ben)
    organiser.sees(re.compile("^here now"))
    for button in (re.compile("^Ben"), "Remove", "Remove"):
        organiser.press(button)
    removed.sees("Only members can see this group")
    newcomer = visit("phone").open(f"{server.url}#/group/{ada.group_id}/{ada.page['invitation']}")
    newcomer.sees("You join once")
    inspect(newcomer, "group-join")
    newcomer.say_name("Cem")
    newcomer.sees("has to let you in")
    newcomer.page.reload()
    newcomer.sees("has to let you in")
    organiser.sees("wants to join")
    inspect(organiser, "group-members")
    for button in ("Let in", organiser.page.get_by_text("Former members"), "Ben", "Let back in"):
        organiser.press(button)
    for phone in (newcomer, removed):
        expect(phone.page.locator(".here li")).to_have_text(["Ada", "Ben", "Cem"])
    for phone in (newcomer, removed):
        phone.allow_errors("404")


def test_a_member_with_a_new_phone_is_vouched_for(server, visit):
    ada, ben = found(server, 2)
    organiser = phone_of(visit, ada)
    new = visit("phone").open(f"{server.url}#/group/{ada.group_id}/{ada.page['invitation']}")
    new.say_name("Ben")
    expect(organiser.page.locator(".here li")).to_have_text(["2. Ben", "Ada"])
    organiser.press("Yes")
    for phone in (new, organiser):
        expect(phone.page.locator(".here li")).to_have_text(["Ada", "Ben"])
    assert ben.get().status_code == 404
    new.allow_errors("404")


def test_the_second_organiser_to_begin_an_evening_is_told_so(server, visit):
    ada, ben, *_ = found(server, 4)
    ada.do("members/1", is_organiser=True)
    phone = phone_of(visit, ben)
    phone.press("Begin an evening")
    ada.begin(real_tables=1)
    phone.sees("Round 1 of 2")
    phone.press("Draw the seats")
    phone.sees("Another organiser has just begun an evening")
    phone.allow_errors("409")


def exported(player, label):
    with player.page.expect_download() as download:
        player.press(label)
    return [*csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig")))]


def test_every_screen_with_awkward_names_and_the_organisers_tools(serve, visit):
    server = serve(public_url=PUBLIC)
    ada, *_ = members = found(server, 9, name="<b>Skat</b> & Friends")
    awkward = ["<img src=x onerror=alert(1)>", '=1+1", "', "Maximiliane-Friederike von Oldenburg"]
    awkward += ["Jan 2"]
    for member, name in zip((1, 2, 3, 5), awkward, strict=True):
        ada.do(f"members/{member}", name=name)
    first, second = ada.begin(real_tables=2, present=[*range(8)])
    for table in (first, second):
        ok(ada.write(table, [said(0)]))
    ada.do("members/8/attendance", is_playing=True)
    ada.do("evenings/1/rounds", round=2, real_tables=1)
    play_table(members, ada.page["tables"][2])
    player = phone_of(visit, ada)
    player.sees(awkward[0])
    inspect(player, "group")
    player.press("One more round")
    player.sees("One online table is still playing")
    inspect(player, "group-round")
    player.press("Close")
    player.press(link(player, "Wall"))
    player.sees("Round 2 of 2")
    inspect(player, "group-wall")
    player.page.go_back()
    player.press(link(player, "Season"))
    player.sees("Table as CSV")
    inspect(player, "group-season")
    table, results = exported(player, "Table as CSV"), exported(player, "All results as CSV")
    assert {f"'{awkward[0]}", f"'{awkward[1]}", awkward[2], "'Jan 2"} <= {row[1] for row in table}
    assert {row[4] for row in results[1:]} == {row[1] for row in table[1:]}
    assert (len(results), results[1][6]) == (11, "66.667")
    player.press("Evening 1")
    player.press("Strike result")
    player.sees("Does not count")
    inspect(player, "group-results")
    assert sum(matches for _, matches in ada.season().values()) == 6

    player.open(f"{server.url}#/group/new").sees("Create group")
    inspect(player, "group-new")
    player.open(server.url).sees("<b>Skat</b> & Friends")


def test_the_wall_fits_sixty_people_on_one_screen(server, visit):
    (ada,) = found(server)
    for number in range(59):
        ada.do("members", name=f"Member {number}")
    for table in ada.begin(real_tables=20):
        ok(ada.write(table, [said(table["table"] % 4)]))
    wall = phone_of(visit, ada, "/wall").page
    wall.set_viewport_size({"width": 1920, "height": 1080})
    expect(wall.locator(".wall-standings li")).to_have_count(60)
    expect(wall.locator(".table-card")).to_have_count(15)
    assert wall.evaluate("document.documentElement.scrollHeight") == 1080
