"""The site behaves as an app: it installs, plays offline, updates, and loses nothing."""

import json
import re
import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from kartentisch.server.daily import cards
from kartentisch.site.build.folder import with_manifest
from tests.browser.test_learning import ask_for_a_hint
from tests.browser.test_screens import inspect
from tests.server.storage.test_samples import SAMPLES
from tests.support.browser import COMPILING, NEXT_STEP
from tests.support.player import Device, finish
from tests.support.positions import GAMES, schlag
from tests.support.server import ok
from tests.support.site import NOTE_WORKER, manifest_of

EXPERT = {"seats": 4, "rules": {"deals": 1}, "bots": "expert"}
ONE_DEAL_OF_EXPERT = {f"terms/{game}": EXPERT for game in GAMES}
STORED = "works with no network"
# This is how a release has stored its database. It must never change.
STORE_DATABASE = """bytes => new Promise(done => {
    const opening = indexedDB.open("kartentisch/app/", 1);
    opening.onupgradeneeded = () => {
        const blocks = opening.result.createObjectStore("blocks");
        for (let at = 0; at < bytes.length; at += 4096)
            blocks.put(new Uint8Array(bytes.slice(at, at + 4096)), at / 4096);
        opening.result.createObjectStore("version").put(7, 0);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
# The first two writes succeed, so that a transaction fails when it is half done.
FILL_THE_DISK = """() => {
    const {put} = IDBObjectStore.prototype;
    let room = 2;
    IDBObjectStore.prototype.put = function (...given) {
        if (room-- > 0) return put.apply(this, given);
        throw new DOMException("full", "QuotaExceededError");
    };
}"""


def start_match(player, game):
    card = player.page.locator(f".game:has(a[href='#/learn/{game}'])")
    player.press(card.get_by_role("button", name="Play against bots"))
    player.main.wait_for(timeout=COMPILING)


def is_forced(player):
    """Wait for the player's turn, and say whether it leaves no choice. Then there is no hint."""
    player.page.locator(NEXT_STEP).wait_for()
    return player.page.locator(".hand button:not(.dimmed), button.reserve").count() < 2


def test_both_games_against_expert_with_the_server_stopped(site, visit):
    player, asked = visit("phone", "touch", ONE_DEAL_OF_EXPERT), []
    player.context.on("request", lambda request: asked.append(request.url))
    player.open(site.url).sees(STORED)
    start_match(player, GAMES[0])
    player.move()
    player.main.wait_for()
    hand = player.hand()
    site.files.stop()
    player.page.close()
    player.page = player.new_tab()
    player.open(site.url).sees("Opening your matches")
    player.press(player.page.locator(".matches a[href^='#/t/']"))
    assert player.hand() == hand
    for game in GAMES:
        if game != GAMES[0]:
            start_match(player.open(f"{site.url}#/"), game)
        while is_forced(player):
            player.move()
        ask_for_a_hint(player)
        player.confirm()
        player.play_to_the_end()
        player.press(player.page.get_by_role("link", name="Review"))
        player.page.locator(".markers [aria-label]").first.wait_for(timeout=COMPILING)
        player.open(f"{site.url}#/practice/{game}").main.wait_for()
        make_any_move(player)
        player.button("Next puzzle").wait_for(timeout=COMPILING)
    assert [url for url in asked if not url.startswith((site.url, "blob:"))] == []
    assert len(site.files.requests) < 2 * len(manifest_of(site.files.folder)["files"])


def make_any_move(player):
    player.confirm = lambda target=None: player.press(target or player.main)
    player.move()
    del player.confirm


def test_a_download_goes_on_after_a_break_and_the_pad_does_not_wait(site, visit):
    site.files.breaks_off = lambda path: path.startswith("server-")
    asks_to_persist = "navigator.storage.persist = async () => window.askedToPersist = true"
    player = visit("phone", before=f"{NOTE_WORKER};{asks_to_persist}").open(site.url)
    player.sees("goes on as soon as there is a network")
    assert 0.5 < player.page.locator(".banner progress").evaluate("bar => bar.value") < 1
    inspect(player, "site-download")
    player.press("Play against bots")
    expect(player.page.locator(".activity")).to_contain_text("there is a network")
    player.press("Rules")
    player.press("Close")
    player.press(player.page.locator("a[href='#/pad/kalter-schlag']"))
    for button in ("Begin", "Enter deal 1", player.page.get_by_label("Player 2"), "4", "5", "Save"):
        player.press(button)
    player.sees("Saved on this device")
    site.files.breaks_off = lambda path: False
    assert player.device(site).profile
    player.does_not_see("One moment")
    assert "#/pad/" in player.page.url
    assert player.page.evaluate("askedToPersist")
    with player.open(f"{site.url}#/player").page.expect_download() as download:
        player.press("Download my data")
    assert len(json.loads(download.value.path().read_bytes())["pads"]) == 1
    player.open(f"{site.url}#/").sees(STORED)
    assert site.files.firsts[-1] > 0, "the last request asked for the rest of a file"
    assert sum(path.endswith(".wasm") for path in site.files.requests) == 1
    player.press("Menu")
    player.sees("Open a file")
    player.does_not_see("Start a group")
    player.press("Close")
    inspect(player, "site-home")
    player.press("Add to the home screen")
    player.sees("iPhone and iPad")
    inspect(player, "site-add")
    player.allow_errors("ERR_CONTENT_LENGTH_MISMATCH")


def test_a_tab_that_has_missed_a_move_overwrites_nothing(site, visit):
    player = visit()
    (ada,) = site.prepared(schlag(), people=1)
    first, hand = player.sit(ada).page, player.hand()
    player.page = second = player.new_tab()
    second.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    player.sit(ada).move()
    player.main.wait_for()
    after_the_move = player.hand()

    player.page = first
    player.press(player.cards.last)
    player.sees("could not be stored")
    expect(player.cards).to_have_count(len(hand) - 1)
    assert player.hand() == after_the_move
    player.page = second
    player.sees("open in another tab")
    inspect(player, "site-other-tab")
    player.press("Play here")
    assert player.hand() == after_the_move


def test_on_a_full_device_no_move_is_shown_and_the_data_can_be_downloaded(site, visit):
    player = visit("phone")
    (ada,) = site.prepared(schlag(), people=1)
    hand, version = player.sit(ada).hand(), ada.state["version"]
    for _ in range(2):
        next(each for each in player.page.workers if "tables" in each.url).evaluate(FILL_THE_DISK)
        with player.page.expect_worker(lambda worker: "tables" in worker.url):
            player.select(1)
        player.sees("could not be stored")
        assert (ada.state["version"], player.hand()) == (version, hand)
    player.open(f"{site.url}#/player").sees("Is the device full?")
    inspect(player, "site-full")
    with player.page.expect_download() as download:
        player.press("Download my data")
    assert "matches" in json.loads(download.value.path().read_bytes())
    player.press("Retry")
    player.sit(ada).move()
    player.allow_errors("readonly database")


@pytest.fixture
def next_version(site_folder, tmp_path):
    """A copy of the site in which two files have changed."""
    folder, manifest = shutil.copytree(site_folder, tmp_path / "next"), manifest_of(site_folder)
    files = {each["name"]: (folder / each["name"]).read_bytes() for each in manifest["files"]}
    files["style.css"] += b":root { --next: yes }"
    files["licences.txt"] += b"\n"
    page = (folder / "index.html").read_bytes()
    files["index.html"] = re.sub(rb'(name="site" content=")[^"]*', rb"\1{manifest}", page)
    files["service-worker.js"] = (folder / "service-worker.js").read_bytes().partition(b"\n")[2]
    for name, content in with_manifest(files, manifest).items():
        (folder / name).write_bytes(content)
    return folder


def test_an_older_database_opens_and_an_update_comes_whole_after_the_deal(
    site, visit, next_version
):
    sample = next(path for path in SAMPLES if path.stem == "0006")
    then = json.loads(sample.with_suffix(".json").read_text("utf-8"))["device"]
    player = visit().open(f"{site.url}build.txt")
    player.page.evaluate(STORE_DATABASE, list(sample.read_bytes()))
    ada, page = Device(site, key=then["key"]), player.open(site.url).page
    assert ada.profile["name"] == "Ada"
    player.be(ada).press(page.locator(".matches a[href^='#/t/']").first)
    hand, table = player.hand(), page.url

    def look_for_an_update():
        return page.evaluate("""async () => {
            const {installing} = await (await navigator.serviceWorker.ready).update();
            await new Promise(done => installing.onstatechange = done);
            return installing.state;
        }""")

    is_next = "() => getComputedStyle(document.body).getPropertyValue('--next') === 'yes'"
    site.files.folder, site.files.refuses = next_version, lambda path: path == "licences.txt"
    site.files.requests.clear()
    assert look_for_an_update() == "redundant"
    site.files.refuses = lambda path: False
    assert look_for_an_update() == "installed"
    assert set(site.files.requests) == {"", "service-worker.js", "style.css", "licences.txt"}
    page.reload()
    assert (player.hand(), page.evaluate(is_next)) == (hand, False)
    player.open(f"{site.url}#/")
    page.wait_for_function(is_next)
    assert player.open(table).hand() == hand
    kept = page.evaluate(
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    )
    assert kept == len(manifest_of(next_version)["files"]) + 1


def test_a_players_data_goes_from_a_server_to_the_site_and_back(site, server, visit):
    def download():
        with player.page.expect_download() as started:
            player.press("Download my data")
        return started.value.path()

    def bring_to(url, file):
        player.open(url).open_file(file)
        player.press("Import")
        player.sees("The file is imported")
        player.press("Close")

    finish((ada := Device(server, "Ada")).table(rules={"deals": 1}))
    player = visit("phone").be(ada).open(f"{server.url}#/player")
    from_the_server = download()
    player = visit("phone")
    bring_to(site.url, from_the_server)
    player.does_not_see("Add a device")
    inspect(player, "site-player")
    here = player.device(site)
    here.table("krass-kariert", rules={"deals": 1})
    player.open(f"{site.url}#/t/{here.matches()[0]}").play_to_the_end()
    player.open(f"{site.url}#/player")
    from_the_site = download()
    player = visit("phone").be(ada)
    bring_to(server.url, from_the_site)
    played = {each["game"]: each["played"] for each in ok(ada.get("player/wins"))}
    assert played == dict.fromkeys(GAMES, 1)


def test_the_daily_cards_follow_from_the_date_and_the_levels_are_the_rivals(site, visit):
    player = visit("phone", timezone_id="Pacific/Kiritimati")
    player.open(f"{site.url}#/daily/kalter-schlag").press("Play deal 1 of 3")
    player.hand()
    here = player.device(site)
    today = here.daily()["day"]
    assert today == player.page.evaluate("new Date().toLocaleDateString('sv')")
    record = cards.record_of(cards.public_day(date.fromisoformat(today)), "kalter-schlag", 1)
    table = ok(here.get(f"tables/{player.page.url.rpartition('/')[2]}"))
    assert sorted(table["view"]["hand"]) == sorted(record["deals"][0]["hands"][0].split())
    for number in (2, 3, None):
        while not player.page.locator(NEXT_STEP).first.evaluate("each => each.matches('dialog')"):
            player.move()
        player.press("Continue")
        if number:
            player.press(f"Play deal {number} of 3")
    player.sees("Tell your friends")
    expect(player.page.locator(".daily-ranking tbody tr")).to_have_count(6, timeout=COMPILING)
    inspect(player, "site-daily")
