"""A player signs in on another device, is recognised, and takes their data along."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import PUBLIC, inspect
from tests.server.players.test_data import SHEET, write_pad
from tests.server.players.test_upgrade import SAMPLE
from tests.support.group import found
from tests.support.player import Device, finish, signed_in
from tests.support.server import ok


@pytest.fixture
def server(serve):
    return serve(public_url=PUBLIC, tunnel_is_open=lambda: True)


def link_in_dialog(player, server):
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
    link = player.page.get_by_role("textbox", name="Sign-in link")
    return link.input_value().replace(PUBLIC, server.url)


def region(player, name):
    return player.page.get_by_role("region", name=name)


def test_a_friend_who_returns_at_a_new_address_is_recognised_with_one_answer(server, visit):
    organiser, ben = found(server, 2)
    ben.player.do("player/name", name="Ben")
    finish(ben.player.table(rules={"deals": 1}))
    owner = visit("phone").open(f"{server.url}#/sign-in/{server.owner_link()}")
    owner.press("With friends")
    owner.say_name("Ada")
    invitation = owner.page.get_by_label("Invitation").input_value()

    friend = visit("phone").open(invitation.replace(PUBLIC, f"http://cards.test:{server.port}/"))
    friend.say_name("ben")
    friend.sees("Played here before")
    (claim,) = friend.device(server).profile["claims"]
    friend.sees(claim["code"])
    owner.sees(re.compile(f"screen shows {claim['code']}.*1 match, last seen"))
    owner.press("Start with")
    hand = friend.hand()
    owner.press("Yes")
    friend.sees("Welcome back, Ben")
    owner.does_not_see("screen shows")
    assert friend.hand() == hand
    friend.press(friend.page.get_by_role("link", name="Home"))
    friend.sees(organiser.page["name"])
    friend.press(friend.page.get_by_title("Your page"))
    friend.sees("Finished matches")


def test_the_owners_computer_signs_their_phone_in(server, visit):
    signed_in(server, server.owner_link()).do("player/name", name="Ada")
    computer = visit().open(f"{server.url}#/sign-in/{server.owner_link()}")
    computer.press(computer.page.get_by_role("link", name="Sign in on your phone"))
    phone = signed_in(server, link_in_dialog(computer, server)[-48:])
    expect(computer.dialogs).to_have_count(0)
    assert (phone.profile["is_owner"], phone.profile["name"]) == (True, "Ada")


def test_a_second_device_knows_its_seat_keeps_its_player_and_can_be_signed_out(server, visit):
    zoe, guest = Device(server, "Zoe"), Device(server)
    seat, own_table = zoe.table(name="Zoe"), guest.table("krass-kariert", start=None)
    phone = visit("phone", "touch").sit(seat)
    hand = phone.hand()
    phone.press("Menu")
    phone.press("Add a device")
    link = link_in_dialog(phone, server)
    inspect(phone, "sign-in-link")

    laptop = visit().be(guest).open(link[:-1])
    laptop.sees("This link has been used")
    laptop.open(f"{link}.").sees("Play as Zoe here?")
    assert laptop.page.url == f"{server.url}#/sign-in"
    laptop.page.reload()
    laptop.sees("Guest stays in this browser")
    inspect(laptop, "arrival")
    laptop.press("Yes, that is me")
    expect(region(laptop, "Also in this browser")).to_contain_text("Guest")
    assert laptop.page.evaluate("history.state.code") is None
    phone.sees("A new device has signed in as you: Chrome, Linux")
    phone.press("OK")
    inspect(laptop, "player")
    assert laptop.sit(seat.spectator()).hand() == hand

    laptop.open(f"{server.url}#/player")
    for name in ("Guest", "Zoe"):
        laptop.press("Switch")
        expect(laptop.page.get_by_role("heading", level=1)).to_have_text(name)
    laptop.press("Merge")
    laptop.sees("this browser and Phone")
    laptop.press("Merge")
    laptop.sees("one player now")
    assert {*zoe.matches()} == {seat.id, own_table.id}

    laptop.sit(seat.spectator()).hand()
    expect(region(phone, "Your devices").get_by_role("listitem")).to_have_count(2)
    phone.press(phone.page.locator("li", has_text="Chrome").get_by_role("button"))
    phone.press("Sign out")
    laptop.sees("This device has been signed out")
    laptop.sees("You are watching")
    laptop.allow_errors("401|404")


def test_a_link_that_does_not_expire_is_replaced_only_when_the_player_says_so(server, visit):
    player = visit("phone").open(f"{server.url}#/player")
    player.press("Add a device")
    player.press("does not expire")
    player.sees("Save this link")
    first = link_in_dialog(player, server)
    player.press("Close")
    player.open(first).sees("You are signed in here already")
    player.open(f"{server.url}#/player").press("Add a device")
    player.press("does not expire")
    player.sees("You have such a link already")
    ok(server.http.post("api/player/sign-in/target", json={"code": first[-48:]}))
    player.press("Make a new link")
    second = link_in_dialog(player, server)
    server.wind_on(86_400)
    assert signed_in(server, second[-48:]).profile["id"] == player.device(server).profile["id"]
    assert server.http.post("api/player/sign-in/target", json={"code": first[-48:]}).is_error


def test_a_player_downloads_their_data_deletes_it_and_imports_it_again(server, visit):
    ada = Device(server, "Ada")
    over = ada.table(rules={"deals": 1})
    won = int(0 not in finish(over)["losers"])
    write_pad(ada, SHEET)
    player = visit("phone").be(ada).open(f"{server.url}#/player")
    with player.page.expect_download() as download:
        player.press("Download my data")
    text = download.value.path().read_text("utf-8")
    assert json.loads(text)["matches"][0]["record"] == ok(over.get("record"))
    assert ada.key not in text
    player.press("Delete my data")
    player.press("Delete my data")
    player.sees("Your data is deleted")
    assert ada.key not in str(player.page.evaluate("Object.values(localStorage)"))
    player.open(f"{server.url}#/player").sees("will be listed here")

    def open_file(content):
        player.open_file({"name": "a.json", "mimeType": "text/plain", "buffer": content.encode()})

    def choose(content, answer):
        open_file(content)
        player.press("Import")
        player.sees(answer)
        player.press("Close")

    open_file(text[:-9])
    player.sees("The file must be whole")
    player.open(server.url)
    open_file(text)
    player.sees("Import the data of Ada?")
    player.press("Cancel")
    choose(json.dumps(json.loads(text) | {"pads": [{"id": 7}]}), "nothing has been imported")
    assert player.device(server).wins == {}
    for content in (text, "\ufeff" + text.replace("\n", "\r\n")):
        choose(content, "The file is imported")
    expect(player.page.get_by_role("row", name="Casual")).to_contain_text(f"{won} of 1")
    again = player.device(server)
    assert (again.profile["name"], len(ok(again.get("pads")))) == ("Ada", 1)
    choose(SAMPLE.with_name("export-0.1.json").read_text("utf-8"), "The file is imported")
    assert sum(played for _, played in again.wins.values()) > 1
    player.allow_errors("400|401|422")
