"""Tutorials, hints and reviews help a player to get better."""

import json
import re

import pytest
from playwright.sync_api import expect

import kartentisch as kt
from kartentisch.coach.lessons import lessons
from kartentisch.coach.puzzles import example_of
from tests.browser.test_screens import inspect
from tests.coach.test_hints import LOW_AND_HIGH, RECORDS
from tests.support.browser import COMPILING, catalogue_script
from tests.support.positions import finished, kariert, last_deal, schlag
from tests.support.server import Server


def make(player, view, move):
    """Make that very move through the page."""
    if view.game == "kalter-schlag":
        if move.doubles:
            player.press(player.page.locator(".toggle"))
        player.select(len(view.hand) - view.hand.index(move.card))
    elif move.action == "play":
        player.select(*range(move.position, move.position + len(move.cards)))
    else:
        if move.action == "reserve":
            player.press(f"Take reserve {move.cards[0]}")
        for _ in range(len(view.hand) + 1 - move.position):
            player.press("Further left")
    player.press(player.main)


def ask_for_a_hint(player):
    player.press("Hint")
    player.button("Why?").wait_for(timeout=COMPILING)


@pytest.mark.parametrize(("game", "by"), [("krass-kariert", "touch"), ("kalter-schlag", "keys")])
def test_a_whole_tutorial(back_end, visit, game, by):
    player = visit("phone", by).open(back_end.url)
    player.press(player.page.locator(f"a[href='#/learn/{game}']"))
    texts = player.page.evaluate(f"{catalogue_script('en/tutorial')}.byGame")[game]
    for number, lesson in enumerate(lessons(game), 1):
        player.sees(texts[lesson.id]["task"])
        view = lesson.start().view(0)
        if number == 1:
            inspect(player, f"lesson-{game}")
            wrong = next(move for move in view.legal_moves if not lesson.is_good(move))
            make(player, view, wrong)
            player.sees(texts[lesson.id]["corrections"][lesson.correction(wrong)])
        if number == 2:
            player.press("Hint")
            player.press(player.main)
        else:
            make(player, view, next(filter(lesson.is_good, view.legal_moves)))
        if lesson.until == "deal-ended":
            player.press("OK")
        player.sees(texts[lesson.id]["praise"])
        player.press("Next")
    player.sees("Now you know")
    inspect(player, f"lessons-done-{game}")
    player.press("Play your first match")
    player.sees(re.compile("Deal 1 of [34]"))


def test_a_guest_who_learns_is_called_to_the_table(server, visit):
    ada, ben = server.table(people=2, start=None)
    player = visit("phone", "touch").sit(ben)
    player.press(player.page.get_by_role("link", name="Learn it"))
    player.sees("1/10")
    ada.post("start")
    player.sees("The match has begun")
    inspect(player, "lesson-called")
    player.press(player.page.get_by_role("link", name="The match has begun"))
    player.sees("Ada")


def test_a_hint_names_a_gap_by_its_neighbours(back_end, visit):
    match = kariert("12 12 12", "1 3 5 9 9 2 7 4 11 6", reserves=["1 1", "9 9"], moves="12-12-12")
    player = visit("phone").sit(back_end.prepared(match, people=1, seat=1)[0])
    player.press("Hint")
    player.page.locator(".ghost.hinted").wait_for(timeout=COMPILING)
    expect(player.main).to_contain_text("makes triple of 9s")
    inspect(player, "hint-reserve")
    player.press("Why?")
    inspect(player, "hint-compare")
    player.sees(re.compile("Reserve: between (5 and 9|9 and 9|9 and 2)"))


@pytest.mark.parametrize(
    "position", [lambda: schlag("JD JS 9D 7H"), kariert], ids=["schlag", "kariert"]
)
def test_a_hint_and_the_memory_aid(server, visit, position):
    match = position()
    (person,) = server.prepared(match, people=1, seat=match.turn)
    player = visit(by="touch").sit(person)
    player.press("Memory aid")
    inspect(player, f"memory-{match.game}")
    player.press("Close")
    with player.page.expect_response("**/hint", timeout=COMPILING) as answer:
        player.press("Hint")
    player.page.locator(".hand .hinted").first.wait_for()
    expect(player.dialogs).to_have_count(0)
    inspect(player, f"hint-{match.game}")
    with player.page.expect_request("**/moves") as request:
        player.confirm()
    assert request.value.post_data_json["move"] == answer.value.json()["options"][0]["move"]


def test_a_hint_marks_its_move_before_its_figures_have_come(server, visit):
    player, held = visit("phone").sit(server.prepared(schlag(), people=1)[0]), []
    player.page.route("**/hint", lambda route: held.append(route))
    player.press("Hint")
    player.page.locator(".hand .hinted").wait_for(timeout=COMPILING)
    player.sees("The move is marked")
    marked = player.page.locator(".hand .hinted").get_attribute("aria-label")
    player.wait_for_routes(held)
    held[0].continue_()
    player.button("Why?").wait_for()
    expect(player.page.locator(".hand .hinted")).to_have_attribute("aria-label", marked)


def test_a_hint_for_a_drawn_card_offers_to_place_it_and_says_what_is_too_close(server, visit):
    match = kariert("D 2 9 5 1 7 4 11 6 3", "S 1 3 5 7 9 11 2 4 6", pile="12", moves="D@1 S@1")
    player = visit("phone").sit(server.prepared(match, people=1, seat=1)[0])

    def with_one_close_option(route):
        hint = route.fetch(timeout=COMPILING).json()
        for rank, option in enumerate(hint["options"]):
            option["too_close"] = rank == 1
        route.fulfill(json=hint)

    player.page.route("**/hint", with_one_close_option)
    with player.page.expect_response("**/hint", timeout=COMPILING):
        player.press("Hint")
    player.press("Why?")
    player.dialogs.wait_for()
    assert player.page.locator(".option-list li", has_text="Too close to tell").count() == 1
    inspect(player, "hint-place")


def test_a_hint_names_equal_cards_together_and_says_what_is_certain(back_end, visit):
    player = visit("phone").sit(back_end.prepared(schlag(hands=LOW_AND_HIGH), people=1)[0])
    ask_for_a_hint(player)
    player.sees("It works just the same with the 8 of")
    match = kt.Match.from_record(RECORDS["three last cards"])
    player.sit(back_end.prepared(match, people=1, seat=match.turn)[0])
    ask_for_a_hint(player)
    player.sees(re.compile("Play the .+ It is certain"))


def test_a_hint_names_its_move_and_its_principle_and_a_forced_move_needs_none(server, visit):
    example = example_of("krass-kariert", "count-plays").match()
    player = visit("phone").sit(server.prepared(example, people=1, seat=example.turn)[0])
    ask_for_a_hint(player)
    words = player.page.locator(".hint [role=status]")
    expect(words).to_have_text(
        re.compile(r"^(Play|Take) the .+\. Count your plays: (You then|That empties)")
    )
    expect(words).to_be_in_viewport(ratio=1)
    inspect(player, "hint-principle")
    player.sit(server.prepared(schlag("7D 8D 9D KD 7H JH TH QH JC"), people=1, seat=1)[0])
    player.press("Hint")
    player.sees("You have only one move")
    expect(words).to_have_count(0)


def test_the_table_says_while_the_search_is_prepared_and_a_hint_waits_for_it(server, visit):
    player, presences, requests = visit("phone"), [], []

    def still_compiling(page_side):
        def relay(text):
            if (delivery := json.loads(text))["message"]["type"] == "presence":
                presences.append((page_side, text))
                delivery["message"] |= {"preparing": True, "delay": "preparing"}
                text = json.dumps(delivery)
            page_side.send(text)

        page_side.connect_to_server().on_message(relay)

    player.page.route_web_socket("**/live", still_compiling)
    failure = {"code": "analysis-failed", "message": "the search failed"}
    player.page.route(
        "**/hint/move",
        lambda route: (requests.append(route), route.fulfill(status=500, json=failure)),
    )
    player.sit(server.prepared(schlag(), people=1)[0]).sees("The bots are warming up")
    player.press("Hint")
    player.sees("The hint is being prepared")
    inspect(player, "hint-preparing")
    assert not requests
    page_side, text = presences[-1]
    (delivery := json.loads(text))["message"] |= {"preparing": False, "delay": None}
    page_side.send(json.dumps(delivery))
    player.sees("The analysis failed")
    player.does_not_see("warming up")
    assert len(requests) == 1
    player.allow_errors("500")


def test_hints_are_off_among_people_until_the_host_allows_them(server, visit):
    ada, ben = server.prepared(schlag(), people=2)
    host, guest = visit().sit(ada), visit().sit(ben)
    guest.hand()
    expect(guest.page.get_by_role("button", name=re.compile("Hint|Memory"))).to_have_count(0)
    host.press("Menu")
    host.press(host.page.get_by_label("Allow hints"))
    guest.sees("Hints are allowed")
    guest.press("Memory aid")


def test_review_a_match_and_retry_a_mistake(back_end, visit):
    player = visit("phone", "touch").sit(back_end.prepared(last_deal(), people=1, seat=1)[0])
    requests = []
    player.page.on(
        "request", lambda request: "/reviews" in request.url and requests.append(request)
    )
    player.press(player.page.get_by_role("link", name="Review"))
    player.button("Try again").wait_for(timeout=COMPILING)
    sent = [{"deal": 1, "seat": 1}] if isinstance(back_end, Server) else []
    assert [request.post_data_json for request in requests] == sent
    expect(player.page.locator(".finding .coach-advice")).to_contain_text("Play the")
    expect(player.page.locator(".finding .coach-advice")).to_be_in_viewport(ratio=1)
    marked = player.page.locator(".markers [aria-current=true]")
    expect(marked).to_have_class("grade-mistake")
    review, worst = player.page.url, marked.get_attribute("aria-label")
    held = player.page.locator(".replay .open-hands .on-turn .card").count()
    inspect(player, "review")
    player.press("Why?")
    expect(player.page.locator(".contrast li > b").first).to_be_visible()
    expect(player.page.locator(".continuations li > div > b")).to_have_count(2)
    inspect(player, "why")
    player.page.go_back()
    player.press("One move on")
    expect(player.page.locator(".finding")).to_have_count(0)
    player.press(player.page.get_by_label(worst))
    player.press(player.page.get_by_label("All hands open"))
    expect(player.page.locator(".open-hands li")).to_have_count(1)
    player.press("Try again")
    expect(player.cards).to_have_count(held)
    while not player.page.locator("dialog[open]").count():
        player.page.locator(
            ".hand[aria-busy=false] ~ .actions .main, dialog[open]"
        ).first.wait_for()
        if player.main.count():
            player.move()
    player.sees("With the best play")
    player.press(player.page.get_by_role("link", name="Back to the review"))
    expect(player.page).to_have_url(review)
    assert review.endswith("/1/1")


def test_a_shared_deal_opens_in_another_browser_without_its_table(back_end, visit):
    player = visit()
    (ada,) = back_end.prepared(last_deal(), people=1, seat=1)
    player.sit(ada)
    player.press(player.page.get_by_role("link", name="Review"))
    player.press("Share this deal")
    link = player.page.get_by_label("Link to this deal").input_value()
    assert ada.id not in link
    friend = visit("phone").open(f"{link}.")
    friend.button("Try again").wait_for(timeout=COMPILING)
    friend.does_not_see("To the table")
    friend.open(link.replace("deal-", "deal-x")).sees("This link is not complete")
    friend.allow_errors("422")


def test_an_uploaded_record_is_replayed(back_end, visit, tmp_path):
    (tmp_path / "match.txt").write_text(json.dumps(finished("krass-kariert", 5).record()), "utf-16")
    player = visit("phone").open(back_end.url)
    (tmp_path / "notes.txt").write_text("milk, eggs")
    player.open_file(tmp_path / "notes.txt")
    player.sees("neither a saved match")
    if isinstance(back_end, Server):
        assert "422" in player.errors.pop()
    player.open_file(tmp_path / "match.txt")
    for _ in range(3):
        player.press("One move on")
    player.sees(re.compile("Player . (played|took)"))
    player.button("Play the same cards again").wait_for(timeout=COMPILING)
    inspect(player, "review-kariert")
    player.press("Play the same cards again")
    expect(player.cards).to_have_count(7)
