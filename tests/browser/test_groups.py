"""A group, from its founding to its season's table."""

import csv
import io
import re
from collections import defaultdict
from statistics import fmean

import pytest
from playwright.sync_api import expect

from tests.browser.test_pad import OFFLINE, say, tick, totals
from tests.browser.test_screens import PUBLIC, inspect
from tests.support.group import PEOPLE, Member, found, play_table, said, seated
from tests.support.player import Device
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
    return {name: (int(matches), float(score.strip("%"))) for _, name, matches, score in cells}


def proposed(player):
    """Return the names at each table of the seating that the organiser is looking at."""
    player.sees("Tap two people")
    names = "lists => lists.map(list => [...list.querySelectorAll('.name')].map(n => n.innerText))"
    return player.page.locator(".seating ol").evaluate_all(names)


def swap(player, *names):
    for name in names:
        player.press(re.compile(f"^{name}"))


def type_totals(player, table, totals):
    card = player.page.locator(".table-card", has_text=f"Table {table}")
    player.press(card.get_by_role("button", name="Enter totals"))
    for name, total in totals.items():
        player.page.get_by_label(f"{name} (Penalty points)").fill(str(total))
    player.press("Save")
    expect(player.dialogs).to_have_count(0)


def season_of(matches):
    """Add up a season as the manual says, from each match's penalties by name."""
    scores = defaultdict(list)
    for match in matches:
        for name, own in match.items():
            others = [penalty for other, penalty in match.items() if other != name]
            scores[name].append(fmean(100 * (own < each) + 50 * (own == each) for each in others))
    return {
        name: (len(own), pytest.approx(fmean([*own, 50, 50]), abs=0.051))
        for name, own in scores.items()
    }


def test_an_evening_of_nine_from_the_founding_to_the_seasons_table(serve, visit):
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
    phones = {"Ada": organiser} | {name: organiser.invite(name) for name in PEOPLE[4:10]}
    ada.press("Begin an evening")
    ada.press("Add somebody without a phone")
    ada.say_name("Oma")
    ada.sees("Who has come? (2)")
    ada.press("Tick everybody")
    for label, number in (("Rounds", "2"), ("Deals in a round", "1")):
        ada.page.get_by_label(label, exact=True).fill(number)
    tick(ada, "Real cards")
    ada.press("Draw the seats")

    # The draw is the organiser's alone until it counts, and outlasts a reload.
    (a, *first), (b, *second) = drawn = proposed(ada)
    ada.press("Draw again")
    ada.press("Undo")
    assert proposed(ada) == drawn
    swap(ada, a, b)
    ada.page.reload()
    paper, written = proposed(ada)
    assert (paper, written, organiser.page["evening"]) == ([b, *first], [a, *second], None)
    for button in ("Begin round 1", "Change seats", *["Take back the draw"] * 2):
        ada.press(button)
    ada.sees("only you see this draw")
    assert (proposed(ada), organiser.page["evening"]) == ([paper, written], None)
    ada.press("Begin round 1")
    ada.sees("Round 1 of 2")
    matches = [dict(zip(paper, (0, 90, 0, 90), strict=True))]
    type_totals(ada, 1, matches[0])
    dora = visit("phone").open(invitation)
    dora.say_name("Dora")
    dora.press("Deal me in")
    dora.sees("You play from the next round on")
    phones["Dora"] = Member(dora.device(server), organiser.group_id)

    # The second table's pad is written with no network, and arrives after a restart.
    writer = phone_of(visit, phones[min({*written} - {"Ada", "Oma"})])
    writer.press(link(writer, "Keep score at table 2"))
    writer.sees("Saved in")
    writer.context.set_offline(True)
    say(writer, 1, written[2], 50)
    writer.sees("Stored on this device")
    matches.append(dict(zip(written, (0, 0, 50, 0), strict=True)))
    server.stop()
    server.start()
    writer.context.set_offline(False)
    ada.press("Draw round 2")
    ada.sees("Who has come? (9)")
    tick(ada, "Both")
    ada.press("Draw the seats")
    if "Dora" not in (tables := proposed(ada))[1]:
        swap(ada, "Dora", tables[1][0])
    ada.press("Begin round 2")

    # A table that has not begun is changed under the eyes of one of its players.
    dora.press("Play at table 2")
    dora.hand()
    ada.press("Change seats")
    swap(ada, "Dora", proposed(ada)[2][0])
    tables = proposed(ada)
    ada.press("Save the seats")
    dora.sees("This table is gone")
    dora.press(link(dora, "To the group"))
    dora.press("Play at table 3")
    dora.hand()
    expect(ada.page.locator(".here li")).to_contain_text(["Ada", "Dora"])
    members = [phones.get(each["name"]) for each in organiser.page["members"]]
    for names, table in zip(tables[1:], organiser.page["tables"][1:], strict=True):
        matches.append(dict(zip(names, play_table(members, table)["standing"], strict=False)))
    for button in ("Final score", "To the group"):
        dora.press(button)

    # The evening ends while the table on paper is outstanding.
    dora.press(link(dora, "Big screen"))
    for button in ("End the evening", "End the evening", "Go on with evening 1"):
        ada.press(button)
    dora.sees("Round 2 of 2 · Waiting for table 1")
    for _ in range(2):
        ada.press("End the evening")
    dora.sees("The evening is over · Waiting for table 1 of round 2")
    dora.does_not_see("Final standings")
    matches.append(dict(zip(tables[0], (120, 0, 44, 0), strict=True)))
    type_totals(ada, 1, matches[-1])
    dora.sees("Final standings")
    ada.press(link(ada, "Season"))
    ada.sees("Standings as CSV")
    assert (standings(ada), len(standings(ada))) == (season_of(matches), 9)
    for phone in (ada, dora, writer):
        phone.allow_errors(f"{OFFLINE}|404")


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
    organiser.sees(re.compile("^online"))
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
    for button in ("Begin an evening", "Tick everybody", "Draw the seats"):
        phone.press(button)
    ada.begin(real_tables=1)
    phone.sees("Round 1 of 2")
    phone.press("Begin round 1")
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
    ada.next_round(real_tables=1)
    play_table(members, ada.page["tables"][2])
    player = phone_of(visit, ada)
    player.sees(awkward[0])
    inspect(player, "group")
    player.press("One more round")
    player.sees("One online table is still playing")
    inspect(player, "group-round")
    for button in ("Close", "Change seats"):
        player.press(button)
    player.sees("Play has begun")
    inspect(player, "group-seats")
    for button in ("Close", "Enter totals"):
        player.press(button)
    inspect(player, "group-totals")
    player.press("Close")
    player.press(link(player, "Print"))
    player.sees("Sit clockwise")
    inspect(player, "group-print")
    player.page.go_back()
    player.press(link(player, "Big screen"))
    player.sees("Round 2 of 2")
    inspect(player, "group-wall")
    player.page.go_back()
    player.press(link(player, "Season"))
    player.sees("Standings as CSV")
    inspect(player, "group-season")
    table, results = exported(player, "Standings as CSV"), exported(player, "All results as CSV")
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


# This gives the smallest type among the names that are shown, and those that are not whole.
NAMES_ON_WALL = """() => {
    const names = [...document.querySelectorAll(".wall .name")].filter(each => each.offsetWidth);
    const isCut = each => each.scrollWidth > each.clientWidth + 1
        || each.getBoundingClientRect().bottom > innerHeight;
    const size = each => parseFloat(getComputedStyle(each).fontSize);
    return [names.length, Math.min(...names.map(size)), names.filter(isCut).map(n => n.innerText)];
}"""


def test_sixty_people_are_legible_on_the_wall_and_each_table_gets_one_sheet(server, visit):
    (ada,) = found(server)
    names = ["Maximiliane-Friederike von Oldenburg", "Hannelore Schmidt", "Friederike"]
    for name in names + [f"Member {number}" for number in range(56)]:
        ada.do("members", name=name)
    for table in ada.begin(real_tables=20, deals=48):
        if table["table"] != 3:
            ok(ada.write(table, [said(table["table"] % 4)], length=1))
    ada.next_round(real_tables=20)
    wall = visit().be(ada.player)
    wall.page.clock.install()
    wall.page.set_viewport_size({"width": 1920, "height": 1080})
    wall.open(f"{server.url}#/group/{ada.group_id}/wall")
    wall.sees("Waiting for table 3 of round 1; tables 1–15 of round 2")
    wall.page.evaluate("document.fonts.ready")
    for part, count in (("Table 15", 60), ("Standings so far", 56)):
        wall.sees(part)
        shown, smallest, cut = wall.page.evaluate(NAMES_ON_WALL)
        assert (shown, cut) == (count, [])
        assert smallest >= 26
        wall.page.clock.fast_forward(12_000)

    wall.open(f"{server.url}#/group/{ada.group_id}").press(link(wall, "Print"))
    expect(wall.page.locator(".paper tbody tr:not(.total)")).to_have_count(15 * 48)
    for paper in ("A4", "Letter"):
        printed = wall.page.pdf(format=paper, margin=dict.fromkeys(("top", "bottom"), "10mm"))
        assert len(re.findall(rb"/Type /Page\b", printed)) == 1 + 15


def test_a_new_organiser_gets_from_the_home_page_to_the_first_round(server, visit):
    olga = visit("phone", "touch").be(Device(server, "Olga")).open(server.url)
    olga.press(link(olga, "An evening for a club"))
    olga.page.get_by_label("The group's name").fill("Club")
    olga.press("Create group")
    olga.sees("begin an evening and type in who has come")
    olga.press("Begin an evening")
    olga.press("Add somebody without a phone")
    olga.page.get_by_label("Names, with commas").fill("Ada, Ben,Cleo , ,Dirk,")
    olga.page.keyboard.press("Enter")
    olga.sees("Who has come? (5)")
    expect(olga.page.get_by_role("radio", name="Real cards")).to_be_checked()
    olga.press("Draw the seats")
    olga.press("Begin round 1")
    olga.sees("Keep score at table 1")
