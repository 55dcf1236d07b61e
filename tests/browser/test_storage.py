"""What an earlier client stored in a browser opens whole.

Each sample is the localStorage that a client left behind. The first is the first release's.
"""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_pad import totals
from tests.server.players import test_upgrade
from tests.server.storage.test_samples import restore
from tests.support.group import Member, found
from tests.support.player import Device
from tests.support.positions import last_deal, schlag
from tests.support.server import ok, play_on

SAMPLES = Path(__file__).parent / "samples"
OLD_KEYS = "player", "name", "table", "synced", "result", "unread", "yardstick", "upload", "groups"
OLD_KEYS += "pad", "group-pad"


def sample(layout):
    """Return the sample's text, and its values by their keys."""
    text = (SAMPLES / f"storage-{layout}.json").read_text("utf-8")
    entries = json.loads(text).items()
    return text, {key.removeprefix("kartentisch/"): json.loads(value) for key, value in entries}


def filled_with(text):
    return f"if (location.host && !localStorage.length) Object.assign(localStorage, {text})"


def old_keys(player):
    keys = player.page.evaluate("Object.keys(localStorage)")
    return [key for key in keys if key.split("/")[1] in OLD_KEYS]


def test_the_first_releases_seats_pads_results_and_settings_open(server, visit):
    (practice,) = server.prepared(last_deal(moves_left=1), people=1, seat=last_deal(1).turn)
    (finished,) = server.prepared(last_deal(), people=1)
    (waiting,) = server.table("krass-kariert", start=None)
    running, *_ = friends = server.prepared(schlag())
    play_on(friends, lambda state: state["view"]["deal"] == 2)
    # The sample's tables were on another server, so tables like them take their ids and tokens.
    text, stored = sample(1)
    old = [value for key, value in stored.items() if key.startswith("table/")]
    for table, seat in zip(old, (practice, finished, waiting, running), strict=True):
        text = text.replace(table["id"], seat.id).replace(table["tokens"][0], seat.token)
    player = visit(before=filled_with(text))
    page = player.page

    player.open(server.url).sees("Wer 1000 Punkte erreicht")
    player.sees("Stufe: Stark")
    player.open(f"{server.url}#/player")
    expect(page.get_by_role("row", name="Zufall")).to_contain_text("1 von 1")
    # The server now has all of it, for the player's other devices.
    moved = player.device(server)
    assert (moved.profile["name"], moved.wins) == ("Dörte", {"random": (1, 1)})
    assert {*moved.matches()} == {practice.id, waiting.id, running.id}
    assert (old_keys(player), running.get().status_code) == ([], 401)
    expect(page.locator(".matches li:not(.link-row)")).to_have_count(1)
    player.open(server.url).press("Mit Freunden")
    expect(page.locator(".matches li:not(.link-row)")).to_have_count(3)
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
    player = visit(before=filled_with(sample(2)[0]))
    # The sample also holds what the server offers, so the pad needs no answer.
    player.page.route("**/api/info", lambda route: None)
    player.open(f"{server.url}#/pad/kalter-schlag").sees("Dora deals, Emil leads")
    expect(totals(player)).to_have_text(["0", "330", "0", "120", "190"])
    player.press(player.page.get_by_role("link", name="Not finished"))
    expect(totals(player)).to_have_text(["40", "140", "60", "0"])
    player.open(f"{server.url}#/pad/krass-kariert").sees("Player 3 lost the match")
    player.sees("Saved for all your devices")
    assert (len(ok(player.device(server).get("pads"))), old_keys(player)) == (3, [])


def test_the_third_layouts_player_waits_for_a_server_that_has_lost_them(server, visit):
    text, stored = sample(3)
    (old,) = [each for key, each in stored.items() if "table/" in key and "waiting" in str(each)]
    (waiting,) = server.table("krass-kariert", start=None)
    text = text.replace(old["id"], waiting.id).replace(old["tokens"][0], waiting.token)
    player = visit(before=filled_with(text))
    failure = {"status": 429, "json": {"code": "too-many-imports", "message": "slow down"}}
    player.page.route("**/player/seats", lambda route: route.fulfill(**failure))
    player.open(server.url).sees("That was too much at once")
    player.page.reload()
    player.page.unroute_all()
    player.sees("Continue playing")
    restored = player.device(server)
    assert (restored.profile["name"], restored.matches()) == ("Dörte", [waiting.id])
    assert (len(restored.profile["devices"]), old_keys(player)) == (1, [])
    player.allow_errors("429")


def test_a_browser_and_a_saved_link_lead_to_the_player_of_a_released_database(
    serve, database, tmp_path, visit
):
    then = restore(test_upgrade.SAMPLE, database, tmp_path)
    server, running = serve(clock=lambda: then["now"] + 60), then["running"]
    table = {"id": running["id"], "tokens": [running["token"]], "at": 0}
    old = {"player": {"key": then["key"], "name": "Ada"}, f"table/{running['id']}": table}
    entries = {f"kartentisch/{key}": json.dumps(value) for key, value in old.items()}
    upgraded = visit(before=filled_with(json.dumps(entries))).open(server.url)
    upgraded.sees("Continue playing")
    new = visit().open(f"{server.url}#/player/{then['key']}")
    new.press("Yes, that is me")
    for player in (upgraded, new):
        player.sees("Played. See your place")
        player.sees(player.device(server).profile["groups"][0]["name"])
        player.open(f"{server.url}#/t/{running['id']}")
        assert len(player.hand()) == len(running["hand"])
    upgraded.open(f"{server.url}#/player").sees("Browsers from before the upgrade")


def test_the_fifth_layouts_players_and_settings_open(server, visit):
    text, stored = sample(5)
    ada, ben = Device(server, "Ada"), Device(server, "Ben")
    text = text.replace(stored["device"]["key"], ada.key).replace(stored["other-keys"][0], ben.key)
    player = visit(before=filled_with(text)).open(f"{server.url}#/player")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Ada")
    expect(player.page.get_by_role("region", name="Also in this browser")).to_contain_text("Ben")
    player.open(server.url).sees("After 4 deals at the latest")
    player.open(f"{server.url}#/pad/kalter-schlag").sees("Enter deal 2")


def test_the_fourth_layouts_unsent_pad_reaches_its_group(serve, database, tmp_path, visit):
    then = restore(test_upgrade.SAMPLE, database, tmp_path)
    server = serve(clock=lambda: then["now"] + 60)
    organiser, *_ = found(server, 3)
    (ada := Member(Device(server, old_key=then["key"]), organiser.group_id)).do(
        "join", code=organiser.page["invitation"], name="Dora"
    )
    organiser.begin(real_tables=1, deals=3)
    text, stored = sample(4)
    text = text.replace(stored["groups"][0]["id"], ada.group_id)
    player = visit(before=filled_with(text.replace(stored["player"]["key"], then["key"])))
    with player.page.expect_response("**/api/pads/*"):
        player.open(server.url).sees("Sunday")
    assert [seat["penalty"] for seat in ada.page["tables"][0]["seats"]] == [0, 50, 0, 0]
    assert old_keys(player) == []
