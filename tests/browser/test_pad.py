"""The score pad keeps the score of a match with real cards."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.browser.test_screens import inspect
from tests.support.positions import NAMES

DEAL = {"points": [44, 30, 30, 16], "trickless": [], "calls": 0}
PAD = {"players": NAMES[:4], "first_dealer": 0, "rules": {"limit": 2000}, "deals": [DEAL]}


def fill_in(page, *points):
    for field, value in zip(page.get_by_role("spinbutton").all(), points, strict=False):
        field.fill(str(value))


def open_pad(server, visit, **options):
    player = visit("phone", stored={"pad/kalter-schlag": PAD}, **options)
    return player.open(f"{server.url}#/pad/kalter-schlag")


def test_a_whole_schlag_match_on_the_pad(server, visit):
    player = visit("phone", "touch").open(f"{server.url}#/pad/kalter-schlag")
    page, names = player.page, ["=1+1", 'Ben "B", jr', "Cem", "Dörte"]
    for seat, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Player {seat}").fill(name)
    page.get_by_label("Point limit").fill("400")
    inspect(player, "pad-setup")
    player.press("Begin")

    def enter(opening, *points, call="None"):
        player.press(opening)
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
    player.sees("× 2 as Cem took no trick")
    page.reload()
    enter("Correct deal 1", 16, 44, 30, 30, call="Re")
    player.press("Save")
    enter("Enter deal 3", 0, 120, 0, "")
    player.press("Save")
    expect(page.locator(".sheet tbody tr").last.locator("td")).to_have_text(
        ["120", "320", "120", "120"]
    )
    player.press("Correct deal 3")
    for box in page.get_by_label("no trick").all():
        player.press(box)
    player.press("Save")
    player.sees("lost the match")
    inspect(player, "pad")
    with page.expect_download() as download:
        player.press("Export as CSV")
    head, *rows = csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert [cell.removesuffix(" (this deal)") for cell in head[1:5]] == ["'=1+1", *names[1:]]
    assert [row[6] for row in rows] == ["180", "320", "440"]


def test_kariert_on_the_pad(server, visit):
    player = visit(locale="de-DE").open(f"{server.url}#/pad/krass-kariert")
    player.page.get_by_label("Chips für jeden").fill("1")
    player.press(player.page.get_by_role("radio", name="5", exact=True))
    for field in player.page.get_by_role("textbox").all()[3:]:
        field.fill("Christiane")
    player.press("Anfangen")
    for number, losers in enumerate([(1, 3), (3,)], 1):
        player.press(f"Runde {number} eintragen")
        for loser in losers:
            player.press(player.page.get_by_role("checkbox", name=f"Spieler {loser}"))
        assert player.violations() == []
        player.press(re.compile("^Speichern"))
        player.sees(["Spieler 3 beginnt", "Spieler 3 verliert die Partie"][number - 1])
    player.sees("2. Christiane")
    inspect(player, "pad-kariert")


def test_a_new_match_asks_before_it_erases_a_running_one(server, visit):
    player = open_pad(server, visit)
    for button in ("New match", "Begin"):
        player.press(button)
    player.sees("The deal that you entered will be lost")
    for button in ("Cancel", "Keep the old match"):
        player.press(button)
    player.sees("Enter deal 2")
    for button in ("New match", "Begin", "Erase it and begin"):
        player.press(button)
    player.sees("Enter deal 1")


def test_two_tabs_that_enter_the_same_deal_lose_neither_entry(server, visit):
    player = open_pad(server, visit)
    first, second = player.page, player.new_tab()
    second.goto(first.url)
    for player.page, points in ((first, (60, 20, 20)), (second, (20, 80, 10))):
        player.press("Enter deal 2")
        fill_in(player.page, *points)
    player.press("Save")
    player.sees("Enter deal 3")
    player.page = first
    player.sees("Enter deal 3")
    player.press("Save")
    player.sees("Save again to add this as deal 3")
    player.press("Save")
    expect(second.locator(".sheet tbody tr").last.locator("td")).to_have_text(
        ["100", "80", "0", "0"]
    )


def test_empty_fields_are_0_once_all_points_are_entered_and_no_cards_make_1(server, visit):
    player = open_pad(server, visit)
    for deal, points in ((2, [120]), (3, [60, 60]), (4, [119, 1])):
        player.press(f"Enter deal {deal}")
        fill_in(player.page, *points)
        player.sees("That makes 120")
        player.press("Save")
    player.sees("These points are impossible")
    expect(player.page.locator(".sheet tbody tr")).to_have_count(3)
    player.allow_errors("422")


def test_a_stored_pad_with_points_that_no_cards_make_still_opens_and_goes_on(server, visit):
    miscounted = PAD | {"deals": [DEAL | {"points": [59, 30, 30, 1]}]}
    player = visit(stored={"pad/kalter-schlag": miscounted})
    player.open(f"{server.url}#/pad/kalter-schlag").press("Enter deal 2")
    fill_in(player.page, *DEAL["points"])
    player.press("Save")
    expect(player.page.locator(".sheet td").nth(4)).to_have_text("100")


def test_a_house_rule_ends_the_match_on_the_pad(server, visit):
    player = visit("phone").open(f"{server.url}#/pad/kalter-schlag")
    player.page.get_by_label("Penalties to win").fill("2")
    player.press("Begin")
    for deal in (1, 2):
        player.press(f"Enter deal {deal}")
        fill_in(player.page, *DEAL["points"])
        player.press("Save")
    player.sees("Player 2, Player 3 and Player 4 lost the match")
    player.sees("Taking the penalty in 2 deals without reaching the limit ends the match")
    inspect(player, "pad-house-rule")


def test_a_stored_pad_that_the_server_refuses_can_be_erased(server, visit):
    player = visit(stored={"pad/kalter-schlag": PAD | {"rules": {"limit": -1}}})
    player.open(f"{server.url}#/pad/kalter-schlag").press("New match")
    player.press("Erase it")
    player.press("Begin")
    player.sees("Enter deal 1")
    player.allow_errors("422")
