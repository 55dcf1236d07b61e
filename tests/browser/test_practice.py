"""A player takes the lesson and the puzzle that their mistake calls for, and sees their rating."""

import random
import re

from playwright.sync_api import expect

from tests.browser.test_learning import make
from tests.browser.test_screens import inspect
from tests.support.player import Device, next_morning
from tests.support.practice import GAME, play_a_poor_deal, review_of
from tests.support.server import ok


def test_a_puzzle_from_an_own_mistake_is_failed_and_then_solved(server, visit):
    next_morning(server)
    ada = Device(server, "Ada")
    player = visit("phone", "touch").be(ada).open(server.url)
    player.press(player.page.get_by_role("link", name="Principles of good play"))
    player.sees("Next: ")
    seat = play_a_poor_deal(ada)
    server.drain_outbox()
    rng = random.Random(0)
    earlier = [
        {"table_id": "0" * 24, "number": number, "game": GAME, "at": 1.79e9 + number * 20_000}
        | {"cost": rng.expovariate(1 / (21 - number / 8)), "themes": []}
        for number in range(130)
    ]
    ada.do("player/import", reviewed_deals=earlier)
    player.press(player.page.get_by_role("link", name="Kalter Schlag"))
    player.sees("These mistakes cost you the most")
    inspect(player, "course")
    player.press(player.page.get_by_role("link", name="Next: "))
    player.sees("Not like this")
    inspect(player, "principle")

    player.press(player.page.get_by_role("link", name="Solve its puzzles"))
    player.sees("You once went wrong here")
    inspect(player, "puzzle")
    deal = server.services.hub.rooms[seat.id].table.match.deals[0]
    theme = player.page.url.split("/")[-1]
    hand = ok(ada.get(f"practice/{GAME}/puzzle?theme={theme}"))["puzzle"]["view"]["hand"]
    verdicts = review_of(seat)["decisions"]
    (verdict,) = [each for each in verdicts if (each["number"] - 1) // 4 == 8 - len(hand)]
    view = deal.up_to(verdict["number"] - 1).playback().view(seat.seat)
    moves = {str(move): move for move in view.legal_moves}
    make(player, view, moves[verdict["move"]])
    player.sees("comes back in a few minutes")
    player.sees(re.compile("There is a better move. Play the"))
    inspect(player, "puzzle-wrong")
    player.press("Why?")
    expect(player.dialogs).to_contain_text("The usual exception")
    player.press("Close")

    server.wind_on(600)
    player.press("Next puzzle")
    expect(player.main).to_have_text("Choose a card")
    player.page.context.set_offline(True)
    player.page.clock.install()
    make(player, view, moves[verdict["best"]])
    while not player.page.get_by_text("cannot be reached").count():
        player.page.clock.run_for(1000)
    player.page.context.set_offline(False)
    player.allow_errors("ERR_INTERNET_DISCONNECTED")
    player.press(player.main)
    player.sees(re.compile("Right! .+ This puzzle comes back tomorrow."))
    player.page.reload()
    expect(player.main).to_have_text("Choose a card")
    player.page.go_back()
    player.sees("Not like this")

    player.open(server.url).press(player.page.get_by_role("link", name="You are ready for"))
    player.sees(re.compile(r"Likely between \d+ and \d+, from 100 deals"))
    inspect(player, "rating")
    player.press("Play against “Strong”")
    player.hand()
    player.open(server.url).sees("Principles of good play")
    player.does_not_see("You are ready for")
