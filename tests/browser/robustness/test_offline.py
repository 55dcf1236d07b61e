"""The score pad opens without a network, and an upgrade of the server still reaches it."""

import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.robustness.test_browser_features import BLOCK_STORAGE
from tests.browser.test_pad import PAD, say, totals
from tests.browser.test_screens import inspect
from tests.support.proxy import proxy

UNREACHABLE = "ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket"
COUNT_LOADS = "if (location.host) sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1"
ONLY_NEWER_IS_STORED = """async () => {
    for (let names = []; !(names.length == 1 && names[0].endsWith(" newer")); ) {
        await new Promise(requestAnimationFrame);
        names = await caches.keys();
    }
}"""


def install(visit, url, **options):
    player = visit("phone", stored={"pad/kalter-schlag": PAD}, service_workers="allow", **options)
    player.open(f"{url}#/pad/kalter-schlag").sees("The pad also opens without a network")
    return player


def upgrade(server, folder):
    """Start the server again with another build, whose script says that it has run."""
    server.stop()
    newer = shutil.copytree(server.settings.static_folder, folder / "static")
    build = (newer / "build.txt").read_text()
    for name in ("build.txt", "index.html", "service-worker.js"):
        (newer / name).write_text((newer / name).read_text().replace(build, "newer"))
    with (newer / "app.js").open("a") as script:
        script.write("document.body.dataset.script = 'newer';")
    server.settings = replace(server.settings, static_folder=newer)
    server.start()


def test_under_a_sub_path_the_first_page_opens_without_the_server_and_leads_to_rules_and_pad(
    serve, visit
):
    server = serve(public_url="https://club.example.org/cards/")
    with proxy(server.port, "/cards", strips=True) as port:
        url = f"http://127.0.0.1:{port}/cards/"
        player = install(visit, url)
        player.page.close()
    server.stop()
    player.page, failed = player.new_tab(), []
    player.page.on("requestfailed", lambda request: failed.append(request.url))
    player.open(url).sees("The server cannot be reached")
    inspect(player, "offline")
    player.press("Rules")
    player.sees("Special cards")
    player.press("Close")
    player.press(player.page.get_by_role("link", name="Score pad").last)
    say(player, 2, "Ben", 52, "Kontra")
    player.page.reload()
    expect(totals(player)).to_have_text(["40", "100", "0", "0"])
    assert all(each.startswith(f"{url}api/") for each in failed)
    player.allow_errors(UNREACHABLE)


@pytest.mark.parametrize("trouble", ["hangs", "bad gateway"])
def test_the_stored_page_opens_when_the_network_is_there_but_of_no_use(server, visit, trouble):
    player, asked = install(visit, server.url), []

    def answer(route):
        asked.append(route)
        return trouble == "hangs" or route.fulfill(status=502, body="Bad Gateway")

    player.context.route(server.url, answer)
    player.page.reload()
    player.sees("Enter deal 2")
    assert [bool(route.request.service_worker) for route in asked] == [True]
    if trouble == "hangs":
        asked[0].abort()


def test_an_upgrade_reaches_an_open_pad_once_its_entry_is_saved_and_then_the_stored_page(
    server, visit, tmp_path
):
    player = install(visit, server.url, before=COUNT_LOADS)
    page = player.page
    player.press("Enter deal 2")
    upgrade(server, tmp_path)
    page.wait_for_function("() => localStorage['kartentisch/info'].includes('newer')")
    say(player, None, "Ben", 52)
    expect(page.locator("body")).to_have_attribute("data-script", "newer")
    page.evaluate(ONLY_NEWER_IS_STORED)
    assert page.evaluate("sessionStorage.loads") == "2"
    server.stop()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-script", "newer")
    expect(totals(player)).to_have_text(["40", "50", "0", "0"])
    player.allow_errors(UNREACHABLE)


def test_an_upgrade_reaches_a_closed_page_when_it_is_next_opened(server, visit, tmp_path):
    player = install(visit, server.url, before=COUNT_LOADS)
    player.page.close()
    upgrade(server, tmp_path)
    player.page = player.new_tab()
    player.open(server.url).sees("Play against bots")
    assert player.page.evaluate("[document.body.dataset.script, sessionStorage.loads]") == [
        "newer",
        "1",
    ]


def test_over_plain_http_an_open_pad_goes_on_without_a_network_and_notices_an_upgrade(
    server, visit, tmp_path
):
    player = visit("phone", stored={"pad/kalter-schlag": PAD})
    player.open(f"http://cards.test:{server.port}/#/pad/kalter-schlag")
    player.sees("works as long as it stays open")
    player.context.set_offline(True)
    say(player, 2, "Ben", 52)
    expect(totals(player)).to_have_text(["40", "50", "0", "0"])
    player.context.set_offline(False)
    upgrade(server, tmp_path)
    expect(player.page.locator("body")).to_have_attribute("data-script", "newer")
    player.sees("Enter deal 3")
    player.allow_errors(UNREACHABLE)


def test_an_upgrade_does_not_reload_a_pad_that_is_kept_only_in_memory(server, visit, tmp_path):
    player = visit("phone", before=BLOCK_STORAGE).open(f"{server.url}#/pad/kalter-schlag")
    player.press("Begin")
    with player.page.expect_response(
        lambda answer: answer.url.endswith("/info") and answer.json()["build"] == "newer"
    ):
        upgrade(server, tmp_path)
    say(player, 1, "Player 2", 52)
    expect(totals(player)).to_have_text(["0", "50", "0", "0"])
    player.does_not_see("Stored on this device")
    player.allow_errors(f"Access is denied|{UNREACHABLE}")


def test_a_screen_loads_when_it_is_opened_and_gets_over_a_failure(server, visit):
    player, scripts = visit("phone"), []
    player.page.on("request", lambda request: scripts.append(request.url))
    player.open(server.url).sees("Play against bots")
    assert not [url for url in scripts if "Tutorial" in url or "Review" in url]
    player.page.route("**/Tutorial-*.js", lambda route: route.fulfill(status=404), times=1)
    player.press(player.page.locator("a[href='#/learn/kalter-schlag']"))
    player.sees("1/10")
    player.allow_errors("404")
