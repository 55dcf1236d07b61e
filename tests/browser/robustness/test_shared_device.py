"""A device that several people share shows a hand only to the one who asks for it."""

from playwright.sync_api import expect

from tests.support.positions import kariert, last_deal, schlag
from tests.support.server import ok

WATCH_FOR_HANDS = """window.cardsDrawn = 0;
new MutationObserver(records => {
    for (const {addedNodes} of records) for (const node of addedNodes)
        cardsDrawn += node.matches?.(".hand *") || node.querySelector?.(".hand .card") ? 1 : 0;
}).observe(document, {subtree: true, childList: true});"""


def share(player, seats):
    tokens = "-".join(seat.token for seat in seats)
    return player.open(f"{seats[0].api.url}#/t/{seats[0].id}/{tokens}")


class SlowSocket:
    """One of the page's sockets, on which all that the server sends waits until it is released."""

    def __init__(self, page_side):
        self.page_side, self.held = page_side, []
        page_side.connect_to_server().on_message(self.relay)

    def relay(self, message):
        if self.held is None:
            self.page_side.send(message)
        else:
            self.held.append(message)
            # A heartbeat keeps the page from giving up on the socket, however slow the test is.
            self.page_side.send('{"type": "beat"}')

    def release(self):
        held, self.held = self.held, None
        for message in held:
            self.page_side.send(message)


def test_no_hand_is_drawn_while_the_sockets_answer_one_after_another(server, visit):
    seats = server.prepared(last_deal(moves_left=1))
    family, sockets = visit("tablet", "touch", before=WATCH_FOR_HANDS), []
    page = family.page
    page.route_web_socket("**/live", lambda page_side: sockets.append(SlowSocket(page_side)))
    page.clock.install()

    def answer_slowly(order):
        family.sees("Connecting")
        family.wait_for_routes(sockets, len(order))
        waiting, sockets[:] = sockets[-len(order) :], []
        for index in order:
            waiting[index].release()
            page.locator(".board").wait_for()
            page.clock.fast_forward(3000)
            assert page.evaluate("cardsDrawn") == 0

    turn = seats[0].state["turn"]
    share(family, seats)
    answer_slowly([turn, *(seat for seat in range(4) if seat != turn)])
    page.reload()
    answer_slowly([3, 2, 1, 0])
    seats[turn].play()
    family.press("Final score")
    family.press("Rematch")
    answer_slowly([0, 1, 2, 3])
    family.sees("Hand the device to")
    rematch = page.url
    family.open(f"{server.url}#/review/{seats[0].id}").sees("Review: Kalter Schlag")
    sockets.clear()
    family.open(rematch)
    answer_slowly([1, 0, 3, 2])
    family.press("show my cards")
    family.hand()
    assert page.evaluate("cardsDrawn") > 0


def test_a_hand_can_be_covered_again_and_is_covered_for_each_new_turn(server, visit):
    ada, ben, *_ = seats = server.prepared(schlag())
    ok(ada.post("settings", hints=True))
    family = share(visit("phone", "touch"), seats[:2])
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
    share(family, server.prepared(kariert())).sees("Hand the device to Ada")
    server.wind_on(60)
    family.page.clock.fast_forward(61_000)
    family.press("Let a bot play for Ada")
    family.sees("Hand the device to Ben")
    family.press("A bot is playing for Ada")
    family.does_not_see("A bot is playing")


def test_the_last_hand_stays_covered_when_the_devices_other_player_is_removed(server, visit):
    ada, ben, cem, _ = server.prepared(schlag())
    family = share(visit("phone", "touch", before=WATCH_FOR_HANDS), [ben, cem])
    family.press("Menu")
    family.press("Players and invitation")
    own_seats = family.dialogs.get_by_text("this device")
    expect(own_seats).to_have_count(2)
    ok(ada.post("removals", person=cem.state["person"]))
    family.sees("a seat at this table")
    family.page.keyboard.press("Escape")
    ada.play("JC")
    family.sees("Hand the device to Ben")
    assert family.page.evaluate("cardsDrawn") == 0
    family.press("I am Ben")
    ben.play()
    expect(family.cards).to_have_count(7)
