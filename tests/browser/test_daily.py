"""A player plays the daily deal on two days."""

import re

import pytest
from playwright.sync_api import expect

from kartentisch.server.daily import cards
from kartentisch.server.daily.cards import end_of
from kartentisch.server.daily.queries import DayRow
from tests.browser.test_screens import PUBLIC, inspect
from tests.support.browser import NEXT_STEP
from tests.support.player import Device, next_morning


@pytest.fixture
def server(serve):
    next_morning(started := serve(public_url=PUBLIC))
    return started


def daily_link(player, game="Kalter Schlag"):
    return player.page.get_by_role("link", name=f"Today's deal: {game}")


def play_daily_deal(player, button):
    player.press(button)
    hand = player.hand()
    player.sees("no hints, no undo")
    while not player.page.locator(NEXT_STEP).first.evaluate("each => each.matches('dialog')"):
        expect(player.page.get_by_role("button", name=re.compile("Hint|Undo"))).to_have_count(0)
        player.move()
    player.press("Continue")
    return hand


def test_the_daily_deal_on_two_days(server, visit, monkeypatch):
    monkeypatch.setattr(cards, "DEALS", 2)
    keys = iter(["first", "second"])
    monkeypatch.setattr(cards, "new_day", lambda day: DayRow(str(day), next(keys), end_of(day)))
    ben = Device(server, "<b>Ben")
    player = visit("phone").be(Device(server, "Ada")).open(server.url)
    page = player.page
    player.press(daily_link(player))
    player.sees("You have one attempt")
    first_hand = play_daily_deal(player, "Play deal 1 of 2")
    player.press("Play deal 2 of 2")
    player.hand()
    expect(page.locator(".table-facts span").first).to_have_text("Deal 2")
    expect(page.locator(".log p").first).to_have_text("Deal 2.")
    page.go_back()
    player.sees("Go on with deal 2")
    inspect(player, "daily")
    ada = player.device(server)
    ada.play_deals(1)
    player.sees("The bots are still playing")
    server.drain_outbox()
    server.play_levels()
    player.does_not_see("The bots are still playing")
    ben.play_deals(2)
    player.sees("<b>Ben")
    deals, ranking = map(ada.daily()["attempt"].get, ("deals", "ranking"))
    (rank,) = [place["rank"] for place in ranking["places"] if place["is_you"]]
    expect(page.locator(".daily-ranking tbody th", has_text="Bot, ")).to_have_count(5)
    inspect(player, "daily-result")
    figures = [str(sum(deal["penalty"] for deal in deals)), f"{rank} of 7"]
    expect(page.locator(".daily-figures dd")).to_have_text(figures)
    lines = page.get_by_role("textbox").input_value().splitlines()
    assert re.fullmatch(f"[🟥🟩]{{2}} Place {rank} of 7", lines[1])
    assert lines[-1] == f"{PUBLIC}#/daily/kalter-schlag"

    with page.expect_request("**/reviews/stream") as asked:
        player.press(page.get_by_role("link", name="Review").first)
    request = asked.value
    stored = server.http.post(request.url, content=request.post_data, headers=request.headers)
    verdicts = stored.json()["review"]["decisions"]
    assert deals[0]["cost"] == pytest.approx(sum(v["regret"] / v["stake"] for v in verdicts))
    player.sees("once nobody can play them any more")
    for refused in ("Play the same cards again", "Try again", "Share this deal"):
        player.does_not_see(refused)
    player.open(f"{server.url}#/review/{deals[1]['table_id']}")
    expect(page.get_by_role("combobox", name="Deal")).to_contain_text("Deal 2:")

    next_morning(server)
    expect(daily_link(player.open(server.url))).to_contain_text("One attempt")
    player.does_not_see("Continue playing")
    player.press(daily_link(player))
    player.sees("Last time")
    player.press("Play deal 1 of 2")
    assert player.hand() != first_hand
    page.go_back()
    ada.play_deals(2)
    player.sees("1 of 1")


def test_the_daily_deal_asks_for_a_name_and_follows_the_clock_past_midnight(server, visit):
    next_morning(server)
    player = visit("phone").open(f"{server.url}#/daily/kalter-schlag")
    page = player.page
    player.sees(re.compile(r"New cards at \d+:\d\d"))
    player.press("Play deal 1 of 3")
    player.say_name("Zoë")
    player.hand()
    zoe = player.device(server)
    zoe.play_deals(game="krass-kariert")
    assert zoe.profile["name"] == "Zoë"

    player.open(server.url)
    card = daily_link(player, "Krass Kariert")
    expect(card).to_contain_text("Played")
    server.wind_on(zoe.daily()["seconds_left"] + 60)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(card).not_to_contain_text("Played")
    player.press(daily_link(player))
    player.sees("Go on with deal 1")
    player.sees(re.compile("You have until .* to finish"))
    inspect(player, "daily-overtime")

    server.wind_on(cards.GRACE_SECONDS)
    page.reload()
    player.press(page.get_by_role("link", name="not finished"))
    assert player.hand()
