"""A control does what it seems to do, and one action leaves the rest as it was."""

import io
import json
import re

from PIL import Image, ImageChops
from playwright.sync_api import expect

from kartentisch.coach.lessons import lessons
from tests.browser.test_learning import make
from tests.browser.test_pad import PAD, QUICK, open_pad
from tests.support.positions import finished, kariert, schlag

# This gives the least distance between the first three lines, at the middle of any step.
CLOSEST_LINES = """chart => {
    const lines = [...chart.querySelectorAll("polyline")].slice(0, 3)
        .map(line => [...line.points]);
    return Math.min(...lines.flatMap((one, index) => lines.slice(0, index).flatMap(other =>
        one.slice(1).map((end, step) => {
            const apart = (end.y + one[step].y - other[step + 1].y - other[step].y) / 2;
            return Math.abs(apart) / Math.hypot(1, (end.y - one[step].y) / (end.x - one[step].x));
        }))));
}"""


def test_an_x_offers_its_numbers_in_order_and_two_ask_for_the_kind(server, visit):
    player = visit("phone", "touch").sit(server.prepared(kariert("3 X X"), people=1)[0])
    numbers = player.page.locator(".numbers button")
    player.select(1, 2)
    expect(numbers).to_have_text(["2", "3", "4"])
    expect(player.main).to_have_text("Play pair of 3s")
    player.select(1, 3)
    expect(numbers).to_have_text([str(number) for number in range(1, 13)])
    player.press("Straight")
    expect(numbers).to_have_text([f"{number}·{number + 1}" for number in range(1, 12)])
    player.press(numbers.nth(5))
    player.confirm()
    expect(player.page.locator(".log")).to_contain_text("You played straight 6–7")


def test_kontra_outlasts_a_hint_and_no_tool_takes_the_place_of_another(server, visit):
    (ada,) = server.prepared(schlag(), people=1)
    player = visit("phone", "touch").sit(ada)
    kontra, advised = player.page.locator(".toggle"), ["7S", "7S!"]

    def hint(route):
        option = {"move": advised.pop(0), "chance": 0.2, "cost": 1, "equal": []}
        route.fulfill(json={"options": [option], "reasons": [], "rival": None, "example": None})

    player.page.route("**/hint", hint)
    player.page.route("**/hint/move", lambda route: route.fulfill(json={"move": advised[0]}))
    for shown in ("false", "true"):
        player.press(kontra)  # The player wants the opposite of what the hint will say.
        player.press("Hint")
        player.button("Why?").wait_for()
        expect(kontra).to_have_attribute("aria-pressed", shown)
        player.press("Put the hint away")
        expect(player.main).to_have_text(re.compile("7 of spades.*Kontra"))
    colour = "button => getComputedStyle(button).backgroundColor"
    assert kontra.evaluate(colour) != player.main.evaluate(colour)
    bulb = player.button("Hint").bounding_box()
    player.confirm()
    player.button("Undo").wait_for()
    assert player.button("Hint").bounding_box()["x"] == bulb["x"]


def test_the_focus_shows_on_a_selected_card(server, visit):
    player = visit("phone", "keys").sit(server.prepared(kariert(), people=1)[0])
    player.select(4)

    def picture():
        return Image.open(io.BytesIO(player.page.locator(".hand").screenshot())).convert("L")

    focused = picture()
    player.page.keyboard.press("Tab")
    clearly_changed = sum(ImageChops.difference(focused, picture()).histogram()[100:])
    # That is as much as a line of three pixels down the card's side.
    assert clearly_changed > 3 * player.cards.nth(3).bounding_box()["height"]


def test_an_invalid_number_stays_to_be_corrected(server, visit):
    player = visit("phone", "touch").open(server.url)
    player.press("Set up Kalter Schlag")
    player.press(player.dialogs.get_by_role("radio", name="Other"))
    limit = player.dialogs.get_by_role("spinbutton").first
    limit.fill("99999999")
    player.press("OK")
    expect(player.dialogs).to_contain_text("Please enter a whole number")
    expect(limit).to_have_value("99999999")
    limit.fill("700")
    player.press("OK")
    expect(player.dialogs).to_have_count(0)
    player.sees("700")


def test_a_player_who_is_out_is_marked(server, visit):
    hands, reserves = ("1 2 3 4 5 6 S", "", "", "", ""), ["1 1", "7 7", "8 8", "9 9", "10 10"]
    others = "R7@1 R8@1 R9@1 R10@1"
    moves = f"1-2-3@1 {others} 4-5-6@1 {others} S@1"
    seats = server.prepared(kariert(*hands, reserves=reserves, moves=moves, seats=5))
    player = visit("phone").sit(seats[1])
    expect(player.page.locator(".plate", has=player.page.locator(".tag.out"))).to_contain_text(
        "Ada"
    )


def test_the_chart_has_axes_and_equal_standings_run_side_by_side(server, visit):
    # Three players tie in the last deal, so their lines climb steeply together.
    tie = {"who": [0, 1, 2], "most": 40, "without_trick": 1, "calls": 3}
    deals = [QUICK | {"who": [3]}] * 3 + [tie]
    player = open_pad(server, visit, PAD | {"deals": deals, "rules": {"limit": 5000}})
    chart = player.page.locator(".chart svg")
    expect(chart.locator("text")).to_have_text([*["0", "200", "400", "600", "800"], "", *"1234"])
    assert chart.evaluate(CLOSEST_LINES) > 2.2  # That is the width of a line.


def test_opening_more_records_drops_none(server, visit):
    player, reviews = visit(), []
    player.page.route("**/reviews/stream", lambda route: None)
    file = {"name": "match.json", "mimeType": "application/json"}
    for game in ["krass-kariert"] + ["kalter-schlag"] * 5:
        file["buffer"] = json.dumps(finished(game).record()).encode()
        player.open(server.url).open_file(file)
        player.page.wait_for_url(re.compile("review"))
        reviews.append(player.page.url)
    player.open(reviews[0]).page.reload()
    player.sees("Review: Krass Kariert")


def test_a_lesson_counts_once_it_is_solved_and_an_earlier_one_undoes_nothing(server, visit):
    game = "kalter-schlag"
    player = visit("phone", "touch").open(f"{server.url}#/learn/{game}/3")
    lesson = lessons(game)[2]
    view = lesson.start().view(0)
    make(player, view, next(filter(lesson.is_good, view.legal_moves)))
    player.button("Next").wait_for()
    player.open(f"{server.url}#/learn/{game}/1").sees("1/10")
    player.open(server.url).press(player.page.locator(f"a[href='#/learn/{game}']"))
    player.sees("4/10")
