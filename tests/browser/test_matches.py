"""These tests play whole matches through the page alone."""

import re

from playwright.sync_api import expect

import kartentisch as kt
from tests.browser.test_screens import inspect
from tests.support.player import Device
from tests.support.positions import kariert, schlag
from tests.support.server import ok


def test_schlag_by_touch_from_the_first_page_to_the_rematch(back_end, visit):
    settings = {"seats": 4, "rules": {"deals": 1}, "bots": "casual"}
    player = visit("phone", "touch", {"terms/kalter-schlag": settings, "sound": True}).open(
        back_end.url
    )
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    player.press(player.page.get_by_role("button", name="Play against bots").last)
    player.press(player.page.locator(".toggle"))
    player.play_to_the_end()
    with player.page.expect_download() as download:
        player.press("Download")
    match = kt.Match.load(download.value.path())
    assert match.is_over
    assert next(e for e in match.events(0) if e.type == "card-played" and e.seat == 0).call
    player.press("Rematch")
    expect(player.cards).to_have_count(8)
    player.open(f"{back_end.url}#/player").sees("Finished matches")
    assert all(url.startswith((back_end.url, "blob:")) for url in requests)


def test_five_at_kariert_by_keyboard_alone(back_end, visit):
    match = kariert("7 X 9 D S 2 2", "D 1 1 3 5 10 12", seats=5, rules={"chips": 0})
    player = visit(by="keys").sit(back_end.prepared(match, people=1)[0])
    player.select(1, 2)
    expect(player.main).to_have_text("Play pair of 7s")
    expect(player.page.locator(".numbers button")).to_have_text(["6", "7", "8"])
    player.press(player.page.locator(".numbers button").nth(2))
    player.confirm()
    player.sees("You played straight 7–8 with X")
    expect(player.page.locator(".hand :focus, dialog :focus")).to_have_count(1)
    player.play_to_the_end()
    player.sees("Chips left")


def test_three_people_on_one_device(back_end, visit):
    hands = ["D 5 X 9 1 3 7 11 2 4", "S 8 8 1 3 6 10 12 2 4", "6 6 10 12 1 3 7 11 2 4"]
    reserves = ["5 5", "9 9", "8 7"]
    match = kariert(*hands, reserves=reserves, pile="8 12 11", rules={"chips": 0})
    family = visit("tablet", "touch").sit(back_end.prepared(match, people=1, start=None)[0])
    for name in ("Ben", "Cem"):
        family.press("Add a player on this device")
        family.say_name(name)
        family.sees(name)
    family.press(re.compile("^Start$"))

    def turn_of(name):
        family.sees(f"Hand the device to {name}")
        expect(family.cards).to_have_count(0)
        family.press(f"I am {name}")

    turn_of("Ada")
    family.select(1)
    family.confirm()
    turn_of("Ben")
    assert family.hand()[:3] == ["Stop", "8", "8"]
    family.select(1)
    family.confirm()
    family.select(2)  # a tap brings the drawn 8 there
    expect(family.main).to_contain_text("makes triple of 8s")
    for _ in range(3):
        family.confirm()
    assert "drew a card: 8" not in family.page.locator(".log").text_content()
    family.select(1, 2, 3)
    family.confirm()
    turn_of("Cem")
    family.select(1, 2)
    expect(family.main).to_have_text("A pair does not beat a triple")
    family.press("Take reserve 8")
    family.confirm()
    family.sees("Cem took the reserve 8")


def test_a_match_ends_with_places_and_the_score_against_a_guest(back_end, visit):
    settings = {"seats": 4, "rules": {"deals": 1}, "bots": "casual"}
    ada = visit("phone", stored={"terms/krass-kariert": settings}).open(back_end.url)
    ada.press(re.compile("With friends|On one device"))
    ada.say_name("Ada")
    ada.press("Add a player on this device")
    ada.say_name("Ben")
    ada.press("Start with 2 bots")
    ada.play_to_the_end()
    state = ok(ada.device(back_end).get(f"tables/{ada.page.url.rpartition('/')[2]}"))
    lost = [seat in state["losers"] for seat in range(4)]
    places = [f"{1 + lost.count(False) * each}." for each in sorted(lost)]
    expect(ada.page.locator(".ranking-of-match .place")).to_have_text(places)
    score = re.compile(rf"Ben\s*1 match\s*{lost[1] > lost[0]:d}\s:\s{lost[0] > lost[1]:d}")
    expect(ada.page.get_by_role("region", name="Ada against the others")).to_contain_text(score)
    inspect(ada, "friends-match")
    ada.open(f"{back_end.url}#/player")
    expect(ada.page.get_by_role("region", name="against your friends")).to_contain_text(score)
    inspect(ada, "friends-player")


def test_three_browsers_at_one_table(serve, visit):
    server = serve()
    address = f"http://cards.test:{server.port}/"
    ada = visit().open(address)
    ada.press("With friends")
    ada.say_name("Ada")
    ada.page.get_by_role("radio", name="3", exact=True).click()
    expect(ada.page.locator(".people li")).to_have_count(3)
    link = ada.page.get_by_label("Invitation").input_value()
    players = [ada, visit("phone", "touch").open(link), visit("sideways", "touch").open(link)]
    for player, name in zip(players[1:], ("Ben", "Cem"), strict=True):
        player.say_name(name)
        ada.sees(name)
    ada.press(re.compile("^Start$"))
    for _ in players:
        name = ada.page.locator(".plate.on-turn").get_attribute("aria-label")
        mover = players[["Ada", "Ben", "Cem"].index(name)]
        mover.move()
        lines = mover.page.locator(".log p").count()
        for player in players:
            expect(player.page.locator(".log p")).to_have_count(lines)
    assert len({tuple(player.hand()) for player in players}) == 3


def test_a_stray_tap_plays_nothing_and_a_selection_survives(server, visit):
    ada, ben, *_ = server.prepared(schlag())
    player = visit("phone", "touch").sit(ben)
    queen = player.button("queen of spades")
    player.press(queen)
    version = ada.play("AS")["version"]
    expect(player.main).to_have_text("Play queen of spades")
    player.press(queen)
    expect(queen).to_have_attribute("aria-pressed", "true")
    assert ben.state["version"] == version


def test_the_ghost_moves_by_drag_and_by_arrow_keys(server, visit):
    match = kariert("12", "2 2 9 5 1 7 4 11 6 3", reserves=["1 1", "9 9"], moves="12@1")
    player = visit().sit(server.prepared(match)[1])
    player.press("Take reserve 9")
    ghost = player.page.locator(".ghost")
    ghost.drag_to(player.cards.nth(1))
    expect(player.main).to_contain_text("splits pair of 2s")
    player.page.keyboard.press("ArrowRight")
    expect(player.main).to_contain_text("makes pair of 9s")
    expect(ghost).to_be_focused()
    player.page.keyboard.press("Enter")
    player.sees("You took the reserve 9")
    assert player.hand()[:5] == ["2", "2", "9", "9", "5"]


def test_moves_appear_one_at_a_time_and_can_be_skipped_or_taken_back(server, visit):
    (ada,) = server.prepared(schlag(), people=1)
    player = visit(stored={"pace": "slow"})
    player.page.clock.install(time=0)
    player.sit(ada).main.wait_for()
    player.page.clock.pause_at(10)
    played = player.page.locator(".spot .play")
    player.press("jack of clubs")
    player.button("Skip ahead").wait_for()
    ada.wait_for_turn()
    expect(played).to_have_count(1)
    player.page.clock.run_for(1500)
    expect(played).to_have_count(2)
    player.press("Skip ahead")
    expect(played).to_have_count(4)
    player.press("Undo")
    expect(player.cards).to_have_count(8)
    expect(played).to_have_count(0)


def test_the_list_of_running_matches_follows_the_server_and_folds_practice_away(server, visit):
    ada = Device(server)
    ada.table(record=schlag().record())
    ada.table("krass-kariert", start=None)
    player = visit("phone").be(ada).open(server.url)
    player.sees("1 deal to try again")
    ada.table(name="Zoë")
    rows = player.page.get_by_role("region", name="Continue playing").locator("a:visible")
    expect(rows).to_have_count(2)
    expect(rows).to_have_text([re.compile(r"deal 1.*Zoë.?\s0"), re.compile("not started")])
    player.press(player.page.locator("summary"))
    expect(rows).to_have_count(3)
    player.press("Take off the list")
    player.press("OK")
    expect(rows).to_have_count(2)
