"""The score pad keeps the score of a match with real cards."""

import json
import re

from playwright.sync_api import expect

from tests.browser.test_screens import inspect
from tests.support.player import Device
from tests.support.positions import NAMES

DEAL = {"points": [44, 30, 30, 16], "trickless": [], "calls": 0}
PAD = {"players": NAMES[:4], "first_dealer": 0, "rules": {"limit": 2000}, "deals": [DEAL]}
QUICK = {"who": [1], "most": 67, "without_trick": 1, "calls": 0}
EIGHT = ["Ada", "Ben", "Cem", "Dora", "Maximilian", "Friederike", "Gül", "Hinnerk"]
OFFLINE = "ERR_INTERNET_DISCONNECTED|ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_FAILED|WebSocket"
FULL_FORM = {"pad-card-points": True}


def fill_in(page, *points):
    for field, value in zip(page.get_by_role("spinbutton").all(), points, strict=False):
        field.fill(str(value))


def open_pad(server, visit, pad=PAD, game="kalter-schlag", stored=(), **options):
    player = visit("phone", stored={f"pad/{game}": pad} | dict(stored), **options)
    return player.open(f"{server.url}#/pad/{game}")


def tick(player, *labels):
    for label in labels:
        player.press(player.dialogs.get_by_label(label, exact=True).last)


def type_points(player, points):
    for digit in str(points):
        player.press(re.compile(f"^{digit}$"))


def say(player, deal, who, points, *more):
    """Enter a Schlag deal the quick way. Without a deal's number, its form is open already."""
    if deal:
        player.press(f"Enter deal {deal}")
    tick(player, who, *more)
    type_points(player, points)
    player.press("Save")


def totals(player):
    return player.page.locator(".standings li > b")


def test_schlag_deals_as_players_say_them(server, visit):
    player = open_pad(server, visit, by="touch")
    draft = player.page.locator(".draft")
    player.press("Enter deal 2")
    player.press(player.page.locator(".keypad button", has_text="7"))
    tick(player, "Ben")
    expect(draft).to_have_text("It must be 31 to 120 points.")
    player.press("Erase the last digit")
    type_points(player, 119)
    expect(draft).to_contain_text("These points are impossible")
    type_points(player, 53)
    tick(player, "Re", "One")
    expect(draft).to_have_text("Ben scores 420")
    inspect(player, "pad-quick")
    player.press("Save")
    player.sees("× 2 as one took no trick")
    player.sees("= 424, rounded to 420")

    player.press("Enter deal 3")
    tick(player, "Ada", "Cem", "Two")
    type_points(player, 45)
    expect(draft).to_have_text("It must be 60 points.")
    player.button("Save").tap(force=True)
    tick(player, "Ben")
    expect(draft).to_have_text("Whoever has points has taken a trick.")
    tick(player, "All but one")
    expect(draft).to_have_text("Only one player can take every trick.")
    tick(player, "Ben", "Nobody")
    player.press("Save")
    player.sees("Ada and Cem score 50 each")

    player.press("Enter deal 4")
    tick(player, "Cem", "Kontra", "All but one")
    player.press("Save")
    player.sees("Cem took every trick: 240 for each of the others")
    player.page.reload()
    expect(totals(player)).to_have_text(["330", "660", "50", "240"])
    player.press("Correct deal 2")
    expect(draft).to_have_text("Ben scores 420")
    tick(player, "Hirsch")
    player.press("Save")
    expect(totals(player)).to_have_text(["330", "1940", "50", "240"])
    player.press("Names and rules")
    player.page.get_by_label("Player 2").first.fill("Bente")
    player.dialogs.get_by_role("radio", name="Other").check()
    player.page.get_by_label("Play to").fill("1700")
    player.press("Save")
    player.sees("Bente lost the match")
    player.sees("Later entries do not count")


def test_a_deal_by_keyboard(server, visit):
    player = open_pad(server, visit, by="keys")
    player.press("Enter deal 2")
    keys = "Tab Tab Tab Space Tab Tab Tab 6 x 1 Tab ArrowRight Enter"
    for key in keys.split():
        player.page.keyboard.press(key)
    expect(player.page.locator(".last-deal[aria-live] h2")).to_have_text("Deal 2 Ben scores 120")
    expect(player.button("Enter deal 3")).to_be_focused()


def test_six_people_sit_out_in_turn(server, visit):
    player = visit("phone", "touch").open(f"{server.url}#/pad/kalter-schlag")
    page = player.page
    player.press(page.get_by_role("radio", name="6", exact=True))
    for field, name in zip(page.get_by_role("textbox").all(), EIGHT, strict=False):
        field.fill(name)
    player.press(page.get_by_role("radio", name="Friederike"))
    player.press("Begin")
    player.sees("Friederike deals, Ben leads")
    player.sees("Friederike and Ada sit out")
    say(player, 1, "Ben", 50)
    player.sees("Ada deals, Cem leads")
    player.press("Enter deal 2")
    expect(page.locator(".player-picker label")).to_have_text(EIGHT[2:6])
    say(player, None, "Friederike", "", "All but one")
    expect(totals(player)).to_have_text(["0", "50", "120", "120", "120", "0"])
    expect(page.get_by_role("img", name="sat out")).to_have_count(4)
    for deal, deletable in ((1, 0), (2, 1)):
        player.press(f"Correct deal {deal}")
        player.sees("The last call")
        expect(player.button("Delete this deal")).to_have_count(deletable)
        player.press("Close")
    with page.expect_download() as download:
        player.press("Export as CSV")
    assert "\n2,,,120,120,120,0,0,50," in download.value.path().read_text("utf-8")


def test_eight_people_with_high_totals_fit(server, visit):
    deals = [QUICK | {"who": [seat % 4], "calls": seat % 5} for seat in range(3, 11)]
    rules = {"limit": 5000, "scores_to_win": 5}
    player = open_pad(server, visit, PAD | {"players": EIGHT, "deals": deals, "rules": rules})
    player.sees("Enter deal 9")
    inspect(player, "pad-eight")


def test_a_whole_schlag_match_with_everybodys_points(server, visit):
    player = visit("phone", "touch").open(f"{server.url}#/pad/kalter-schlag")
    page, names = player.page, ["=1+1", 'Ben "B", jr', "Cem", "Dörte"]
    for seat, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Player {seat}").fill(name)
    page.get_by_role("radio", name="Other").check()
    page.get_by_label("Play to").fill("400")
    inspect(player, "pad-setup")
    player.press("Begin")

    def enter(opening, *points, call="None"):
        player.press(opening)
        page.get_by_label("Enter everybody's points").check()
        fill_in(page, *points)
        player.press(page.get_by_role("radio", name=call, exact=True))

    enter("Enter deal 1", 44, 30, 30, 30, call="Kontra")
    player.sees("these make 134")
    page.get_by_role("spinbutton").last.fill("")
    expect(page.get_by_role("spinbutton").last).to_have_attribute("placeholder", "16")
    inspect(player, "pad-entry")
    player.press("Save")
    player.sees("= 88, rounded to 90")
    player.sees("Cem leads")
    enter("Enter deal 2", "", 70, 0, 20)
    expect(page.get_by_label("no trick")).to_be_checked()
    player.press("Save")
    player.sees("× 2 as one took no trick")
    page.reload()
    enter("Correct deal 1", 16, 44, 30, 30, call="Re")
    player.press("Save")
    enter("Enter deal 3", 0, 120, 0, "")
    player.press("Save")
    expect(page.locator(".sheet tbody tr").last.locator("td")).to_have_text(
        ["120", "320", "120", "120"]
    )
    player.press("Correct the last deal")
    for box in page.get_by_label("no trick").all():
        player.press(box)
    player.press("Save")
    player.sees("lost the match")
    inspect(player, "pad")


def test_kariert_on_the_pad(server, visit):
    player = visit(locale="de-DE").open(f"{server.url}#/pad/krass-kariert")
    player.page.get_by_role("radio", name="Anders").check()
    player.page.get_by_label("Chips für jeden").fill("1")
    player.press(player.page.get_by_role("radio", name="5", exact=True))
    for field in player.page.get_by_role("textbox").all()[3:]:
        field.fill("Christiane")
    player.press("Anfangen")
    for number, losers in enumerate([(1, 3), (3,)], 1):
        player.press(f"Runde {number} eintragen")
        for loser in losers:
            player.press(player.page.get_by_role("checkbox", name=f"Spieler {loser}"))
        if number == 1:
            player.sees("Vom letzten Stich hängt ab, wer beginnt")
            tick(player, "Spieler 2")
            inspect(player, "pad-kariert-entry")
        player.press(re.compile("^Speichern"))
        player.sees(["Spieler 3 beginnt", "Spieler 3 hat die Partie verloren"][number - 1])
    player.sees("2. Christiane")
    inspect(player, "pad-kariert")


def test_earlier_matches_are_kept_until_they_are_deleted(server, visit):
    player = open_pad(server, visit)
    earlier = player.page.locator(".pad-matches a")
    player.press("New match")
    assert player.violations() == []
    for button in ("Begin", "New match", "Begin"):
        player.press(button)
    say(player, 1, "Dora", 70)
    player.page.reload()
    expect(earlier).to_have_text(["Not finished1 deal · Ada, Ben, Cem, Dora"])
    player.press(earlier)
    say(player, 2, "Cem", 60)
    player.page.reload()
    expect(totals(player)).to_have_text(["40", "0", "60", "0"])
    player.page.go_back()
    expect(totals(player)).to_have_text(["0", "0", "0", "70"])
    for button in ("Delete match", "Cancel"):
        player.press(button)
    expect(earlier).to_have_count(1)
    for button in ("Delete match", "Delete match"):
        player.press(button)
    player.sees("Enter deal 3")
    expect(earlier).to_have_count(0)


def test_the_longest_pad_that_a_release_has_accepted_reaches_a_new_phone(server, visit):
    names = ["x" * 40, "2. " + "x" * 40, "Half an emoji \ud83d", "Dora"]
    deals = [DEAL] * 249 + [DEAL | {"points": [59, 30, 30, 1]}]
    long = PAD | {"players": names, "rules": {"limit": 100_000}, "deals": deals}
    old = open_pad(server, visit, long)
    old.sees("Saved for all your devices")
    new = visit("phone").be(old.device(server).second_device())
    new.open(f"{server.url}#/pad/kalter-schlag")
    expect(totals(new)).to_have_text(["10020", "0", "0", "0"])
    new.page.get_by_text("Enter deal 251").click()
    new.sees("A match holds at most 250 deals")


def test_two_phones_merge_a_deletion_and_settle_a_clash_for_the_one_deal(server, visit):
    first = open_pad(server, visit, PAD | {"deals": [DEAL, QUICK]})
    first.sees("Saved for all your devices")
    second = visit("phone").be(first.device(server).second_device())
    second.open(f"{server.url}#/pad/kalter-schlag").sees("Enter deal 3")
    first.context.set_offline(True)
    say(first, 3, "Cem", 52)
    for button in ("Correct deal 1", "Delete this deal", "Delete this deal"):
        first.press(button)
    first.sees("Stored on this device")
    say(second, 3, "Cem", 48)
    say(second, 4, "Dora", 70)
    second.sees("Saved for all your devices")
    first.context.set_offline(False)
    first.sees("Yours: Cem scores 50, 52 card points.")
    expect(first.page.get_by_text("Theirs: Cem scores 50, 48 card points.")).to_be_in_viewport()
    expect(totals(second)).to_have_text(["0", "130", "50", "70"])
    first.page.reload()
    first.sees("There are two versions of deal 2")
    inspect(first, "pad-clash")
    first.press("Keep both")
    expect(totals(second)).to_have_text(["0", "130", "100", "70"])
    for button in ("Delete match", "Delete match"):
        second.press(button)
    first.sees("Who deals first?")
    first.allow_errors(OFFLINE)


def test_two_tabs_that_enter_the_same_deal_lose_neither_entry(server, visit):
    player = open_pad(server, visit)
    player.sees("Saved for all your devices")
    first, second = player.page, player.new_tab()
    second.goto(first.url)

    def enter_in_both(deal, *points):
        for player.page, typed in zip((first, second), points, strict=True):
            player.press(f"Enter deal {deal}")
            player.page.get_by_label("Enter everybody's points").check()
            fill_in(player.page, *typed)
        player.press("Save")
        player.page = first
        player.sees(f"Enter deal {deal + 1}")
        player.press("Save")

    enter_in_both(2, (60, 20, 20), (20, 80, 10))
    player.press("Keep mine")
    expect(second.locator(".standings li > b")).to_have_text(["100", "0", "0", "0"])
    # Two entries that cost the same for the same reasons are one deal.
    enter_in_both(3, (20, 20, 60), (10, 30, 60))
    expect(player.dialogs).to_have_count(0)
    player.does_not_see("two versions")
    expect(totals(player)).to_have_text(["100", "0", "60", "0"])


def test_a_download_has_the_pads_and_a_deleted_players_pads_go(server, visit):
    player = visit("phone", stored={"pad/kalter-schlag": PAD}).be(Device(server, "Ada"))
    player.open(f"{server.url}#/player")
    with player.page.expect_download() as download:
        player.press("Download my data")
    (pad,) = json.loads(download.value.path().read_text("utf-8"))["pads"]
    assert pad["sheet"]["deals"] == [DEAL]
    for button in ("Delete my data", "Delete my data"):
        player.press(button)
    player.sees("Play against bots")
    assert "kartentisch/pads/" not in player.page.evaluate("Object.keys(localStorage).join()")
    player.allow_errors("401")


def test_empty_fields_are_0_once_all_points_are_entered_and_no_cards_make_1(server, visit):
    player = open_pad(server, visit, stored=FULL_FORM)
    for deal, points in ((2, [120]), (3, [60, 60]), (4, [119, 1])):
        player.press(f"Enter deal {deal}")
        fill_in(player.page, *points)
        player.page.keyboard.press("Enter")
    player.sees("These points are impossible")
    expect(player.page.locator(".sheet tbody tr")).to_have_count(3)


def test_damaged_matches_say_so_and_do_not_stand_in_the_way(server, visit):
    faults = [{"rules": {"limit": -1}}, {"deals": [{"points": [1]}]}, {"players": None}]
    damaged = {
        f"pad/kalter-schlag/{number}": PAD | fault | {"begun": number}
        for number, fault in enumerate(faults, 1)
    }
    player = open_pad(server, visit, stored=damaged)
    expect(player.page.get_by_text("This match is damaged")).to_have_count(3)
    for button in ("Delete match", "Delete match", "New match", "Begin"):
        player.press(button)
    player.sees("Enter deal 1")
    expect(player.page.locator(".pad-matches a")).to_have_count(3)
    player.allow_errors("400")
