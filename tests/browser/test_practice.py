"""A player solves a puzzle from their own mistake, and looks at their progress."""

import random

from kartentisch.coach.skill import bot_levels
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
    player.press(player.page.get_by_role("link", name="Lessons and puzzles"))
    player.sees("Play a few deals")
    seat = play_a_poor_deal(ada)
    server.drain_outbox()
    rng, level = random.Random(0), bot_levels(GAME)["casual"].cost
    earlier = [
        {"table_id": "0" * 24, "number": number, "game": GAME, "at": 1.79e9 + number * 20_000}
        | {"cost": rng.expovariate(1 / level) * (1.4 - number / 160), "themes": []}
        for number in range(130)
    ]
    ada.do("player/import", reviewed_deals=earlier)
    player.press(player.page.get_by_role("link", name="Kalter Schlag"))
    player.sees("costs you most")
    inspect(player, "progress")

    player.press(player.page.get_by_role("link", name="Practise"))
    player.sees("You once went wrong here")
    inspect(player, "puzzle")
    deal = server.services.hub.rooms[seat.id].table.match.deals[0]
    hand = ok(ada.get(f"practice/{GAME}/puzzle"))["puzzle"]["view"]["hand"]
    verdicts = review_of(seat)["decisions"]
    (verdict,) = [each for each in verdicts if (each["number"] - 1) // 4 == 8 - len(hand)]
    view = deal.up_to(verdict["number"] - 1).playback().view(seat.seat)
    moves = {str(move): move for move in view.legal_moves}
    make(player, view, moves[verdict["move"]])
    player.sees("comes back in a few minutes")
    expect(player.dialogs).to_contain_text("Better")
    inspect(player, "puzzle-wrong")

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
    player.sees("Right! This puzzle comes back tomorrow.")
    player.page.reload()
    expect(player.main).to_have_text("Choose a card")
    player.page.go_back()
    player.sees("Your progress")
