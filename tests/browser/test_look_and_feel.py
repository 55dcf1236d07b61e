"""The table looks, moves and sounds like a card table, and saves needless taps."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import SIZES
from tests.support.positions import kariert, last_deal, schlag
from tests.support.server import ok

# This records the name of each animation that starts, and counts the sounds' sources.
RECORDER = """window.animations = [];
window.sources = 0;
addEventListener("animationstart", event => animations.push(event.animationName), true);
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...times) {
    sources++;
    start.apply(this, times);
}"""
ANIMATED_PROPERTIES = """() => [...document.styleSheets[0].cssRules]
    .filter(rule => rule instanceof CSSKeyframesRule)
    .flatMap(rule => [...rule.cssRules].flatMap(frame => [...frame.style]))"""


def at_the_last_card(server):
    match = last_deal(moves_left=1)
    return server.prepared(match, people=1, seat=match.turn)[0]


def test_on_a_phone_a_played_card_is_as_large_as_one_in_the_hand(server, visit):
    player = visit("phone")
    width = "card => parseFloat(getComputedStyle(card).width)"
    for match in [schlag("7D"), *(kariert("5", moves="5@1", seats=n) for n in (3, 4, 5))]:
        player.sit(server.prepared(match)[1]).main.wait_for()
        expect(player.page.locator(".plate")).to_have_count(len(match.players))
        # Only a table with preset cards has this line.
        player.page.locator(".banners").evaluate("banners => banners.style.display = 'none'")
        for size in ("phone", "tall-phone", "sideways"):
            player.page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
            played, held = (player.page.locator(f"{at} .card").first for at in (".spot", ".hand"))
            assert played.evaluate(width) >= held.evaluate(width), (len(match.players), size)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_move_and_a_call_is_shouted_unless_motion_is_reduced(server, visit, motion):
    ada, *others = server.prepared(schlag())
    player = visit(stored={"pace": "fast"}, before=RECORDER, reduced_motion=motion).sit(ada)
    player.press("Kontra")
    player.confirm("jack of clubs")
    for seat in others:
        seat.play()
    player.sees("You took the trick")
    if motion == "reduce":
        assert player.page.evaluate("animations") == []
        expect(player.page.locator(".shout")).to_have_css("opacity", "0")
    else:
        expect(player.page.locator(".spot .play:visible")).to_have_count(0)
        assert {"deal", "lay", "shout", "gather"} <= set(player.page.evaluate("animations"))
    cheap = {"transform", "translate", "rotate", "opacity", "visibility"}
    assert set(player.page.evaluate(ANIMATED_PROPERTIES)) == cheap


def test_selecting_a_card_does_not_restyle_the_table(server, visit, browser):
    player = visit("phone", "touch").sit(server.prepared(schlag("7D"))[1])
    player.select(1)
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.select(2)
    expect(player.cards.nth(1)).to_have_attribute("aria-pressed", "true")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events]
    assert 0 < max(restyled) < player.page.locator("main *").count() / 4


def test_one_tap_mutes_the_sounds(server, visit):
    ada, ben, *_ = server.prepared(schlag())
    player = visit(stored={"sound": True}, before=RECORDER).sit(ada)
    player.confirm("jack of clubs")
    player.page.wait_for_function("() => sources > 0")
    player.press("Turn sound off")
    heard = player.page.evaluate("sources")
    ben.play("JS!")
    player.sees("Ben played jack of spades")
    player.press("Turn sound on")
    assert player.page.evaluate("sources") == heard


def test_the_last_card_plays_itself_but_not_after_it_is_taken_back(server, visit):
    person = at_the_last_card(server)
    player = visit(stored={"autoplay": "last"}).sit(person)
    player.sees("A crushing blow!")
    player.press(player.page.locator("summary"))
    expect(player.page.locator(".open-hands .card")).to_have_count(32)
    for button in ("Final score", "Close", "Undo"):
        player.press(button)
    expect(player.main).to_have_text("Choose a card")
    assert not person.state["is_over"]


def test_a_forced_card_plays_itself_only_if_that_is_chosen(server, visit):
    ben = server.prepared(schlag("7D 8D 9D KD 7H JH TH 9H JC"))[1]
    assert ben.state["legal_moves"] == ["JS"]
    player = visit(stored={"autoplay": "last"}).sit(ben)
    expect(player.main).to_have_text("Choose a card")
    player.press("Menu")
    player.press(player.page.get_by_label("Any forced card"))
    player.sees("You played jack of spades")


def test_german_suits_rename_the_cards(server, visit):
    player = visit().sit(server.prepared(schlag("7D"))[1])
    player.press("Menu")
    player.press(player.page.get_by_label("German suits"))
    player.press("Close")
    player.sees("Follow bells. Highest: 7 of bells")
    assert {"Unter of leaves", "Ober of bells", "king of acorns", "ace of hearts"} < {
        *player.hand()
    }
    player.press("Rules")
    player.sees("only leaves count, as leaves were led")


def test_a_table_hides_the_card_points_from_everybody(server, visit):
    ada, ben, *_ = server.prepared(schlag("7D 8D 9D KD"))
    host, guest = visit().sit(ada), visit().sit(ben)
    guest.sees("4 points")
    host.press("Menu")
    host.press(host.page.get_by_label("Hide card points"))
    guest.does_not_see("4 points")
    guest.press("Last trick")
    expect(guest.dialogs).to_contain_text("Dora took the trick.")
    assert ok(ada.post("settings", hints=True))["hide_points"]
