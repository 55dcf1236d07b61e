"""What an earlier client stored in a browser opens whole.

Each sample is the localStorage that a client left behind. The first is the first release's.
"""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_pad import totals
from tests.browser.test_players import keyholder
from tests.support.group import found
from tests.support.player import Device
from tests.support.positions import last_deal, schlag
from tests.support.server import play_on

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = (SAMPLES / "storage-1.json").read_text("utf-8")


def test_the_first_releases_seats_pads_results_and_settings_open(server, visit):
    (practice,) = server.prepared(last_deal(moves_left=1), people=1, seat=last_deal(1).turn)
    (finished,) = server.prepared(last_deal(), people=1)
    (waiting,) = server.table("krass-kariert", start=None)
    running, *_ = friends = server.prepared(schlag())
    play_on(friends, lambda state: state["view"]["deal"] == 2)
    # The sample's tables were on another server, so tables like them take their ids and tokens.
    text = SAMPLE
    old = [json.loads(value) for key, value in json.loads(SAMPLE).items() if "/table/" in key]
    for table, seat in zip(old, (practice, finished, waiting, running), strict=True):
        text = text.replace(table["id"], seat.id).replace(table["tokens"][0], seat.token)
    fill = f"if (location.host && !localStorage.length) Object.assign(localStorage, {text})"
    player = visit(before=fill)
    page = player.page

    player.open(server.url).sees("Wer 1000 Punkte erreicht")
    player.sees("Stufe: Stark")
    player.open(f"{server.url}#/player")
    expect(page.get_by_role("row", name="Zufall")).to_contain_text("1 von 1")
    # The server now has all of it, for the player's other devices.
    moved = keyholder(server, player)
    assert (moved.profile["name"], moved.wins) == ("Dörte", {"random": (1, 1)})
    assert moved.tokens == {
        seat.id: [seat.token] for seat in (practice, finished, waiting, running)
    }
    expect(page.locator(".matches li")).to_have_count(1)
    player.open(server.url).press("Mit Freunden")
    expect(page.locator(".matches li")).to_have_count(3)
    expect(page.get_by_role("textbox")).to_have_value("Dörte")

    player.sit(waiting.spectator()).sees("Mit 3 Bots starten")
    player.sit(running.spectator()).press("Nächste Runde")
    expect(page.locator(".hand .card.four")).to_have_count(8)
    player.press("Menü")
    for setting in ("Flott", "Aufsteigend", "Ton"):
        expect(page.get_by_label(setting, exact=True)).to_be_checked()
    player.sit(practice.spectator()).move()
    player.sees("Beim ersten Mal: 7420 Punkte")
    player.press(page.get_by_role("link", name="Zurück zur Analyse"))
    player.sees("Alle Karten offen")

    player.open(f"{server.url}#/pad/kalter-schlag").sees("Runde 3 eintragen")
    expect(page.locator(".sheet tr").last.locator("td")).to_have_text(["40", "140", "0", "0"])
    player.open(f"{server.url}#/pad/krass-kariert").sees("Player 2 beginnt")
    player.open(f"{server.url}#/learn/kalter-schlag").sees("2/10")


def test_the_second_layouts_score_pads_open(server, visit):
    sample = (SAMPLES / "storage-2.json").read_text("utf-8")
    player = visit(before=f"if (location.host) Object.assign(localStorage, {sample})")
    # The sample also holds what the server offers, so the pad needs no answer.
    player.page.route("**/api/info", lambda route: None)
    player.open(f"{server.url}#/pad/kalter-schlag").sees("Dora deals, Emil leads")
    expect(totals(player)).to_have_text(["0", "330", "0", "120", "190"])
    player.press(player.page.get_by_role("link", name="Not finished"))
    expect(totals(player)).to_have_text(["40", "140", "60", "0"])
    player.open(f"{server.url}#/pad/krass-kariert").sees("Player 3 lost the match")


def test_the_third_layouts_player_opens_and_comes_back_to_a_server_that_has_lost_it(server, visit):
    text = (SAMPLES / "storage-3.json").read_text("utf-8")
    stored = {key: json.loads(value) for key, value in json.loads(text).items()}
    (old,) = [each for key, each in stored.items() if "/table/" in key and "waiting" in str(each)]
    (waiting,) = server.table("krass-kariert", start=None)
    text = text.replace(old["id"], waiting.id).replace(old["tokens"][0], waiting.token)
    player = visit(before=f"if (location.host) Object.assign(localStorage, {text})")
    with player.page.expect_request(f"**/api/tables/{waiting.id}"):
        player.open(server.url).sees("Continue playing")
    restored = Device(server, key=stored["kartentisch/player"]["key"])
    assert (restored.profile["name"], restored.tokens) == ("Dörte", {waiting.id: [waiting.token]})
    player.allow_errors("401|404")  # This server knew neither the player nor their other table.


def test_the_fourth_layouts_unsent_pad_reaches_its_group(server, visit):
    ada, *_ = found(server, 4)
    ada.begin(real_tables=1, deals=3)
    text = (SAMPLES / "storage-4.json").read_text("utf-8")
    stored = {key: json.loads(value) for key, value in json.loads(text).items()}
    (old_group,), old_player = stored["kartentisch/groups"], stored["kartentisch/player"]
    text = text.replace(old_group["id"], ada.group_id).replace(old_player["key"], ada.player.key)
    player = visit(before=f"if (location.host) Object.assign(localStorage, {text})")
    with player.page.expect_response("**/pad"):
        player.open(server.url).sees("Sunday")
    assert [seat["penalty"] for seat in ada.page["tables"][0]["seats"]] == [0, 50, 0, 0]
