"""A deal, the site and the score pad work in WebKit and in Firefox too."""

import json
from pathlib import Path

import pytest

from tests.browser.test_screens import FOLDER, LAYOUT_FAULTS
from tests.support.browser import NEXT_TARGET, TAP_CLOCK
from tests.support.player import Device
from tests.support.positions import kariert, schlag
from tests.support.site import FileServer
from tests.support.webdriver import Firefox, WebKit

# This script waits for the element at an XPath, scrolls to it, and gives its centre.
CENTRE = """async path => {
    let found;
    while (!(found = document.evaluate(path, document).iterateNext()))
        await new Promise(requestAnimationFrame);
    for (const each of document.getAnimations()) each.finish();
    found.scrollIntoView({block: "center"});
    const {x, y, width, height} = found.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


@pytest.fixture(scope="module", params=[WebKit, Firefox])
def window(request):
    with request.param() as browser:
        browser.launch()
        yield browser


def find(window, path):
    return window.run(f"() => ({CENTRE})({json.dumps(path)})")


def play_a_deal(window, name):
    for clicks in range(300):
        target = window.run(f"() => ({NEXT_TARGET})(true)")
        if FOLDER and (clicks == 3 or not target):
            file = f"{type(window).__name__}-{name}-{'table' if target else 'result'}.png"
            Path(FOLDER, file.lower()).write_bytes(window.screenshot())
        if not target:
            break
        assert window.run(LAYOUT_FAULTS) == []
        window.click(*target)


def test_a_deal(window, server):
    position = schlag if isinstance(window, Firefox) else kariert
    (ada,) = server.prepared(position(), people=1)
    window.open(f"{server.url}build.txt")
    window.run("""() => { localStorage["kartentisch/pace"] = '"instant"'; }""")
    (device := Device(server)).claim(ada)
    stored = json.dumps(json.dumps({"key": device.key, "player": "", "name": ""}))
    window.run(f"() => {{ localStorage['kartentisch/device'] = {stored}; }}")
    window.open(f"{server.url}#/t/{ada.id}")
    window.run(f"() => {{ {TAP_CLOCK} }}")
    play_a_deal(window, position.__name__)
    assert ada.state["view"]["deal"] == 2
    window.open("about:blank")


def test_a_deal_against_expert_on_the_site_with_no_server(window, site_folder):
    files = FileServer(site_folder)
    game = "kalter-schlag" if isinstance(window, WebKit) else "krass-kariert"
    terms = json.dumps({"seats": 4, "rules": {"deals": 1}, "bots": "expert"})
    stored = {"kartentisch/app/pace": '"instant"', f"kartentisch/app/terms/{game}": terms}
    window.open(f"{files.url}build.txt")
    window.run(f"() => {{ Object.assign(localStorage, {json.dumps(stored)}); }}")
    window.open(files.url)
    find(window, "//p[contains(., 'works with no network')]")
    files.stop()
    window.open("about:blank")
    window.open(files.url)
    window.run(f"() => {{ {TAP_CLOCK} }}")
    window.click(*find(window, f"//section[.//a[contains(@href, 'learn/{game}')]]//button"))
    play_a_deal(window, "site")
    assert find(window, "//dialog//*[contains(., 'Final score')]")
    window.open("about:blank")


def test_the_score_pad_opens_without_the_server(window, server):
    pad = f"{server.url}#/pad/kalter-schlag"
    window.open(pad)
    find(window, "//p[contains(., 'also opens without a network')]")
    server.stop()
    window.open("about:blank")
    window.open(pad)
    window.run(f"() => {{ {TAP_CLOCK} }}")
    buttons = [f"//button[.='{words}']" for words in ("Begin", "Enter deal 1", 4, 5, "Save")]
    for path in (*buttons[:2], "//label[.='Player 2']/input", *buttons[2:]):
        window.click(*find(window, path))
    assert find(window, "//li[.//bdi='Player 2']/b[.='50']")
    window.open("about:blank")
