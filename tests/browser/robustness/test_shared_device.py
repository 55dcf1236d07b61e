"""A device that several people share shows a hand only to the one who asks for it."""

from playwright.sync_api import expect

from tests.support.positions import kariert, last_deal, schlag
from tests.support.server import ok

WATCH_FOR_HANDS = """window.cardsDrawn = 0;
new MutationObserver(records => {
    for (const {addedNodes} of records) for (const node of addedNodes)
        cardsDrawn += node.matches?.(".hand *") || node.querySelector?.(".hand .card") ? 1 : 0;
}).observe(document, {subtree: true, childList: true});"""


def test_no_hand_is_drawn_unasked_after_a_reload_in_the_rematch_or_after_a_review(server, visit):
    seats = server.prepared(last_deal(moves_left=1))
    family = visit("tablet", "touch", before=WATCH_FOR_HANDS).sit(*seats)
    family.sees("Hand the device to")
    seats[seats[0].state["turn"]].play()
    family.press("Final score")
    family.press("Rematch")
    family.sees("Hand the device to")
    rematch = family.page.url
    family.open(f"{server.url}#/review/{seats[0].id}").sees("Review: Kalter Schlag")
    family.open(rematch).sees("Hand the device to")
    assert family.page.evaluate("cardsDrawn") == 0
    family.press("show my cards")
    family.hand()
    assert family.page.evaluate("cardsDrawn") > 0


def test_a_hand_can_be_covered_again_and_is_covered_for_each_new_turn(server, visit):
    ada, ben, *_ = seats = server.prepared(schlag())
    ok(ada.post("settings", hints=True))
    family = visit("phone", "touch").sit(ada, ben)
    family.press("I am Ada")
    family.press("Cover my cards")
    expect(family.cards).to_have_count(0)
    family.press("I am Ada")
    family.press("Memory aid")
    ada.play("JC")
    family.sees("Hand the device to Ben")
    expect(family.dialogs).to_have_count(0)
    for seat in seats[1:]:
        seat.play()
    family.sees("Hand the device to Ada")
    expect(family.cards).to_have_count(0)
    assert ben.state["turn"] == 0


def test_a_bot_can_stand_in_for_one_of_the_devices_own_players(server, visit):
    family = visit("phone", "touch")
    family.page.clock.install()
    family.sit(*server.prepared(kariert())).sees("Hand the device to Ada")
    server.wind_on(60)
    family.page.clock.fast_forward(61_000)
    family.press("Let a bot play for Ada")
    family.sees("Hand the device to Ben")
    family.press("A bot is playing for Ada")
    family.does_not_see("A bot is playing")


def test_the_last_hand_stays_covered_when_the_devices_other_player_has_gone(server, visit):
    ada, ben, cem, _ = server.prepared(schlag())
    family = visit("phone", "touch", before=WATCH_FOR_HANDS).sit(ben, cem)
    family.press("Menu")
    family.press("Players and invitation")
    own_seats = family.dialogs.get_by_text("this device")
    expect(own_seats).to_have_count(2)
    ok(ada.post("removals", person=cem.state["person"]))
    family.sees("a seat at this table")
    family.page.keyboard.press("Escape")
    assert family.page.evaluate("cardsDrawn") == 0
    family.page.reload()
    ada.play("JC")
    family.sees("Hand the device to Ben")
    assert family.page.evaluate("cardsDrawn") == 0
    family.press("I am Ben")
    expect(family.cards).to_have_count(8)
